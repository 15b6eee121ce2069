"""Finding phrases in a row of words: the dictionary's, a user's word lists, and a user's swaps."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count, product, repeat
from typing import Generic, TypeVar

import numpy as np

_Value = TypeVar("_Value")
#: Where a phrase starts and ends, and what the matcher holds for it.
Match = tuple[int, int, _Value]

_PIECE = re.compile(r"[^\W\d_]+|\d+|'s\b|\S")
_MOST_JOINS_TRIED = 8
# The stretches of different first words overlap. Further apart, they let fewer false pairs through.
_SIEVE_SPACING = 101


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


def without_overlaps(matches: Iterable[Match[_Value]]) -> list[Match[_Value]]:
    """The leftmost wins."""
    kept: list[Match[_Value]] = []
    for match in matches:
        if not kept or match[0] >= kept[-1][1]:
            kept.append(match)
    return kept


class PhraseMatcher(Generic[_Value]):
    """A trie of numbered words, behind a sieve that lets few tokens reach it."""

    def __init__(
        self, words: Iterable[str], numbers: np.ndarray, lengths: np.ndarray, values: Iterable[_Value]
    ) -> None:
        """The words are numbered from 1, and `numbers` has those of all phrases end to end."""
        self._numbers: dict[str | None, int] = dict(zip(chain(words, [None]), count(1)))
        self._link = self._numbers[None]
        size = self._link + 1
        steps, last_nodes = _trie(numbers, lengths, size)
        self._steps = dict(zip(steps.tolist(), count(size, size)))
        self._values = dict(zip(last_nodes.tolist(), values, strict=True))
        self._shifts, self._sieve = _sieve_of_pairs(steps, last_nodes, size)

    @classmethod
    def of(cls, phrases: Mapping[tuple[str, ...], _Value]) -> "PhraseMatcher[_Value]":
        words = dict(zip(dict.fromkeys(chain.from_iterable(phrases)), count(1)))
        numbers = np.fromiter(map(words.__getitem__, chain.from_iterable(phrases)), np.intp)
        return cls(words, numbers, np.fromiter(map(len, phrases), np.intp), phrases.values())

    def __bool__(self) -> bool:
        return bool(self._values)

    def numbered(self, terms: Iterable[str | None]) -> np.ndarray:
        return np.fromiter(map(self._numbers.get, terms, repeat(0)), np.intp)

    def find(self, terms: Iterable[str | None]) -> list[Match[_Value]]:
        """The longest phrase at each start. It may have None between its words."""
        return self.find_numbered(np.append(self.numbered(terms), 0))

    def find_numbered(self, row: np.ndarray) -> list[Match[_Value]]:
        """The row must end in 0."""
        found, numbers, steps, values, link = [], row.data, self._steps, self._values, self._link
        for start in self._sieve[self._shifts[row[:-1]] + row[1:]].nonzero()[0].tolist():
            node, end, longest = steps.get(numbers[start]), start + 1, None
            while node:
                if node in values:
                    longest = start, end, values[node]
                while (number := numbers[end]) == link:
                    end += 1
                node, end = steps.get(node + number), end + 1
            if longest:
                found.append(longest)
        return found


def _trie(numbers: np.ndarray, lengths: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """The step to each node, and the last node of each phrase.

    Nodes are multiples of the size, from the root at 0. A step is a node plus the number of the next word.
    """
    steps, nodes = np.zeros(0, np.intp), np.zeros(len(lengths), np.intp)
    starts, unfinished = lengths.cumsum() - lengths, np.arange(len(lengths))
    for depth in range(lengths.max(initial=0)):
        unfinished = unfinished[lengths[unfinished] > depth]
        new, own = np.unique(nodes[unfinished] + numbers[starts[unfinished] + depth], return_inverse=True)
        nodes[unfinished] = (len(steps) + 1 + own) * size
        steps = np.append(steps, new)
    return steps, nodes


def _sieve_of_pairs(steps: np.ndarray, last_nodes: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """At the first word's shift plus the second's number, the sieve is True if the two may open a phrase."""
    parents, numbers = np.divmod(steps, size)
    firsts = np.count_nonzero(parents == 0)
    # The first stretch is for words that open nothing, and the second for those that are a phrase alone.
    shift_of_node = np.zeros(len(steps) + 1, np.intp)
    shift_of_node[1 : firsts + 1] = 2 * size + _SIEVE_SPACING * np.arange(firsts)
    sieve = np.zeros(3 * size + _SIEVE_SPACING * firsts, bool)
    # The last number is that of None.
    sieve[shift_of_node[parents] + numbers] = sieve[shift_of_node + size - 1] = True
    sieve[:size], sieve[size : 2 * size] = False, True
    shift_of_node[last_nodes // size] = size
    shifts = np.zeros(size, np.intp)
    shifts[numbers[:firsts]] = shift_of_node[1 : firsts + 1]
    return shifts, sieve
