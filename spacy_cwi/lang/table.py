"""The shipped table of English word forms, which the `learned` workflow builds."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from .word_index import WordIndex

DATA = Path(__file__).parent.parent / "data"
ENGLISH_TABLE = DATA / "english.npz"
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
COLUMNS = ("learner", "plain", "native", "level")
# The scores of a form where it is used as a name, for the audiences whose data has names.
NAME_COLUMNS = {"plain": "plain_name", "native": "native_name"}
# Scores are stored as whole steps. Six divides this, so that a level's edge is an exact score.
STEPS = 2400
LONGEST_ENTRY_BYTES = 24


class Usage(IntEnum):
    """Whether a form is met as an ordinary word or as a name."""

    UNKNOWN = 0
    WORD = 1
    WORD_OR_NAME = 2
    NAME = 3
    # Not an ordinary word of another language either, as "gesellschaft" is.
    NAME_IN_ANY_LANGUAGE = 4


def levels_of(grades: np.ndarray) -> np.ndarray:
    """A grade is a level in steps. The result is 1 for A1 to 6 for C2, or 0 where the grade is 0."""
    return np.minimum(grades // (STEPS // len(LEVELS)) + 1, len(LEVELS)) * (grades > 0)


class WordTable:
    """Sorted UTF-8 words and a column per score, so that loading builds no Python objects."""

    def __init__(self, path: Path) -> None:
        self._path, self._steps = path, cache(self._read_steps)
        with np.load(path) as arrays:
            self.words: np.ndarray = arrays["words"]
            # Row -1 stands for every word outside the table: hardest, and of unknown usage.
            self._usage = np.append(arrays["usage"], np.uint8(Usage.UNKNOWN))
        # A backend and the rules for names ask for the same words in turn.
        self._find = lru_cache(2)(WordIndex(self.words).find)

    def _read_steps(self, column: str) -> np.ndarray:
        """Only when asked for, since a pipeline has one audience."""
        with np.load(self._path) as arrays:
            return np.append(arrays[column], np.uint16(STEPS))

    def find(self, words: Sequence[str]) -> np.ndarray:
        """The row of each folded word, or -1."""
        return self._find(tuple(words))

    def scores(self, rows: np.ndarray, column: str) -> np.ndarray:
        return self._steps(column)[rows] / STEPS

    def levels(self, rows: np.ndarray) -> np.ndarray:
        """1 for A1 to 6 for C2."""
        return levels_of(self.grades(rows))

    def grades(self, rows: np.ndarray) -> np.ndarray:
        return self._steps("level")[rows]

    def usage(self, rows: np.ndarray) -> np.ndarray:
        return self._usage[rows]


@cache
def english_table() -> WordTable:
    return WordTable(ENGLISH_TABLE)
