"""Finding phrases in a row of words: the dictionary's, a user's word lists, and a user's swaps."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple, Self

import numpy as np
from spacy.strings import get_string_id

#: The term of a token that no phrase holds.
NO_TERM = 1

_MOST_SLOT_BITS = 20
_MULTIPLIER = 0x2545F4914F6CDD1D
_PIECE = re.compile(r"[^\W\d_]+|\d+|'s\b|\S")
_MOST_JOINS_TRIED = 8


def terms_of(words: Iterable[str]) -> np.ndarray:
    """Words as the numbers that the matcher compares."""
    return np.fromiter((get_string_id(word) or NO_TERM for word in words), np.uint64).view(np.int64)


def tokenizations(folded: str) -> set[tuple[str, ...]]:
    """The ways in which a tokenizer may cut a string such as "c#" or "$5 fee"."""
    text = " ".join(folded.split())
    pieces = list(_PIECE.finditer(text))
    joints = [piece.end() for piece in pieces if text[piece.end() : piece.end() + 1].strip()]
    all_or_none = [[True] * len(joints), [False] * len(joints)]
    ways = set()
    for cuts in product((True, False), repeat=len(joints)) if len(joints) <= _MOST_JOINS_TRIED else all_or_none:
        ends = {joint for joint, is_cut in zip(joints, cuts, strict=True) if is_cut}
        ways.add(
            tuple(
                "".join(piece[0] + " " * (piece.end() in ends or piece.end() not in joints) for piece in pieces).split()
            )
        )
    return ways


class Matches(NamedTuple):
    starts: np.ndarray
    ends: np.ndarray
    #: Which of the matcher's phrases each is.
    phrases: np.ndarray

    def where(self, chosen: np.ndarray) -> Self:
        return type(self)(self.starts[chosen], self.ends[chosen], self.phrases[chosen])

    def without_overlaps(self) -> Self:
        """The leftmost wins."""
        if not np.count_nonzero(self.starts[1:] < self.ends[:-1]):
            return self
        kept, done = [], 0
        for index, (start, end) in enumerate(zip(self.starts.tolist(), self.ends.tolist(), strict=True)):
            if start >= done:
                kept.append(index)
                done = end
        return self.where(np.array(kept))

    def positions(self) -> np.ndarray:
        """Those of every word of every match."""
        return ranges(self.starts, self.ends - self.starts)


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Many `arange`s, end to end."""
    ends = lengths.cumsum()
    return (starts - ends + lengths).repeat(lengths) + np.arange(ends[-1] if len(ends) else 0)


NO_MATCHES = Matches(*[np.zeros(0, np.intp)] * 3)


class PhraseMatcher:
    """Compares hashes of whole phrases, so that Python sees no token. Of two equal phrases the later counts."""

    def __init__(self, terms: np.ndarray) -> None:
        """`terms` has a row for each phrase, with zeros after its last word."""
        self._steps = np.arange(terms.shape[1])
        self._powers = np.full(terms.shape[1], _MULTIPLIER).cumprod()
        hashes = terms @ self._powers
        self._order = hashes.argsort(kind="stable")
        self._hashes = hashes[self._order]
        self._mask = (1 << min(len(terms).bit_length() + 8, _MOST_SLOT_BITS)) - 1
        self._is_phrase, self._opens_phrase = np.zeros((2, self._mask + 1), bool)
        self._is_phrase[hashes & self._mask] = True
        # Few pairs of words open a phrase, but a list with single words can only be sifted by the first.
        self._sifts_pairs = terms.shape[1] > 1 and bool(terms[:, 1].all())
        self._opens_phrase[self._slots(terms[:, 0], terms[:, -1 + 2 * self._sifts_pairs])] = True

    @classmethod
    def of(cls, phrases: Sequence[Sequence[str]]) -> Self:
        lengths = np.array([len(phrase) for phrase in phrases], np.intp)
        terms = np.zeros((len(phrases), lengths.max(initial=1)), np.int64)
        terms[np.arange(terms.shape[1]) < lengths[:, None]] = terms_of(word for phrase in phrases for word in phrase)
        return cls(terms)

    def __bool__(self) -> bool:
        return len(self._hashes) > 0

    def find(self, terms: np.ndarray) -> Matches:
        """The longest phrase at each start. The row must end with NO_TERM."""
        starts = self._opens_phrase.take(self._slots(terms[:-1], terms[1:])).nonzero()[0]
        if not len(starts):
            return NO_MATCHES
        hashes = (terms.take(starts[:, None] + self._steps, mode="clip") * self._powers).cumsum(axis=1).ravel()
        likely = self._is_phrase.take(hashes & self._mask).nonzero()[0]
        if not len(likely):
            return NO_MATCHES
        places = self._hashes.searchsorted(hashes[likely], "right") - 1
        is_found = self._hashes[places] == hashes[likely]
        rows, last_words = np.divmod(likely[is_found], len(self._steps))
        is_longest = np.ones(len(rows), bool)
        is_longest[:-1] = rows[:-1] != rows[1:]
        return Matches(starts[rows], starts[rows] + last_words + 1, self._order[places[is_found]]).where(is_longest)

    def _slots(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return (first * 7919 + second if self._sifts_pairs else first) & self._mask
