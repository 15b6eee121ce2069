"""The words of a document without its markup, and the way back to the source."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .layout import BLOCKS, INLINE, UNSEEN, Mark, attributes_of

# Stands for code and the like, so that the words on either side are not read as one phrase.
OMITTED = "[…]"
#: Put in place of code before parsing. A run of it is read as OMITTED.
MASK = "\ufffc"
LINE_BREAK = "\u2028"
_BLOCK_BREAK = "\u2029"
_UNTIDY_SPACE = r"\s(?:\s+|(?<! ))"
_TO_TIDY = re.compile(rf"{_UNTIDY_SPACE}|{MASK}+(?:[ \r\n]{MASK}+)*")
_WRAPPED_AT_HYPHEN = re.compile(r"(?<=\w-)[\r\n]\s*(?!and\s|or\s)\w")


class Edit(NamedTuple):
    """A range of the source, with its new text or its comment."""

    start: int
    end: int
    text: str


@dataclass
class Prose:
    """Words have one space between them, lines one newline and blocks two, however the source is laid out."""

    text: str
    source: str
    #: For each character of the text, its offset in the source.
    origins: np.ndarray
    #: The end in the source of each entity such as "&eacute;", by its start.
    entity_ends: dict[int, int]
    #: Its layout, and where in the text each mark of that stands.
    marks: list[Mark]
    mark_offsets: np.ndarray
    #: Ascending ranges of the source that are never rewritten: they may be code, or something depends on them.
    fixed: list[tuple[int, int]]
    #: The text of its code spans and blocks.
    code: list[str]
    #: What may be prose and could not be read, in words that follow "could not read".
    unread: list[str]
    #: The title that it declares, if any.
    title: str
    #: Ranges of the source in which comments switch checking off.
    switched_off: list[tuple[int, int]]
    #: Where each page starts in the source, if it has pages.
    page_starts: list[int] = field(default_factory=list)

    def checked_text(self) -> str:
        """The text, with blanks for what is switched off."""
        if not self.switched_off:
            return self.text
        # Inserted text has no origin of its own, and goes with what stands before it.
        edges = np.maximum.accumulate(self.origins).searchsorted(np.ravel(self.switched_off)).tolist()
        stretches = enumerate(pairwise([0, *edges, len(self.text)]))
        return "".join(
            "\n\n".ljust(end - start)[: end - start] if index % 2 else self.text[start:end]
            for index, (start, end) in stretches
        )

    def source_range(self, start: int, end: int) -> tuple[int, int]:
        last = int(self.origins[end - 1])
        return int(self.origins[start]), self.entity_ends.get(last, last + 1)

    def is_fixed(self, source_start: int, source_end: int) -> bool:
        before = bisect_left(self.fixed, (source_end,))
        return before > 0 and self.fixed[before - 1][1] > source_start

    def lines_and_columns(self, source_offsets: list[int]) -> Iterator[tuple[int, int]]:
        """Counted from 1. In a document with pages, each page counts as a line."""
        lines = np.searchsorted(self._line_starts, source_offsets, "right")
        return zip(
            lines.tolist(), (np.array(source_offsets, int) - self._line_starts[lines - 1] + 1).tolist(), strict=True
        )

    @cached_property
    def _line_starts(self) -> np.ndarray:
        return np.array(
            self.page_starts or [0, *(line_end.end() for line_end in re.finditer(r"\r\n?|\n", self.source))]
        )


@dataclass
class ProseBuilder:
    """Collects pieces of text in reading order. A newline in a piece is only a wrapped line."""

    fixed: list[tuple[int, int]] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    title: str = ""
    switched_off: list[tuple[int, int]] = field(default_factory=list)
    _pieces: list[str] = field(default_factory=list)
    _source_starts: list[int] = field(default_factory=list)
    _entity_ends: dict[int, int] = field(default_factory=dict)
    _marks: list[Mark] = field(default_factory=list)
    _pieces_before_marks: list[int] = field(default_factory=list)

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

    def start_block(self) -> None:
        if self._pieces and self._pieces[-1] != _BLOCK_BREAK:
            self.insert(_BLOCK_BREAK)

    def open(self, tag: str, attributes: dict[str, str] | None = None) -> None:
        """Elements that a report does not show are passed over."""
        if tag == "sup":
            self.open(UNSEEN)
            self.end_word()
            self.close(UNSEEN)
        if tag in BLOCKS or tag in INLINE:
            self._mark(_shared_mark("open", tag, attributes_of(tag, attributes) if attributes else ""))

    def close(self, tag: str) -> None:
        # A paragraph may hold only what is shown, such as an image, and then no text ends it.
        if tag in BLOCKS or tag in INLINE or (tag == "p" and self._marks and self._marks[-1].kind == "show"):
            self._mark(_shared_mark("close", tag, ""))

    def show(self, tag: str, text: str) -> None:
        """Text that a report shows in this element, and that is not checked."""
        last = self._pieces[-1] if self._pieces else _BLOCK_BREAK
        kept = last.rstrip(" \t\r\n")
        # The spaces on its two sides will be tidied into one, so it goes before them with a space of its own.
        if kept != last and self._pieces_before_marks[-1:] != [len(self._pieces)]:
            self._pieces[-1] = kept
            self._mark(Mark("show", tag, " " + text))
            self.add(last[len(kept) :], self._source_starts[-1] + len(kept))
        else:
            self._mark(Mark("show", tag, text + " " * (tag == "s" and last == _BLOCK_BREAK)))

    def omit(self, code: str) -> None:
        """Code within a sentence."""
        self.open(UNSEEN)
        self.insert(OMITTED)
        self.close(UNSEEN)
        self.show("code", code)

    def _mark(self, mark: Mark) -> None:
        self._marks.append(mark)
        self._pieces_before_marks.append(len(self._pieces))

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
        return Prose(
            text=text,
            source=source,
            origins=np.repeat(origins, copies),
            entity_ends=self._entity_ends,
            marks=self._marks,
            mark_offsets=offsets[starts[self._pieces_before_marks]],
            fixed=_merged(self.fixed),
            code=self.code,
            unread=self.unread,
            title=" ".join(self.title.split()),
            switched_off=_merged(self.switched_off),
        )


_shared_mark = lru_cache(1024)(Mark)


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
