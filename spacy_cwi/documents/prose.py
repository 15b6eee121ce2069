"""The words of a document without its markup, and the way back to the source."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

Role = Literal["paragraph", "heading", "item"]

# Stands for code and the like, so that the words on either side are not read as one phrase.
OMITTED = "[…]"
#: Put in place of code before parsing. A run of it is read as OMITTED.
MASK = "\ufffc"
LINE_BREAK = "\u2028"
_BLOCK_BREAK = "\u2029"
_BLOCK = re.compile(r"[^\n]+(?:\n[^\n]+)*")
_UNTIDY_SPACE = r"\s(?:\s+|(?<! ))"
_TO_TIDY = re.compile(rf"{_UNTIDY_SPACE}|{MASK}+(?:[ \r\n]{MASK}+)*")
_WRAPPED_AT_HYPHEN = re.compile(r"(?<=\w-)[\r\n]\s*(?!and\s|or\s)\w")


class Block(NamedTuple):
    start: int
    end: int
    role: Role


@dataclass
class Prose:
    """Words have one space between them, lines one newline and blocks two, however the source is laid out."""

    text: str
    source: str
    #: For each character of the text, its offset in the source.
    origins: np.ndarray
    #: The end in the source of each entity such as "&eacute;", by its start.
    entity_ends: dict[int, int]
    #: Ascending offsets in the text, each with the role of the blocks that start after it.
    roles: list[tuple[int, Role]]
    #: Ascending ranges of the source that are never rewritten: they may be code, or something depends on them.
    fixed: list[tuple[int, int]]
    #: The text of its code spans and blocks.
    code: list[str]
    #: What may be prose and could not be read, in words that follow "could not read".
    unread: list[str]

    def blocks(self) -> Iterator[Block]:
        changes = iter(self.roles)
        role: Role = "paragraph"
        change = next(changes, None)
        for block in _BLOCK.finditer(self.text):
            while change and change[0] <= block.start():
                role, change = change[1], next(changes, None)
            yield Block(*block.span(), role)

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        last = int(self.origins[end - 1])
        return int(self.origins[start]), self.entity_ends.get(last, last + 1)

    def is_fixed(self, source_start: int, source_end: int) -> bool:
        before = bisect_left(self.fixed, (source_end,))
        return before > 0 and self.fixed[before - 1][1] > source_start

    def lines_and_columns(self, offsets: list[int]) -> Iterator[tuple[int, int]]:
        """Where offsets of the text stand in the source, counted from 1."""
        line_starts = np.array([0, *(line_end.end() for line_end in re.finditer(r"\r\n?|\n", self.source))])
        origins = self.origins[offsets]
        lines = np.searchsorted(line_starts, origins, "right")
        return zip(lines.tolist(), (origins - line_starts[lines - 1] + 1).tolist(), strict=True)


@dataclass
class ProseBuilder:
    """Collects pieces of text in reading order. A newline in a piece is only a wrapped line."""

    fixed: list[tuple[int, int]] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    _pieces: list[str] = field(default_factory=list)
    _source_starts: list[int] = field(default_factory=list)
    _entity_ends: dict[int, int] = field(default_factory=dict)
    _roles: list[tuple[int, Role]] = field(default_factory=list)

    def add(self, text: str, source_start: int) -> None:
        self._pieces.append(text)
        self._source_starts.append(source_start)

    def add_entity(self, text: str, source_start: int, source_end: int) -> None:
        self.add(text, source_start)
        self._entity_ends[source_start] = source_end

    def insert(self, text: str) -> None:
        """Add text that the source does not spell out."""
        self.add(text, 0)

    def skip_rest(self, source: str, start: int, what: str) -> None:
        line = source.count("\n", 0, start) + 1
        self.unread.append(f"what follows {what} on line {line}, which is never closed")

    def end_word(self) -> None:
        """Keep a footnote's number from becoming part of the word before it."""
        if self._pieces and self._pieces[-1][-1:].isalpha():
            self.insert(" ")

    def start_block(self, role: Role | None = None) -> None:
        """With no role, the block carries on the one before it, as a paragraph in a list item does."""
        if role:
            self._roles.append((len(self._pieces), role))
        if self._pieces and self._pieces[-1] != _BLOCK_BREAK:
            self.insert(_BLOCK_BREAK)

    def build(self, source: str) -> Prose:
        raw = "".join(self._pieces)
        lengths = np.fromiter(map(len, self._pieces), np.int32, len(self._pieces))
        starts = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
        origins = np.repeat(np.array(self._source_starts, np.int32) - starts[:-1], lengths)
        origins += np.arange(len(raw), dtype=np.int32)
        # How many characters of the text each raw character becomes.
        copies = np.ones(len(raw), np.uint8)

        def tidy(match: re.Match[str]) -> str:
            start, end = match.span()
            text = _tidied(match)
            copies[start:end] = 0
            copies[start] = len(text)
            return text

        text = _TO_TIDY.sub(tidy, raw)
        offsets = np.concatenate([np.zeros(1, np.int32), np.cumsum(copies, dtype=np.int32)])
        role_starts = offsets[starts[[piece for piece, _ in self._roles]]].tolist()
        roles = [(start, role) for start, (_, role) in zip(role_starts, self._roles, strict=True)]
        return Prose(
            text,
            source,
            np.repeat(origins, copies),
            self._entity_ends,
            roles,
            _merged(self.fixed),
            self.code,
            self.unread,
        )


def _merged(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    return merged


def _tidied(match: re.Match[str]) -> str:
    found = match[0]
    if found[0] == MASK:
        return OMITTED
    if match.start() == 0 or match.end() == len(match.string):
        return ""
    if _BLOCK_BREAK in found or found.count(LINE_BREAK) > 1:
        return "\n\n"
    if LINE_BREAK in found:
        return "\n"
    return "" if _WRAPPED_AT_HYPHEN.match(match.string, match.start()) else " "
