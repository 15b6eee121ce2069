"""Measure a pipeline on held-out docs. `spacy evaluate` would not print these scores."""

from pathlib import Path

import spacy
from spacy.training import Corpus

from spacy_cwi.evaluation.scorer import MEASURES

from .step import run, write_metrics


def main(model: Path, docs: Path) -> None:
    nlp = spacy.load(model)
    scores = nlp.evaluate(list(Corpus(docs)(nlp)))
    figures = {name: scores[f"cwi_{name}"] for name in MEASURES}
    figures["threshold"] = nlp.get_pipe("complex_words").threshold
    write_metrics("custom", figures)
    for name, value in figures.items():
        if value is not None:
            print(f"{name:<10} {value:.3f}")


if __name__ == "__main__":
    run(main)
