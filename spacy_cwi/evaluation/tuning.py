"""Choosing a threshold from gold labels."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Span
from spacy.training import Example

from ..gold import gold_in
from .metrics import auc, measures_by_threshold

MEASURES = ("g", "f", "macro_f1")
_LEAST_AUC = 0.6


def best_threshold(gold: ArrayLike, scores: ArrayLike, measure: str = "g") -> float:
    """The threshold with the best G, F or macro-F1, halfway between two scores. `gold` holds labels or shares."""
    if measure.lower() not in MEASURES:
        raise ValueError(f"Cannot tune for {measure!r}. Choose from {', '.join(MEASURES)}.")
    check_both_classes(gold)
    # Starting from 0 keeps the threshold above it, so punctuation is never flagged.
    distinct = np.union1d(np.asarray(scores, float), [0])
    if len(distinct) < 2:
        raise ValueError("Every labelled word scores 0, as names and numbers do, so no threshold can be tuned.")
    candidates = (distinct[:-1] + distinct[1:]) / 2
    return float(candidates[measures_by_threshold(gold, scores, candidates)[measure.lower()].argmax()])


def check_both_classes(gold: ArrayLike) -> None:
    shares = np.asarray(gold, float)
    if not shares.any() or (shares == 1).all():
        kind = "complex" if shares.any() else "simple"
        raise ValueError(f"All {len(shares)} training labels are {kind}. Give both complex and simple words.")


def separates(gold: np.ndarray, scores: np.ndarray) -> bool:
    """If the scores hardly follow the labels, the best threshold is an accident, and may flag nearly every word."""
    check_both_classes(gold)
    return (auc(gold > gold.mean(), scores) or 0) >= _LEAST_AUC


def held_out_scores(
    examples: Sequence[Example],
    folds: int,
    fit: Callable[[Sequence[Example]], None],
    score_spans: Callable[[Iterable[Span]], np.ndarray],
) -> np.ndarray | None:
    """A score for each gold label from a fit that never saw its doc, since a model flatters its own training data.

    None if there is only one doc.
    """
    if folds < 2:
        raise ValueError(f"folds must be 2 or more, or 0 to tune on the training scores, not {folds}.")
    if len(examples) < 2:
        return None
    folds = min(folds, len(examples))
    spans = [[gold.span for gold in gold_in([example])] for example in examples]
    fold_of_span = np.repeat(np.arange(len(examples)) % folds, [len(of_doc) for of_doc in spans])
    scores = np.zeros(len(fold_of_span))
    for fold in range(folds):
        fit([example for index, example in enumerate(examples) if index % folds != fold])
        scores[fold_of_span == fold] = score_spans(span for of_doc in spans[fold::folds] for span in of_doc)
    return scores
