"""Bending the shipped scores toward a user's own labels.

The fit is to a word's distance from the audience's threshold, so the threshold still parts the hard words from the
easy ones afterwards. A few labels move their own words and those like them. Only many labels move all the rest.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...dictionary.vectors import word_vectors
from ...lang import Lang
from ..odds import logit, sigmoid

# How many labels it takes to outweigh the shipped model, for all words together.
_TRUST_IN_WEIGHTS = 40.0
_LEAST_OWN_WEIGHT = 0.5
_NEWTON_STEPS = 25
# A label puts its word at least this far to its side of the threshold, in log-odds.
_MARGIN = 0.7
# Below this cosine, two words are not alike.
_LEAST_LIKENESS = 0.6
_WORDS_AT_ONCE = 200


class Adaptation(NamedTuple):
    """A logistic model over the shipped scores, and a correction for each labelled word and its like."""

    weights: list[float]
    corrections: dict[str, float]

    def apply(self, words: Sequence[str], shipped: np.ndarray, lang: Lang) -> np.ndarray:
        """`shipped` has a column for each score, the chosen audience's first."""
        corrections = [self.corrections.get(stem, 0.0) for stem in map(lang.stem, words)]
        return sigmoid(_inputs(shipped) @ self.weights) + np.array(corrections)


def fit_adaptation(
    labels: dict[str, list[float]], shipped: Callable[[Sequence[str]], np.ndarray], threshold: float, lang: Lang
) -> Adaptation:
    """`labels` has each word's labels, from 0 for simple to 1 for complex."""
    words, edge = list(labels), logit(np.array(threshold))
    shares, counts = np.array([[np.mean(own), len(own)] for own in labels.values()]).T
    inputs = _inputs(shipped(words))
    weights = _weights(inputs, shares, np.sqrt(counts), edge)
    # A word that is already far enough to its side needs no move.
    distances, wanted = inputs @ weights - edge, _MARGIN * (2 * shares - 1)
    is_past = np.where(shares > 0.5, distances > wanted, distances < wanted) & (np.abs(shares - 0.5) > 0.25)
    own_moves = np.where(is_past, 0, wanted - distances)
    moves = _moves_of_similar_words(words, own_moves) if lang.has_dictionary else {}
    moves |= {form: move for word, move in zip(words, own_moves.tolist(), strict=True) for form in lang.family(word)}
    # A stem is no word to score, so a labelled word stands in for it.
    stands_for = {stem: stem for stem in moves} | {lang.stem(word): word for word in words}
    moves |= dict(zip(map(lang.stem, words), own_moves.tolist(), strict=True))
    before = _inputs(shipped(list(stands_for.values()))) @ weights
    changes = sigmoid(before + [moves[stem] for stem in stands_for]) - sigmoid(before)
    return Adaptation(
        weights.tolist(), {stem: change for stem, change in zip(stands_for, changes.tolist(), strict=True) if change}
    )


def _inputs(shipped: np.ndarray) -> np.ndarray:
    return np.column_stack([logit(shipped), np.ones(len(shipped))])


def _weights(inputs: np.ndarray, shares: np.ndarray, importance: np.ndarray, edge: np.ndarray) -> np.ndarray:
    """Held near "no change". Hard words stay harder than easy ones, whatever the labels say."""
    centre = np.append(np.append(edge, inputs[:, 1:-1].mean(axis=0)), 0)
    centred, unchanged = inputs - centre, np.eye(inputs.shape[1])[0]
    # Each slope is held as firmly as the bias, however widely its scores are spread.
    trust = (
        _TRUST_IN_WEIGHTS * np.maximum(np.square(centred).mean(axis=0), 1) * np.append(np.full(len(centre) - 1, 4), 1)
    )
    weights = unchanged.copy()
    for _ in range(_NEWTON_STEPS):
        chances = sigmoid(centred @ weights)
        gradient = centred.T @ (importance * (chances - shares)) + trust * (weights - unchanged)
        step = np.linalg.solve(
            (centred.T * (importance * chances * (1 - chances))) @ centred + np.diag(trust), gradient
        )
        weights -= step / max(1.0, np.abs(step).max())
        weights[:-1] = np.maximum(weights[:-1], _LEAST_OWN_WEIGHT * unchanged[:-1])
    weights[-1] += edge - centre @ weights
    return weights


def _moves_of_similar_words(words: list[str], moves: np.ndarray) -> dict[str, float]:
    """A mean of the labelled words' moves, by likeness, with a vote for staying put."""
    vectors = word_vectors()
    everyone = vectors.units(np.arange(1, len(vectors.weights)))
    labelled = vectors.units(vectors.rows_of(words))
    pulls, votes = np.zeros((2, len(everyone)))
    for first in range(0, len(words), _WORDS_AT_ONCE):
        part = slice(first, first + _WORDS_AT_ONCE)
        likeness = np.maximum(everyone @ labelled[part].T - _LEAST_LIKENESS, 0) / (1 - _LEAST_LIKENESS)
        pulls += likeness @ moves[part]
        votes += likeness.sum(axis=1)
    # Function words have no likeness worth the name.
    moved = np.flatnonzero((np.abs(pulls) > 0.05 * (1 + votes)) & (vectors.weights[1:] > 0))
    return dict(
        zip(map(bytes.decode, vectors.words[moved].tolist()), (pulls / (1 + votes))[moved].tolist(), strict=True)
    )
