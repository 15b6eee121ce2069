"""What only a whole document can settle: its field, its own terms, and treating each term alike throughout."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..dictionary.context import field_chances
from ..dictionary.entries import FIELDS
from ..dictionary.vectors import SIZE, unit_rows

# With fewer content words than this, a text's field is unclear.
_FEWEST_CONTENT_WORDS = 25
_LEAST_FIELD_CHANCE = 0.12
# A word used this often, and more than once in so many content words, is one of the document's subjects.
_MANY_USES, _CONTENT_WORDS_A_USE = 4, 400
_IDENTIFIER = re.compile(r"[^\W\d](?:_|\.|::|\()[^\W\d]|[a-z][A-Z]|\w\(|`|^-+\w")
_PART = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}")


class Use(NamedTuple):
    """A flagged word or phrase that has a safe swap in some sense."""

    #: The same for each use of one term in one sense.
    term: int | str
    text: str
    #: The first character, the end and the new text. None if this use must stay.
    change: tuple[int, int, str] | None
    unsafe_in: frozenset[str]
    #: Whether it is padding or formal style, which no amount of repetition makes a term.
    is_style: bool


@dataclass
class Draft:
    """The swaps that a text could have. Its values are plain, so the drafts of a long file's parts can be joined."""

    uses: list[Use] = field(default_factory=list)
    #: The user's own swaps, which are made in any case.
    changes: list[tuple[int, int, str]] = field(default_factory=list)
    #: Words that the text also has in its code or its names.
    own_words: set[str] = field(default_factory=set)
    topic: np.ndarray = field(default_factory=lambda: np.zeros(SIZE, np.int64))
    content_words: int = 0

    def extend(self, part: "Draft", offset: int) -> None:
        def moved(start: int, end: int, text: str) -> tuple[int, int, str]:
            return start + offset, end + offset, text

        self.uses += [use._replace(change=use.change and moved(*use.change)) for use in part.uses]
        self.changes += [moved(*change) for change in part.changes]
        self.own_words |= part.own_words
        self.topic = self.topic + part.topic
        self.content_words += part.content_words

    def possible_fields(self) -> set[str]:
        if self.content_words < _FEWEST_CONTENT_WORDS:
            return set(FIELDS)
        chances = field_chances(unit_rows(self.topic[None]))[0].tolist()
        return {name for name, chance in zip(FIELDS, chances, strict=True) if chance >= _LEAST_FIELD_CHANCE}

    def settle(self, known_field: str | None) -> list[tuple[int, int, str]]:
        """The changes to make, in order, with no two overlapping."""
        by_term = defaultdict(list)
        for use in self.uses:
            by_term[use.term].append(use)
        fields = set() if not by_term else {known_field} if known_field else self.possible_fields()
        most_uses = max(_MANY_USES - 1, self.content_words // _CONTENT_WORDS_A_USE)
        groups = [[change] for change in self.changes]
        for uses in by_term.values():
            changes = [use.change for use in uses if use.change and use.unsafe_in.isdisjoint(fields)]
            is_own_term = (
                not uses[0].is_style and len(uses) > most_uses or any(use.text in self.own_words for use in uses)
            )
            if len(changes) == len(uses) and not is_own_term:
                groups.append(changes)
        return _without_clashes(groups)


def _without_clashes(groups: list[list[tuple[int, int, str]]]) -> list[tuple[int, int, str]]:
    """Where two changes overlap, the later group gives way as a whole."""
    taken: set[int] = set()
    made = []
    for changes in groups:
        characters = [at for start, end, _ in changes for at in range(start, end)]
        if taken.isdisjoint(characters) and len(set(characters)) == len(characters):
            taken.update(characters)
            made += changes
    return sorted(made)


def words_in_code(texts: Iterable[str]) -> set[str]:
    """The words inside those tokens that are identifiers, such as "max_retries" or "getQuery"."""
    return {word for text in texts if not (text.islower() and text.isalpha()) for word in _identifier_words(text)}


def words_of_code(code: str) -> set[str]:
    return set(map(str.lower, _PART.findall(code)))


@lru_cache(1 << 15)
def _identifier_words(text: str) -> frozenset[str]:
    return frozenset(words_of_code(text) if _IDENTIFIER.search(text) else ())
