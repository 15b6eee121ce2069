"""The measures that the field reports. One that is undefined for its input is 0, or None for AUC and Pearson."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

BINARY_MEASURES = ("accuracy", "precision", "recall", "f", "g", "macro_f1")


class Confusion(NamedTuple):
    """Counts, or arrays of counts, so that many thresholds or resamples are measured at once."""

    true_positives: np.ndarray
    false_positives: np.ndarray
    false_negatives: np.ndarray
    true_negatives: np.ndarray

    @classmethod
    def of_rows(cls, gold: ArrayLike, flagged: ArrayLike) -> "Confusion":
        """Each row's own counts. A gold value of 0.25 counts as a quarter complex and three quarters simple."""
        share, flag = _paired(gold, flagged)
        return cls(share * flag, (1 - share) * flag, share * (1 - flag), (1 - share) * (1 - flag))

    def measures(self) -> dict[str, np.ndarray]:
        hits, false_alarms, misses, rejections = self
        errors = false_alarms + misses
        accuracy = _ratio(hits + rejections, hits + rejections + errors)
        recall = _ratio(hits, hits + misses)
        f = _ratio(2 * hits, 2 * hits + errors)
        return {
            "accuracy": accuracy,
            "precision": _ratio(hits, hits + false_alarms),
            "recall": recall,
            "f": f,
            # SemEval-2016's measure: the harmonic mean of accuracy and recall.
            "g": _ratio(2 * accuracy * recall, accuracy + recall),
            "macro_f1": (f + _ratio(2 * rejections, 2 * rejections + errors)) / 2,
        }


def binary_measures(gold: ArrayLike, flagged: ArrayLike) -> dict[str, float]:
    """Accuracy, precision, recall, F, G and macro-F1. `gold` holds labels or shares of readers."""
    totals = Confusion(*np.sum(Confusion.of_rows(gold, flagged), axis=1))
    return {name: float(value) for name, value in totals.measures().items()}


def measures_by_threshold(gold: ArrayLike, scores: ArrayLike, thresholds: ArrayLike) -> dict[str, np.ndarray]:
    """The binary measures of `scores >= threshold`, for each threshold."""
    share, values = _paired(gold, scores)
    order = np.argsort(values)
    unflagged = np.searchsorted(values[order], np.asarray(thresholds, float))
    complex_below = np.append(0, np.cumsum(share[order]))
    simple_below = np.append(0, np.cumsum(1 - share[order]))
    misses, rejections = complex_below[unflagged], simple_below[unflagged]
    return Confusion(complex_below[-1] - misses, simple_below[-1] - rejections, misses, rejections).measures()


def auc(gold: ArrayLike, scores: ArrayLike) -> float | None:
    """The chance that a complex word outscores a simple one. Ties count a half."""
    share, values = _paired(gold, scores)
    ranks = np.unique(values, return_inverse=True)[1]
    positives, negatives = np.bincount(ranks, share), np.bincount(ranks, 1 - share)
    pairs = positives.sum() * negatives.sum()
    return float(positives @ (np.cumsum(negatives) - negatives / 2) / pairs) if pairs else None


def pearson(values: ArrayLike, scores: ArrayLike) -> float | None:
    first, second = _paired(values, scores)
    if not len(first) or not np.ptp(first) or not np.ptp(second):
        return None
    return float(np.corrcoef(first, second)[0, 1])


def mean_absolute_error(values: ArrayLike, scores: ArrayLike) -> float:
    first, second = _paired(values, scores)
    return float(_ratio(np.abs(first - second).sum(), np.array(len(first))))


def _paired(gold: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    first, second = np.asarray(gold, float), np.asarray(predicted, float)
    if first.ndim != 1 or first.shape != second.shape:
        raise ValueError(f"Give one prediction for each gold value, not shapes {second.shape} and {first.shape}.")
    return first, second


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, 1)
