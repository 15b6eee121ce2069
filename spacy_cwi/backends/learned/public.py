"""The audience `public`: what a plain-language editor would act on."""

from collections.abc import Sequence

import numpy as np

from ...dictionary.entries import STYLES, dictionary

THRESHOLD = 0.5
STYLE_SCORES = {"formal": 0.6, "wordy": 0.6, "jargon": 0.7}
_BY_STYLE = np.array([STYLE_SCORES.get(style, 0) for style in STYLES])


def from_native(scores: np.ndarray, native_threshold: float) -> np.ndarray:
    """What is hard for adult native readers is hard for the public."""
    return np.interp(scores, [0, native_threshold, 1], [0, THRESHOLD, 1])


def style_scores(words: Sequence[str]) -> np.ndarray:
    """By the label of each word's commonest sense."""
    return _BY_STYLE[dictionary().styles[dictionary().commonest(dictionary().forms_of(words))]]
