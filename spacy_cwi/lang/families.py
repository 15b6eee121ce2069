"""What is known of a word outside English: its lemma, how often its whole family is used, and its level."""

import math
import operator
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from .base import Lang
from .family_table import UNLISTED, Listed, family_table
from .frequencies import zipf_lookup
from .lemmas import lemmatizer
from .table import LEVELS, Usage

# A part is plain if its family is this common.
_PLAIN_ZIPF = 3.5
# A word made of parts is a little harder than the hardest of them.
_ZIPF_LOST, _LEVELS_GAINED = 0.4, 0.6
_SHORTEST_PART, _LONGEST_COMPOUND = 3, 50
_INSIDE_LEVEL = 0.02
_ACUTE = "\u0301"


class Word(NamedTuple):
    lemma: str
    #: Of its family, or of the rarest of its plain parts if that is higher.
    zipf: float
    #: From 0 to 6, where A1 is 0 to 1.
    grade: float
    is_rated: bool
    likeness: int
    usage: int


def level_features(lemma: str, zipf: float) -> list[float]:
    return [max(zipf, 2), max(zipf - 4.5, 0), min(len(lemma), 14), 1]


class Families:
    def __init__(self, lang: Lang) -> None:
        self._lang, self._zipf = lang, zipf_lookup(lang.code)
        table = family_table(lang.code)
        self._find, self._level_weights = table.find, table.level_weights
        self._whole, self.word = lru_cache(1 << 17)(self._as_a_whole), lru_cache(1 << 17)(self._by_parts_too)

    def _by_parts_too(self, folded: str) -> Word:
        word = self._whole(folded)
        if word.usage == Usage.NAME or len(folded) > _LONGEST_COMPOUND:
            return word
        if not word.is_rated and (base := max(self._bases(folded), key=lambda base: base.zipf, default=None)):
            word = _helped_by(word, [base])
            word = (
                word._replace(lemma=base.lemma) if self._find(self._lang.plain_spelling(folded)) is UNLISTED else word
            )
        parts = self._parts(folded) if self._lang.joints and word.zipf < _PLAIN_ZIPF + 1 else []
        if parts:
            return _helped_by(word, parts)
        return word._replace(usage=Usage.WORD) if not word.usage and self._has_a_rare_part(folded) else word

    def _has_a_rare_part(self, folded: str) -> bool:
        """Whether it is a compound, and so no name, although it is not plain."""
        return any(
            self._whole(folded[cut:]).usage == Usage.WORD
            and any(self._whole(stem).usage == Usage.WORD for stem in self._stems(folded[:cut]))
            for cut in range(_SHORTEST_PART + 2, len(folded) - _SHORTEST_PART)
            if self._lang.joints
        )

    def _as_a_whole(self, folded: str) -> Word:
        spelling = self._lang.plain_spelling(folded)
        listed = self._find(spelling)
        zipf = max(self._zipf(folded), self._family_zipf(listed))
        if not self._lang.has_levels:
            lemma = lemmatizer(self._lang.code)(folded)
            zipf = max(zipf, self._family_zipf(self._find(lemma)), self._zipf(lemma)) if lemma else zipf
            return Word(lemma or spelling, zipf, 0, False, 0, Usage.WORD if lemma else Usage.UNKNOWN)
        lemma = listed.lemma or spelling
        level = sum(map(operator.mul, self._level_weights, level_features(lemma, zipf)))
        if listed.level:
            # The estimate only orders the words within a rated level.
            grade = listed.level - 0.5 + (0.5 - _INSIDE_LEVEL) * math.tanh((level - listed.level) / 2)
        else:
            grade = min(max(level - 0.5, _INSIDE_LEVEL), len(LEVELS) - _INSIDE_LEVEL)
        return Word(lemma, zipf, grade, bool(listed.level), listed.likeness, listed.usage)

    def _family_zipf(self, listed: Listed) -> float:
        return self._zipf(listed.lemma) + listed.gain if listed.lemma else 0.0

    def _bases(self, folded: str) -> Iterator[Word]:
        """The plain words that it may be regularly made from: "casita", "dámelo"."""
        for ending, replacement, lemma_ending in self._lang.derivations:
            stripped, count = regex.subn(ending + "$", replacement, folded)
            if count and len(stripped) >= 2:
                for spelling in {stripped, _without_acute(stripped)}:
                    base = self._whole(spelling)
                    if base.is_rated and base.zipf >= _PLAIN_ZIPF and base.lemma.endswith(lemma_ending):
                        yield base

    def _parts(self, folded: str, most: int = 3) -> list[Word]:
        """The plainest way to read it as a compound, with the fewest parts. Empty if there is none."""
        cuts = range(_SHORTEST_PART, len(folded) - _SHORTEST_PART + 1)
        heads = [(folded[:cut], head) for cut in cuts if (head := self._plain(folded[cut:]))]
        ways = [[part, head] for first, head in heads for stem in self._stems(first) if (part := self._plain(stem))]
        if not ways and most > 2:
            inner = [(self._parts(stem, most - 1), head) for first, head in heads for stem in self._stems(first)]
            ways = [[*parts, head] for parts, head in inner if parts]
        return max(ways, key=lambda parts: min(part.zipf for part in parts), default=[])

    def _stems(self, first: str) -> list[str]:
        """What a first part may be alone: "Arbeits-", "Schul-", "Wasch-"."""
        return [first.removesuffix(old) + new for old, new in self._lang.joints if first.endswith(old)]

    def _plain(self, part: str) -> Word | None:
        # Three letters match by chance too often, unless they are a common word as they stand.
        least = _PLAIN_ZIPF + 0.6 if len(part) <= _SHORTEST_PART else _PLAIN_ZIPF - 1
        if len(part) < _SHORTEST_PART or part in self._lang.affixes or self._zipf(part) < least:
            return None
        word = self._whole(part)
        is_word = word.usage in (Usage.WORD, Usage.WORD_OR_NAME) and word.lemma not in self._lang.affixes
        return word if is_word and word.zipf >= _PLAIN_ZIPF else None


def _helped_by(word: Word, parts: list[Word]) -> Word:
    grade = min(word.grade, max(part.grade for part in parts) + _LEVELS_GAINED * (len(parts) - 0.5) / 1.5)
    return word._replace(
        zipf=max(word.zipf, min(part.zipf for part in parts) - _ZIPF_LOST * (len(parts) - 1)),
        grade=word.grade if word.is_rated else grade,
        usage=word.usage or Usage.WORD_OR_NAME,
    )


def _without_acute(word: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).replace(_ACUTE, ""))


@cache
def families(lang: Lang) -> Families:
    return Families(lang)
