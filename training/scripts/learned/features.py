"""What the teacher knows about each form in the table."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from spacy_cwi.corpora.counts import Source
from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.lang.table import Usage

from ..paths import ASSETS, CORPUS
from .resources import tubelex_forms, tubelex_lemmas, vectors, wordnet_lemmas
from .vocabulary import OTHER_LANGUAGES, capital_lead, usage, vocabulary

FEATURES = CORPUS / "learned" / "features.npz"
_VOWEL_GROUP = re.compile(r"[aeiouy]+(?<![^aeiouyl]e$)")
_TAGS = ("NOUN", "VERB", "ADJ", "ADV", "PROPN")
_PREFIXES = "un re non dis mis over under pre anti in im ir il inter out sub super semi co".split()
_SUFFIXES = "ly ness ment er or ful less able ish y al ity ist ism ize ation ion ed ing ive ous ic ship hood".split()


class Features(NamedTuple):
    words: np.ndarray
    usage: np.ndarray
    #: The row of each form's American spelling and of its base word; its own row where it has neither.
    american: np.ndarray
    base: np.ndarray
    names: np.ndarray
    counts: np.ndarray
    vector_rows: np.ndarray

    def column(self, name: str) -> np.ndarray:
        return self.counts[:, self.names.tolist().index(name)]


@cache
def load_features() -> Features:
    with np.load(FEATURES) as arrays:
        return Features(**arrays)


def _easiest_root(word: str) -> float:
    """How common the word behind a derived one is: "unopened" is rare, and "opened" is not."""
    zipf, known = zipf_lookup("en"), vocabulary().in_dictionary
    stems = [word] + [word.removeprefix(prefix) for prefix in _PREFIXES if word.startswith(prefix)]
    for stem in list(stems):
        for suffix in filter(stem.endswith, _SUFFIXES):
            cut = stem.removesuffix(suffix)
            stems += [cut, cut + "e", cut.removesuffix("i") + "y"]
    return max((zipf(stem) for stem in stems if len(stem) > 3 and stem in known), default=0.0)


def _easiest_halves(word: str) -> float:
    zipf, known = zipf_lookup("en"), vocabulary().in_dictionary
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 3))
    return max((min(zipf(left), zipf(right)) for left, right in halves if left in known and right in known), default=0)


def _of_form(word: str, subtitles: dict[str, float]) -> dict[str, float]:
    synsets = wordnet_lemmas().common.get(word, [])
    lower, title, _ = vectors().log_ranks(word)
    abroad = [zipf_lookup(lang)(word) for lang in OTHER_LANGUAGES]
    as_lemma, tag = tubelex_lemmas().get(word, (0, ""))
    return {
        "zipf": zipf_lookup("en")(word),
        "subtitles": np.log1p(subtitles.get(word, 0)),
        "tubelex_lemma": np.log1p(as_lemma),
        "web_rank": lower,
        "web_rank_capitalised": title,
        "capital_lead": capital_lead(word),
        "capitals_lead": lower - vectors().log_ranks(word)[2],
        "length": len(word),
        "syllables": len(_VOWEL_GROUP.findall(word)),
        "senses": np.log1p(len(synsets)),
        "depth": synsets[0].min_depth() if synsets else -1,
        "in_dictionary": word in vocabulary().in_dictionary,
        "is_proper": word in wordnet_lemmas().proper,
        "root": _easiest_root(word),
        "halves": _easiest_halves(word),
        "vector_norm": vectors().norms[vectors().row(word)],
        "zipf_abroad": np.mean(abroad),
        **{f"zipf_{lang}": value for lang, value in zip(OTHER_LANGUAGES[:3], abroad, strict=False)},
        **{f"is_{name.lower()}": tag == name for name in _TAGS},
    }


def build_features() -> Features:
    words, row_of = vocabulary().words, {word: row for row, word in enumerate(vocabulary().words)}
    american = np.array([row_of[vocabulary().american.get(word, word)] for word in words])
    base = np.array([row_of[vocabulary().base.get(word, word)] for word in words])[american]
    subtitles = Source(str(ASSETS / "opensubtitles/en_50k.txt")).count("en")
    listed = defaultdict(list)
    for word in tqdm(words, "Describing words", mininterval=10):
        for name, value in _of_form(word, subtitles).items():
            listed[name].append(value)
    columns = {name: np.array(values, float) for name, values in listed.items()}
    usages = np.array([usage(word) for word in words], np.uint8)

    def of_family(counts: np.ndarray) -> np.ndarray:
        return np.bincount(base, counts, len(words))[base]

    unseen = np.zeros(18)
    tubelex = np.array([tubelex_forms().get(word, unseen) for word in words])
    category_sizes = tubelex[:, 3:].sum(axis=0)
    columns |= {f"base_{name}": columns[name][base] for name in ("zipf", "length", "syllables", "senses", "web_rank")}
    columns |= {
        "family_zipf": np.log10(1 + of_family(10 ** columns["zipf"] - 1)),
        "family_subtitles": np.log1p(of_family(np.expm1(columns["subtitles"]))),
        "is_inflected": base != american,
        "is_name": usages >= Usage.NAME,
        "tubelex": np.log1p(tubelex[:, 0]),
        "tubelex_channels": np.log1p(tubelex[:, 2]),
        "family_tubelex": np.log1p(of_family(tubelex[:, 0])),
        "family_channels": np.log1p(of_family(tubelex[:, 2])),
        "categories": (tubelex[:, 3:] > 0).sum(axis=1),
    }
    for category, size in enumerate(category_sizes):
        expected = of_family(tubelex[:, 0]) * size / category_sizes.sum()
        columns[f"category_{category}"] = np.log((of_family(tubelex[:, 3 + category]) + 2) / (expected + 2))
    return Features(
        np.array([word.encode() for word in words]),
        usages,
        american,
        base,
        np.array(list(columns)),
        np.column_stack(list(columns.values())).astype(np.float32),
        np.array([vectors().row(word, words[row]) for word, row in zip(words, base, strict=True)]),
    )


if __name__ == "__main__":
    FEATURES.parent.mkdir(parents=True, exist_ok=True)
    np.savez(FEATURES, **build_features()._asdict())
