"""Between scores and log-odds."""

import numpy as np

from ..lang.table import STEPS


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def logit(scores: np.ndarray) -> np.ndarray:
    inside = np.clip(scores, 1 / STEPS, 1 - 1 / STEPS)
    return np.log(inside / (1 - inside))
