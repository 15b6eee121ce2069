"""Finding words in a sorted array of UTF-8 strings, with no Python object for each."""

from collections.abc import Sequence

import numpy as np

_HASHED_BYTES = 12
_MULTIPLIERS = np.array([0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35], np.uint32)


class WordIndex:
    """Most words are in the slot that their first bytes give. A binary search, which is slower, finds the rest."""

    def __init__(self, words: np.ndarray) -> None:
        self._words = words.astype(f"S{max(words.itemsize, _HASHED_BYTES)}", copy=False)
        self._bits = len(words).bit_length() + 1
        self._row_in_slot = np.zeros(1 << self._bits, np.int32)
        self._row_in_slot[self._slots(self._words)] = np.arange(len(words), dtype=np.int32)

    def find(self, words: Sequence[str]) -> np.ndarray:
        """The row of each, or -1."""
        table, width = self._words, self._words.itemsize
        encoded = [key if len(key := word.encode("utf-8", "replace")) <= width else b"" for word in words]
        keys = np.array(encoded, table.dtype)
        rows = self._row_in_slot[self._slots(keys)].astype(np.intp)
        missed = (table[rows] != keys).nonzero()[0]
        nearest = np.minimum(table.searchsorted(keys[missed]), len(table) - 1)
        rows[missed] = np.where(table[nearest] == keys[missed], nearest, -1)
        return rows

    def _slots(self, words: np.ndarray) -> np.ndarray:
        heads = words[:, None].view(np.uint8)[:, :_HASHED_BYTES].view(np.uint32)
        return np.einsum("ij,j", heads, _MULTIPLIERS) >> 32 - self._bits
