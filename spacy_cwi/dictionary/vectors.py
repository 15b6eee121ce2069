"""Small word vectors, cut down from those of en_core_web_lg."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..lang.table import DATA
from ..lang.word_index import WordIndex

VECTORS = DATA / "vectors.npz"
SIZE = 64
#: Stand-ins with rows of their own. Row 0 is for every other word that has no vector.
NUMBER, LINE_BREAK = "<number>", "<line>"


class WordVectors:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            self.words: np.ndarray = arrays["words"]
            #: In 8 bits, centred, and all about equally long.
            self.matrix: np.ndarray = arrays["matrix"]
            #: From 0 to 255: how much a word says about its context. Common words say little.
            self.weights: np.ndarray = arrays["weights"]
            #: The same for all forms of a word, so that a cue matches in any inflection.
            self.cue_keys: np.ndarray = arrays["cue_keys"]
        self._index = WordIndex(self.words)

    def rows_of(self, words: Sequence[str]) -> np.ndarray:
        return self._index.find(words) + 1

    def units(self, rows: np.ndarray) -> np.ndarray:
        return unit_rows(self.matrix[rows])

    def weighted(self, rows: np.ndarray | slice) -> np.ndarray:
        """In 16 bits, of which they need 8."""
        vectors = self.matrix[rows] * self.weights[rows, None].astype(np.int16)
        vectors += 128
        vectors >>= 8
        return vectors


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    """A row of zeros stays so."""
    floats = vectors.astype(np.float32)
    floats *= (1 / np.sqrt(np.einsum("...j,...j", floats, floats) + np.float32(1e-6)))[..., None]
    return floats


@cache
def word_vectors() -> WordVectors:
    return WordVectors(VECTORS)
