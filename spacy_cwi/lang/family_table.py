"""The shipped table of a language's word families, which the `languages` workflow builds."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .frequencies import wordfreq_language
from .table import DATA, Usage

LANGUAGES = DATA / "languages"
#: Gains are stored in whole steps of Zipf frequency.
GAIN_STEPS = 20


class Listed(NamedTuple):
    lemma: str
    #: How far the Zipf frequency of the whole family lies above that of the lemma's own spelling.
    gain: float
    #: 1 for A1 to 6 for C2, or 0 if it was not rated.
    level: int
    #: From 0 to 2: how easily a reader who knows English guesses it.
    likeness: int
    usage: int


UNLISTED = Listed("", 0.0, 0, 0, Usage.UNKNOWN)


class FamilyTable:
    """Sorted words in plain spelling. A language with levels has its forms here; any other has only its lemmas."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            # Stored letter by letter and as differences, which compresses far better.
            letters = np.ascontiguousarray(arrays["letters"].T)
            self._lemma_rows = arrays["lemma_steps"].cumsum(dtype=np.int32)
            self._values = arrays["values"].T
            #: From an unrated word's features to its level.
            self.level_weights: list[float] = arrays["level_weights"].tolist()
        self._words = letters.view(f"S{letters.shape[1]}").ravel()

    def find(self, word: str) -> Listed:
        """A form has its lemma's values. A form that was rated in its own right has the easier level of the two."""
        key = word.encode("utf-8", "replace")
        row = int(self._words.searchsorted(key)) if len(key) <= self._words.itemsize else len(self._words)
        if row == len(self._words) or self._words[row] != key:
            return UNLISTED
        lemma_row = self._lemma_rows[row]
        (_, *own), (gain, *of_lemma) = self._values[row].tolist(), self._values[lemma_row].tolist()
        is_own = own[2] == Usage.NAME or (own[0] and not 0 < of_lemma[0] <= own[0])
        level, likeness, usage = own if is_own else of_lemma
        if usage == Usage.NAME and not is_own and row != lemma_row:
            usage = Usage.WORD_OR_NAME
        return Listed(self._words[lemma_row].decode(), gain / GAIN_STEPS, level, likeness, usage)


def table_path(lang: str) -> Path:
    """Every language that wordfreq has, but English, has one."""
    return LANGUAGES / f"{wordfreq_language(lang)}.npz"


@cache
def family_table(lang: str) -> FamilyTable:
    return FamilyTable(table_path(lang))


def write_table(path: Path, listed: dict[str, Listed], level_weights: Sequence[float] = ()) -> None:
    words = np.array(sorted(word.encode() for word in listed))
    rows = {word.decode(): row for row, word in enumerate(words.tolist())}
    values = [(round(listed[word].gain * GAIN_STEPS), *listed[word][2:]) for word in rows]
    path.parent.mkdir(exist_ok=True)
    np.savez_compressed(
        path,
        letters=np.ascontiguousarray(words.view(np.uint8).reshape(len(words), -1).T),
        lemma_steps=np.diff([rows[listed[word].lemma] for word in rows], prepend=0).astype(np.int32),
        values=np.ascontiguousarray(np.array(values, np.uint8).T),
        level_weights=np.round(level_weights, 4),
    )
