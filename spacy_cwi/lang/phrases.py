"""Finding phrases in a row of words: the dictionary's, a user's word lists, and a user's swaps."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, product, repeat
from typing import Generic, TypeVar

import numpy as np

_Value = TypeVar("_Value")
#: Where a phrase starts and ends, and what the matcher holds for it.
Match = tuple[int, int, _Value]

_PIECE = re.compile(r"[^\W\d_]+|\d+|'s\b|\S")
_MOST_JOINS_TRIED = 8
# The stretches of different first words overlap. Further apart, they let fewer false starts through.
_SIEVE_SPACING = 151
_ANY_WORD = 2**16 - 1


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
        self, words: Iterable[str], numbers: np.ndarray, lengths: np.ndarray, values: Sequence[_Value]
    ) -> None:
        """The words are numbered from 1, and `numbers` has those of all phrases end to end."""
        self._numbers: dict[str | None, int] = dict(zip(chain(words, [None]), count(1)))
        self._link = self._numbers[None]
        size = self._link + 1
        steps, last_nodes = _trie(numbers, lengths, size)
        self._steps, self._values = dict(zip(steps.tolist(), count(1))), values
        self._phrase_of_node = np.full(len(steps) + 1, -1, np.int32)
        self._phrase_of_node[last_nodes] = np.arange(len(values))
        self._sieve = _Sieve(steps, last_nodes, size)

    @classmethod
    def of(cls, phrases: Mapping[tuple[str, ...], _Value]) -> "PhraseMatcher[_Value]":
        words = dict(zip(dict.fromkeys(chain.from_iterable(phrases)), count(1)))
        numbers = np.fromiter(map(words.__getitem__, chain.from_iterable(phrases)), np.intp)
        return cls(words, numbers, np.fromiter(map(len, phrases), np.intp), list(phrases.values()))

    def __bool__(self) -> bool:
        return bool(self._values)

    def numbered(self, terms: Iterable[str | None]) -> np.ndarray:
        return np.fromiter(map(self._numbers.get, terms, repeat(0)), np.intp)

    def find(self, terms: Iterable[str | None]) -> list[Match[_Value]]:
        """The longest phrase at each start. It may have None between its words."""
        return self.find_numbered(np.append(self.numbered(terms), [0, 0]))

    def find_numbered(self, row: np.ndarray) -> list[Match[_Value]]:
        """The row must end in 0, and no phrase may start in its last two places."""
        numbers, steps, phrase_of_node, link = row.data, self._steps, self._phrase_of_node.data, self._link
        found, size = [], link + 1
        for start in self._sieve.starts(row):
            node, end, longest = steps.get(numbers[start]), start + 1, None
            while node:
                if (phrase := phrase_of_node[node]) >= 0:
                    longest = start, end, self._values[phrase]
                while (number := numbers[end]) == link:
                    end += 1
                node, end = steps.get(node * size + number), end + 1
            if longest:
                found.append(longest)
        return found


def _trie(numbers: np.ndarray, lengths: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """The step to each node, and the last node of each phrase.

    The root is node 0. A step is a node times the size, plus the number of the next word.
    """
    steps, nodes = np.zeros(0, np.intp), np.zeros(len(lengths), np.intp)
    starts, unfinished = lengths.cumsum() - lengths, np.arange(len(lengths))
    for depth in range(lengths.max(initial=0)):
        unfinished = unfinished[lengths[unfinished] > depth]
        new, own = np.unique(nodes[unfinished] * size + numbers[starts[unfinished] + depth], return_inverse=True)
        nodes[unfinished] = len(steps) + 1 + own
        steps = np.append(steps, new)
    return steps, nodes


class _Sieve:
    """Lets through each token that may start a phrase, going by it and the next two, and few others.

    A first word's shift plus a second word's number gives a mask, in which each possible third word has its bit.
    """

    def __init__(self, steps: np.ndarray, last_nodes: np.ndarray, size: int) -> None:
        parents, numbers = np.divmod(np.append(0, steps), size)
        firsts, link = np.flatnonzero(parents == 0)[1:], size - 1
        self._bits = (1 << np.arange(size) % 16).astype(np.uint16)
        self._bits[link] = _ANY_WORD
        # The first stretch of masks is for words that open nothing, and the second for those that are a phrase alone.
        shift_of_node = np.zeros(len(parents), np.intp)
        shift_of_node[firsts] = 2 * size + _SIEVE_SPACING * firsts
        mask_of_node = shift_of_node[parents] + numbers
        self._masks = np.zeros(shift_of_node.max() + 2 * size, np.uint16)
        np.bitwise_or.at(self._masks, mask_of_node[parents], self._bits[numbers])
        self._masks[mask_of_node[last_nodes]] = self._masks[shift_of_node + link] = _ANY_WORD
        self._masks[:size], self._masks[size : 2 * size] = 0, _ANY_WORD
        shift_of_node[last_nodes] = size
        self._shifts = np.zeros(size, np.intp)
        self._shifts[numbers[firsts]] = shift_of_node[firsts]

    def starts(self, row: np.ndarray) -> list[int]:
        passed = self._masks[self._shifts[row[:-2]] + row[1:-1]] & self._bits[row[2:]]
        return passed.astype(bool).nonzero()[0].tolist()
