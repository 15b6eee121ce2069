"""Measure a pipeline on held-out docs. `spacy evaluate` would not print these scores."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.training import Corpus

from spacy_cwi.evaluation.scorer import MEASURES

from .scoring import blank_pipeline
from .step import run, write_metrics


def _shipped_figures(nlp: Language, docs: Path) -> dict[str, float] | None:
    """Of the default backend, for the same audience if there is one."""
    try:
        shipped = blank_pipeline(nlp.lang, audience=nlp.get_pipe("complex_words").audience)
    except ValueError:
        return None
    return shipped.evaluate(list(Corpus(docs)(shipped)))


def main(model: Path, docs: Path) -> None:
    nlp = spacy.load(model)
    scores, shipped = nlp.evaluate(list(Corpus(docs)(nlp))), _shipped_figures(nlp, docs) or {}
    figures = {name: scores[f"cwi_{name}"] for name in MEASURES}
    write_metrics("custom", figures | {"threshold": nlp.get_pipe("complex_words").threshold})
    print(f"{'':<10} {'yours':<6} shipped")
    for name, value in figures.items():
        if value is not None:
            other = shipped.get(f"cwi_{name}")
            print(f"{name:<10} {value:.3f}  {'' if other is None else format(other, '.3f')}")
    measure = nlp.config["initialize"]["components"]["complex_words"].get("tune_for") or "macro_f1"
    if figures[measure] < shipped.get(f"cwi_{measure}", 0):
        print(
            f"\n{'!' * 80}\nWARNING: on the held-out rows your model is WORSE than the shipped one: {measure} is "
            f"{figures[measure]:.3f} against {shipped[f'cwi_{measure}']:.3f}.\n"
            f"Use the default backend as it is, or label more sentences.\n{'!' * 80}"
        )


if __name__ == "__main__":
    run(main)
