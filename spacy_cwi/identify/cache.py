"""Traits by spaCy's hash of a token's text, for a whole array of tokens at once."""

import threading
from collections.abc import Callable, Sequence

import numpy as np
from spacy.strings import get_string_id

from .traits import Describer, Traits

_SLOTS = 1 << 18
_LOW_BITS = np.array(_SLOTS - 1)


class TraitCache:
    """Only ever grows, so rows stay valid while other threads add to it. Its owner replaces it when full."""

    def __init__(self, describe: Describer) -> None:
        self._describe = describe
        self._lock = threading.Lock()
        self._rows: dict[int, int] = {0: 0}
        # Most tokens find their row here, by the low bits of their hash, without leaving NumPy.
        self._row_in_slot = np.zeros(_SLOTS, np.intp)
        self._hashes = np.zeros(1024, np.uint64)
        # Row 0 is the empty token between docs.
        self.traits = _with_room(describe.gap(), len(self._hashes))

    def __len__(self) -> int:
        return len(self._rows)

    def rows(self, hashes: np.ndarray, text_of: Callable[[int, int], str]) -> np.ndarray:
        """Rows of `traits`. For a hash not met before, `text_of` gets its position and the hash."""
        slots = hashes.view(np.int64) & _LOW_BITS
        rows = self._row_in_slot[slots]
        missed = (self._hashes[rows] != hashes).nonzero()[0]
        if len(missed):
            keys = hashes[missed].tolist()
            with self._lock:
                position_of = dict(zip(keys, missed.tolist(), strict=True))
                if key_of := {text_of(at, key): key for key, at in position_of.items() if key not in self._rows}:
                    self._add(list(key_of.values()), list(key_of))
                rows[missed] = self._row_in_slot[slots[missed]] = np.fromiter(map(self._rows.get, keys), np.intp)
        return rows

    def rows_of_texts(self, texts: Sequence[str]) -> np.ndarray:
        hashes = np.fromiter(map(get_string_id, texts), np.uint64, len(texts))
        return self.rows(hashes, lambda position, _: texts[position])

    def _add(self, hashes: list[int], texts: list[str]) -> None:
        described = self._describe(texts)
        start, end = len(self._rows), len(self._rows) + len(hashes)
        if end > len(self._hashes):
            self._hashes = np.resize(self._hashes, 2 * end)
            self.traits = _with_room(self.traits, 2 * end)
        self._hashes[start:end] = hashes
        for column, values in zip(self.traits, described, strict=True):
            column[start:end] = values
        self._rows.update(zip(hashes, range(start, end), strict=True))


def _with_room(traits: Traits, size: int) -> Traits:
    larger = Traits.zeros(size)
    for column, values in zip(larger, traits, strict=True):
        column[: len(values)] = values
    return larger
