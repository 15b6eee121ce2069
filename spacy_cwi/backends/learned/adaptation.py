"""Bending the shipped scores toward a user's own labels."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...lang import get_lang
from ..odds import logit, sigmoid

# How many labels it takes to outweigh the shipped model: for all words together, and for one word.
_TRUST_IN_WEIGHTS = 3.0
_TRUST_IN_A_WORD = 0.5
_NEWTON_STEPS = 25


class Adaptation(NamedTuple):
    """A logistic model over the shipped scores, and a correction for each word that was labelled."""

    weights: list[float]
    corrections: dict[str, float]

    def apply(self, words: Sequence[str], shipped: np.ndarray, lang: str) -> np.ndarray:
        """`shipped` has a column for each score, the chosen audience's first."""
        corrections = [self.corrections.get(stem, 0.0) for stem in map(get_lang(lang).stem, words)]
        scores = sigmoid(_inputs(shipped) @ self.weights)
        return scores + np.array(corrections)

    @classmethod
    def fit(cls, words: Sequence[str], shipped: np.ndarray, shares: np.ndarray, lang: str) -> "Adaptation":
        inputs = _inputs(shipped)
        unchanged = np.eye(inputs.shape[1])[0]
        # The bias is nearly free: how much a group of readers flags is the first thing to learn.
        trust = np.append(np.full(inputs.shape[1] - 1, _TRUST_IN_WEIGHTS), 0.01)
        weights = unchanged.copy()
        for _ in range(_NEWTON_STEPS):
            scores = sigmoid(inputs @ weights)
            gradient = inputs.T @ (scores - shares) + trust * (weights - unchanged)
            step = np.linalg.solve((inputs.T * (scores * (1 - scores))) @ inputs + np.diag(trust), gradient)
            weights -= step / max(1.0, np.abs(step).max())
        residuals = defaultdict(list)
        for word, residual in zip(words, (shares - sigmoid(inputs @ weights)).tolist(), strict=True):
            for form in get_lang(lang).family(word):
                residuals[form].append(residual)
        corrections = {form: sum(of_form) / (len(of_form) + _TRUST_IN_A_WORD) for form, of_form in residuals.items()}
        return cls(weights.tolist(), corrections)


def _inputs(shipped: np.ndarray) -> np.ndarray:
    return np.column_stack([logit(shipped), np.ones(len(shipped))])
