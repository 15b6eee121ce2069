"""A doc as the simplifier reads it: plain lists, which Python indexes far faster than tokens."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from spacy.tokens import Doc

from ..dictionary.context import whole_topic
from ..identify.batch import Batch
from ..identify.traits import SPACE
from ..lang.en.inflection import other_spelling

# How far the stages look to either side. That many empty words pad a passage.
REACH = 8
_PADDING = [""] * REACH
# Quote marks that always open, that always close, and that may do either.
_OPENING, _CLOSING, _EITHER = "“„«", "”»", "\"'"


class Passage:
    """A stretch of a doc, without the line breaks inside its paragraphs."""

    def __init__(self, doc: Doc, first_token: int, batch: Batch, index: int, names: set[int]) -> None:
        start, end = batch.starts[index], batch.starts[index + 1] - 1
        kept = (batch.flag_array[start:end] & SPACE == 0).nonzero()[0] + start
        rows = batch.rows.take(kept)
        self.doc, self.batch, self._rows = doc, batch, rows
        #: For each word, its token in the doc. Add `shift` for its position in the batch.
        self.tokens: list[int] = [-1] * REACH + (kept + (first_token - start)).tolist()
        self.shift = start - first_token
        #: As written, and in lower case.
        self.texts: list[str] = _PADDING + batch.traits.text.take(rows).tolist() + _PADDING
        self.words: list[str] = _PADDING + batch.traits.folded.take(rows).tolist() + _PADDING
        #: Of every token in the stretch.
        self.offsets = batch.offsets[start:end]
        self.names = {self.index_of(at - self.shift) for at in names.intersection(range(start, end))}

    def index_of(self, token: int) -> int:
        """That of the first word at or after the token."""
        return bisect_left(self.tokens, token, REACH)

    def position(self, index: int) -> int:
        return self.tokens[index] + self.shift

    def offset(self, index: int) -> int:
        """Of its first character in the doc."""
        return self.batch.offsets.item(self.position(index))

    def tag(self, index: int) -> str:
        return self.doc[self.tokens[index]].tag_ if self.words[index] and self.batch.is_tagged else ""

    def is_glued(self, index: int) -> bool:
        """Whether the next word follows it with no space."""
        if not (self.words[index].strip() and self.words[index + 1].strip()):
            return False
        return self.offset(index) + len(self.texts[index]) == self.offset(index + 1)

    def topic(self) -> tuple[np.ndarray, int]:
        """The sum of its content words' vectors, and their number."""
        return whole_topic(self.batch.traits.vector.take(self._rows))

    @cached_property
    def distinct_words(self) -> set[str]:
        return set(self.words)

    @cached_property
    def spelling(self) -> str:
        """ "british" if more of its words are spelled so than the American way, else "american"."""
        others = [side for side, _ in map(other_spelling, self.distinct_words) if side]
        return "british" if 2 * others.count("american") > len(others) else "american"

    def is_quoted(self, index: int) -> bool:
        return bisect_left(self._quotation_edges, index) % 2 == 1

    @cached_property
    def _quotation_edges(self) -> list[int]:
        """Where quotations open and close, in turn. One left open ends with its paragraph."""
        edges: list[int] = []
        opened_by = ""
        for index, mark in self._marks():
            if not opened_by and self._opens(index, mark):
                opened_by = mark
                edges.append(index)
            elif opened_by and (mark.isspace() or self._closes(index, mark, opened_by, edges[-1])):
                opened_by = ""
                edges.append(index)
        return edges

    def _marks(self) -> Iterator[tuple[int, str]]:
        """The quote marks and paragraph breaks. The tokenizer leaves some marks on a word."""
        marks = {
            word: word if word.isspace() else next(mark for mark in word if mark in _OPENING + _CLOSING + _EITHER)
            for word in self.distinct_words
            if not word.isalpha()
            and (word.isspace() or word == "'" or not set(word).isdisjoint(_OPENING + _CLOSING + '"'))
        }
        return ((index, marks[word]) for index, word in enumerate(self.words) if word in marks)

    def _opens(self, index: int, mark: str) -> bool:
        if mark in _EITHER and len(self.words[index]) == 1:
            follows_word = self.words[index - 1][-1:].isalnum() and self.is_glued(index - 1)
            return not follows_word and (mark == '"' or self.is_glued(index))
        return mark in _OPENING + '"'

    def _closes(self, index: int, mark: str, opened_by: str, opened_at: int) -> bool:
        if opened_by != "'":
            return mark in _CLOSING or mark == '"'
        # After a plural, an apostrophe is more likely a possessive.
        return mark == "'" and self.is_glued(index - 1) and (self.words[index - 1][-1] != "s" or index - opened_at == 2)
