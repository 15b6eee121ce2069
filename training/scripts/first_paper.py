"""The three experiments of Palakurthi and Mamidi (2017), for each corpus that they apply to."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from spacy_cwi.backends.frequency import score_of_zipf
from spacy_cwi.corpora.counts import Source
from spacy_cwi.corpora.newsela import METADATA
from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import measures_by_threshold
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.frequencies import zipf, zipf_lookup

from . import datasets
from .paths import ASSETS
from .scoring import blank_pipeline, evaluate, figures
from .step import run, write_metrics

STEPS = 10_000
Probability = Callable[[str], float]


def main(corpus: str = "") -> None:
    """CORPUS adds rows for Newsela, a folder of texts or a word list. Separate several as in PATH."""
    train, test = datasets.semeval_train(), datasets.semeval_test()
    sources = _public_corpora()
    for path in filter(None, corpus.split(os.pathsep)):
        for name, source in _users_corpora(Path(path).expanduser()):
            sources[f"{name} ({len(sources) + 1})" if name in sources else name] = source
    results = {name: _experiments(source, train, test) for name, source in tqdm(sources.items(), unit="corpus")}
    write_metrics("first_paper", results)


def search_cut(probabilities: np.ndarray, is_complex: Sequence[bool]) -> float:
    """E2: of 10,000 equal steps between the least and greatest probability, the first with the best G.

    A word above the cut is simple.
    """
    cuts = np.linspace(probabilities.min(), probabilities.max(), STEPS + 1)
    return float(cuts[measures_by_threshold(is_complex, -probabilities, -cuts)["g"].argmax()])


def simplicity(probabilities: np.ndarray, is_complex: Sequence[bool]) -> float | None:
    """E3: the summed frequency of the simple words over that of the complex words."""
    of_simple, of_complex = np.bincount(is_complex, probabilities, minlength=2)
    return float(of_simple / of_complex) if of_complex else None


def _public_corpora() -> dict[str, Source | None]:
    return {
        **{f"OneStopEnglish {level}": Source(str(datasets.level_folder(level))) for level in datasets.LEVELS},
        "Ogden": Source(str(ASSETS / "ogden" / "Ogden_850.tsv")),
        "OpenSubtitles": Source(str(ASSETS / "opensubtitles" / "en_50k.txt")),
        "TUBELEX": Source(str(datasets.TUBELEX_COUNTS)),
        "wordfreq": None,
    }


def _users_corpora(path: Path) -> Iterator[tuple[str, Source]]:
    if not path.exists():
        raise FileNotFoundError(f"The corpus {path} does not exist. Give a full path, or one from {Path.cwd()}.")
    if (path / METADATA).is_file():
        yield from ((f"Newsela Simp-{version}", Source(str(path), version)) for version in range(1, 5))
    else:
        yield path.resolve().name, Source(str(path))


def _experiments(source: Source | None, train: Sequence[Row], test: Sequence[Row]) -> dict[str, Any]:
    """E1 needs a bounded list of words, which wordfreq is not. E2 and E3 need counts."""
    results: dict[str, Any] = {}
    if source:
        results["e1"] = _look_up(source, test) | {"component_g": _evaluate_backend("lexicon", source, test)["g"]}
    if probability := _unigram_model(source):
        cut = search_cut(_probabilities(train, probability), [row.is_complex for row in train])
        threshold = float(score_of_zipf(np.array(zipf(cut))))
        results["e2"] = _evaluate_backend("frequency", source, test, threshold) | {"cut_per_million": cut * 1e6}
        results["e3"] = simplicity(_probabilities(test, probability), [row.is_complex for row in test])
    return results


def _look_up(source: Source, rows: Sequence[Row]) -> dict[str, Any]:
    """E1 as published, where even a number is complex if the corpus lacks it."""
    lexicon = source.count("en")
    return figures(rows, np.array([row.text.lower() not in lexicon for row in rows], float), 0.5)


def _evaluate_backend(
    name: str, source: Source | None, rows: Sequence[Row], threshold: float | None = None
) -> dict[str, Any]:
    backend = {"@misc": f"spacy_cwi.{name}.v1"} | ({"source": source.path, "version": source.version} if source else {})
    return evaluate(blank_pipeline(backend=backend, threshold=threshold, skip_names=False), rows)


def _unigram_model(source: Source | None) -> Probability | None:
    if source is None:
        lookup = zipf_lookup("en")
        return lambda word: 10 ** (lookup(word) - 9) if lookup(word) else 0.0
    try:
        counts = source.count("en", needs_counts=True)
    except ValueError:
        # E1 has read the source already, so all that it lacks is counts.
        return None
    total = sum(counts.values())
    return lambda word: counts.get(word, 0) / total


def _probabilities(rows: Sequence[Row], probability: Probability) -> np.ndarray:
    return np.array([min(map(probability, ENGLISH.words_in(row.text)), default=0.0) for row in rows])


if __name__ == "__main__":
    run(main)
