"""The registered scorer, behind `nlp.evaluate` and `spacy evaluate`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Span
from spacy.training import Example

from ..corpora.rows import Row, span_at
from ..gold import Gold, get_gold
from . import metrics

MEASURES = (*metrics.BINARY_MEASURES, "auc", "pearson", "mae")


def measure(labels: Sequence[Gold] | Sequence[Row], scores: np.ndarray, threshold: float) -> dict[str, float | None]:
    """Every measure. Pearson and MAE cover the labels that have a graded value, and are None if none has."""
    if not labels:
        return dict.fromkeys(MEASURES)
    is_complex = [label.is_complex for label in labels]
    values = np.array([label.value for label in labels], float)
    graded = ~np.isnan(values)
    return {
        **metrics.binary_measures(is_complex, scores >= threshold),
        "auc": metrics.auc(is_complex, scores),
        "pearson": metrics.pearson(values[graded], scores[graded]),
        "mae": metrics.mean_absolute_error(values[graded], scores[graded]) if graded.any() else None,
    }


def score_examples(
    examples: Iterable[Example], *, score_spans: Callable[[list[Span]], np.ndarray], threshold: float, **_: Any
) -> dict[str, float | None]:
    labels, spans = [], []
    for example in examples:
        for gold in get_gold(example.reference):
            labels.append(gold)
            spans.append(_predicted_span(example, gold.span))
    return {f"cwi_{name}": value for name, value in measure(labels, score_spans(spans), threshold).items()}


def make_scorer() -> Callable[..., dict[str, float | None]]:
    return score_examples


def _predicted_span(example: Example, gold: Span) -> Span:
    """The two docs may differ in their tokens, and even in their spaces."""
    aligned = example.alignment.y2x[gold.start : gold.end]
    if not len(aligned):
        return span_at(example.predicted, gold.start_char, gold.end_char)
    return example.predicted[int(aligned.min()) : int(aligned.max()) + 1]
