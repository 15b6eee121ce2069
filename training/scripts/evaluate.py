"""The shipped backends and the trained SVMs on the SemEval-2016 test set."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.training import Corpus
from tqdm import tqdm

from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import auc

from .bootstrap import interval
from .datasets import SEMEVAL_TRAIN_DOCS, semeval_test
from .paths import MODELS
from .scoring import blank_pipeline, evaluate, figures, score_rows
from .step import run, write_metrics

SHIPPED = ("lexicon", "frequency", "svm")
TRAINED = ("w2vec_sim", "w2vec_sim_pos")


def main() -> None:
    rows = semeval_test()
    results = {"flag_everything": figures(rows, np.ones(len(rows)), 0.5)}
    for name in tqdm(SHIPPED + TRAINED, unit="pipeline"):
        nlp = blank_pipeline(backend=name) if name in SHIPPED else spacy.load(MODELS / name / "model-best")
        results[name] = _with_auc_interval(nlp, rows)
    write_metrics("semeval", results)
    write_metrics("tuning", _tune_frequency(rows))
    for name, result in results.items():
        print(f"{name:<16} G {result['g']:.3f}  F {result['f']:.3f}")


def _with_auc_interval(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    scores, is_complex = score_rows(nlp, rows), np.array([row.is_complex for row in rows])
    result = figures(rows, scores, nlp.get_pipe("complex_words").threshold)
    result["intervals"]["auc"] = interval(rows, lambda drawn: auc(is_complex[drawn], scores[drawn]))
    return result


def _tune_frequency(rows: Sequence[Row]) -> dict[str, dict[str, Any]]:
    """Each way to tune on the training set, by target and then by measure."""
    nlp = blank_pipeline(backend="frequency")
    examples = list(Corpus(SEMEVAL_TRAIN_DOCS)(nlp))
    results: dict[str, dict[str, Any]] = {}
    for target, measure in product(("label", "share"), ("g", "f")):
        nlp.get_pipe("complex_words").initialize(lambda: examples, tune_for=measure, tune_on=target)
        results.setdefault(target, {})[measure] = evaluate(nlp, rows)
    return results


if __name__ == "__main__":
    run(main)
