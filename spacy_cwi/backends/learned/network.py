"""The small networks that score phrases, and words outside the table."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import srsly

from ...lang.table import DATA, STEPS
from ..odds import sigmoid

SMALL_MODELS = DATA / "learned.json"


def in_steps(scores: np.ndarray) -> np.ndarray:
    """Rounded as the table is, so that a batch's size cannot show in the last digit.

    0 and 1 are kept for what is exempt and for the user's hard words.
    """
    return np.clip(np.rint(scores * STEPS), 1, STEPS - 1)


class Network(NamedTuple):
    """One hidden layer, then a score from 0 to 1."""

    hidden_weights: np.ndarray
    hidden_bias: np.ndarray
    output_weights: np.ndarray
    output_bias: np.ndarray

    def __call__(self, features: np.ndarray) -> np.ndarray:
        hidden = np.tanh(features @ self.hidden_weights + self.hidden_bias)
        return in_steps(sigmoid(hidden @ self.output_weights + self.output_bias)) / STEPS


@cache
def small_models() -> dict[str, Any]:
    return srsly.read_json(SMALL_MODELS)


@cache
def network(name: str) -> Network | None:
    weights = small_models()["networks"].get(name)
    return Network(*map(np.array, weights)) if weights else None
