"""A trained SVM: features, weights, and the way from docs to scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..odds import sigmoid
from .features import Features, Tokens, word_of
from .senses import Senses
from .vectors import Vectors

_CACHED_TEXTS = 100_000
# Bounds the memory that neighbours' vectors take, however long the doc.
_TOKENS_AT_ONCE = 512


@dataclass
class Model:
    """Calibration is folded into the weights, so a score is the sigmoid of a weighted sum."""

    features: Features
    word_weights: np.ndarray
    context_weights: np.ndarray
    bias: float
    #: The score at the SVM's own decision boundary.
    boundary: float
    _known: dict[str, tuple[float, int]] = field(default_factory=dict, init=False, repr=False)

    def score(self, docs: Sequence[Doc]) -> np.ndarray:
        tokens = Tokens.of_docs(docs)
        word_sums, vector_rows = self._describe(tokens.texts)
        sums = word_sums[tokens.text_at[tokens.places]] + self.bias
        for first in range(0, len(sums) if len(self.context_weights) else 0, _TOKENS_AT_ONCE):
            part = slice(first, first + _TOKENS_AT_ONCE)
            contexts = self.features.of_contexts(tokens, vector_rows, tokens.places[part])
            sums[part] += _weighted_sums(contexts, self.context_weights)
        return sigmoid(sums)

    def compacted(self) -> "Model":
        """Without similarities, all that matters of a vector is its weighted sum: one number for each word."""
        size, vectors = self.features.vector_columns, self.features.vectors
        if not size or "similarity" in self.features.names:
            return self
        sums = vectors.matrix @ self.word_weights[:size, None].astype(np.float32)
        features = replace(self.features, vectors=Vectors(vectors.rows, sums))
        return replace(self, features=features, word_weights=np.append(1.0, self.word_weights[size:]))

    def to_state(self) -> dict[str, Any]:
        features = self.features
        return {
            "features": vars(features) | {"vectors": vars(features.vectors), "senses": vars(features.senses)},
            "weights": [self.word_weights, self.context_weights, self.bias, self.boundary],
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Model":
        saved = state["features"]
        parts = {"vectors": Vectors(**saved["vectors"]), "senses": Senses(**saved["senses"])}
        return cls(Features(**saved | parts), *state["weights"])

    def _describe(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """For each text, the weighted sum of its word features and the row of its vector."""
        if len(self._known) > _CACHED_TEXTS:
            self._known = {}
        known = self._known
        new = [text for text in texts if text not in known]
        for first in range(0, len(new), _TOKENS_AT_ONCE):
            part = new[first : first + _TOKENS_AT_ONCE]
            words = [word_of(text, self.features.lang) for text in part]
            sums = _weighted_sums(self.features.of_words(words), self.word_weights).tolist()
            rows = self.features.vectors.find(words).tolist()
            known.update(zip(part, zip(sums, rows, strict=True), strict=True))
        all_sums, all_rows = zip(*map(known.__getitem__, texts), strict=True)
        return np.array(all_sums), np.array(all_rows)


def _weighted_sums(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    # Unlike a matrix product, this rounds a row the same whatever else is in the batch.
    return (rows * weights).sum(axis=1)
