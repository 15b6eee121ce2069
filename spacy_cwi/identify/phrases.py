"""Idioms, and the user's known and hard words, found in any inflection."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import srsly

from ..lang import get_lang
from ..lang.en.inflection import word_family
from ..lang.table import DATA

IDIOMS = DATA / "idioms.json.gz"
_PAIR_SLOTS = 1 << 20
_PAIR_MULTIPLIER = 7919
_END = -1

# For each word of a phrase, the spellings that may stand there.
Pattern = Sequence[Sequence[str]]


class Phrase(NamedTuple):
    score: float
    #: An idiom's CEFR level, from 1. A user's phrase has 0, and its score overrules all others.
    level: int


@cache
def shipped_idioms() -> list[tuple[int, Pattern]]:
    return srsly.read_gzip_json(IDIOMS)  # type: ignore[return-value]


class Phrases:
    """A trie over numbered words, with a filter on first pairs so that Python sees few tokens."""

    def __init__(
        self, lang: str, idiom_scores: Sequence[float], known_words: Iterable[str], hard_words: Iterable[str]
    ) -> None:
        self._lang = lang
        self._terms: dict[str, int] = {}
        self._trie: dict[int, Any] = {}
        self._listed: dict[str, bool] = {}
        for level, pattern in shipped_idioms() if len(idiom_scores) else ():
            self._add(pattern, Phrase(idiom_scores[level - 1], level))
        entries = [(get_lang(lang).words_in(entry), False) for entry in known_words]
        entries += [(get_lang(lang).words_in(entry), True) for entry in hard_words]
        self._stem = get_lang(lang).stem if entries else str
        for words, is_hard in entries:
            self._add_users(words, is_hard)
        self._listed.update((" ".join(map(self._stem, words)), is_hard) for words, is_hard in entries if words)
        self._starts_phrase = np.zeros(_PAIR_SLOTS, bool)
        pairs = [first * _PAIR_MULTIPLIER + second for first, node in self._trie.items() for second in node]
        self._starts_phrase[np.array(pairs, np.int64) & (_PAIR_SLOTS - 1)] = True

    def __bool__(self) -> bool:
        return bool(self._trie)

    def look_up(self, words: list[str]) -> tuple[int, bool | None]:
        """For the words of one token: its term number, and whether it is listed as hard, as known, or not."""
        key = " ".join(map(self._stem, words))
        return self._terms.get(key, 0), self._listed.get(key)

    def find(self, terms: np.ndarray) -> Iterator[tuple[int, int, Phrase]]:
        """The longest phrase at each start in a row of term numbers. 0 matches nothing, and must come last."""
        slots = (terms[:-1] * _PAIR_MULTIPLIER + terms[1:]) & (_PAIR_SLOTS - 1)
        items, trie = memoryview(terms), self._trie  # type: ignore[arg-type]
        for start in self._starts_phrase.take(slots).nonzero()[0].tolist():
            node, position, longest = trie.get(items[start]), start, None
            while node is not None:
                position += 1
                if _END in node:
                    longest = start, position, node[_END]
                node = node.get(items[position])
            if longest:
                yield longest

    def _add_users(self, words: list[str], is_hard: bool) -> None:
        if not words:
            return
        pattern = [[self._stem(word)] for word in words]
        if get_lang(self._lang).has_table:
            # A phrase inflects at one end or the other: "gave up", "attorneys general", "side effects".
            pattern[0], pattern[-1] = sorted(word_family(words[0])), sorted(word_family(words[-1]))
        if len(words) > 1:
            self._add(pattern, Phrase(float(is_hard), 0))
        # The same words in one token, where the tokenizer does not split at hyphens.
        leading = [self._stem(word) for word in words[:-1]]
        self._listed.update((" ".join([*leading, last]), is_hard) for last in pattern[-1])

    def _add(self, pattern: Pattern, phrase: Phrase) -> None:
        nodes = [self._trie]
        for spellings in pattern:
            terms = [self._terms.setdefault(word, len(self._terms) + 1) for word in spellings]
            nodes = [node.setdefault(term, {}) for node in nodes for term in terms]
        for node in nodes:
            node[_END] = phrase
