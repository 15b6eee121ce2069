"""Measuring a component on labelled rows, through its public methods."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import spacy
from spacy.language import Language

from spacy_cwi.corpora.rows import Row, to_spans
from spacy_cwi.evaluation.scorer import measure

from .bootstrap import binary_intervals


def blank_pipeline(lang: str = "en", **config: Any) -> Language:
    nlp = spacy.blank(lang)
    nlp.add_pipe("complex_words", config=config)
    return nlp


def score_rows(nlp: Language, rows: Sequence[Row]) -> np.ndarray:
    with nlp.select_pipes(disable="complex_words"):
        spans = to_spans(rows, nlp)
    return nlp.get_pipe("complex_words").score_spans(spans)


def figures(rows: Sequence[Row], scores: np.ndarray, threshold: float) -> dict[str, Any]:
    """Every measure that is defined, with the threshold and the bootstrap intervals."""
    measures = {name: value for name, value in measure(rows, scores, threshold).items() if value is not None}
    return {**measures, "threshold": threshold, "intervals": binary_intervals(rows, scores >= threshold)}


def evaluate(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    return figures(rows, score_rows(nlp, rows), nlp.get_pipe("complex_words").threshold)
