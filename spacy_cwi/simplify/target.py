"""What the stages of the simplifier hand to each other."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from spacy.attrs import IS_SPACE, LOWER, TAG
from spacy.strings import StringStore
from spacy.tokens import Doc, Span

from ..lang import ENGLISH
from ..lang.text import breaks_paragraph

# How far the stages look to either side. That many empty words pad a passage.
REACH = 8


class _Strings(dict[int, str]):
    def __init__(self, store: StringStore, convert: Callable[[str], str]) -> None:
        self._store, self._convert = store, convert

    def __missing__(self, key: int) -> str:
        text = self[key] = self._convert(self._store[key])
        return text


class Passage:
    """A stretch of a doc as folded words and Penn tags. Line breaks inside a paragraph are left out."""

    __slots__ = ("doc", "tags", "tokens", "words")

    def __init__(self, doc: Doc, tokens: list[int], words: list[str], tags: list[str]) -> None:
        padding = [""] * REACH
        self.doc = doc
        self.tokens = [-1] * REACH + tokens
        self.words = padding + words + padding
        self.tags = padding + tags + padding

    @classmethod
    def of_docs(cls, docs: Sequence[Doc]) -> list["Passage"]:
        store = docs[0].vocab.strings
        words, tags = _Strings(store, lambda text: ENGLISH.fold(text)), _Strings(store, str)
        passages = []
        for doc in docs:
            columns = doc.to_array([LOWER, TAG, IS_SPACE])
            is_kept = columns[:, 2] == 0
            for index in (~is_kept).nonzero()[0].tolist():
                is_kept[index] = breaks_paragraph(words[int(columns[index, 0])])
            word_keys, tag_keys, _ = columns[is_kept].T.tolist()
            tokens = np.flatnonzero(is_kept).tolist()
            passages.append(
                cls(doc, tokens, list(map(words.__getitem__, word_keys)), list(map(tags.__getitem__, tag_keys)))
            )
        return passages

    @classmethod
    def around(cls, span: Span) -> "Passage":
        nearby = span.doc[max(span.start - 2 * REACH, 0) : span.end + 2 * REACH]
        kept = [token for token in nearby if not token.is_space or breaks_paragraph(token.text)]
        return cls(span.doc, [t.i for t in kept], [ENGLISH.fold(t.text) for t in kept], [t.tag_ for t in kept])


class Target:
    """A word or phrase to simplify, in its passage."""

    __slots__ = ("end", "passage", "start", "text")

    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.passage, self.start, self.end = passage, start, end
        #: Its tokens in lower case, with a space between each two.
        self.text = passage.words[start] if end - start == 1 else " ".join(passage.words[start:end])

    @property
    def span(self) -> Span:
        tokens = self.passage.tokens
        return Span(self.passage.doc, tokens[self.start], tokens[self.end - 1] + 1)

    def before(self, distance: int = 1) -> str:
        """The lower-case token that far before it (up to 8), or "" at the edge of the doc."""
        return self.passage.words[self.start - distance]

    def after(self, distance: int = 1) -> str:
        return self.passage.words[self.end - 1 + distance]


class Sense(NamedTuple):
    """One reading of a target, with what could replace it."""

    #: Best first, inflected, in lower case. " _ " marks where a verb's object goes.
    substitutes: tuple[str, ...]
    #: The Penn tag of the target in this reading, or "" for any.
    tag: str = ""
    #: Whether the first substitute may be swapped in unread.
    is_safe: bool = False
    #: Words that, nearby, point to this sense.
    cues: frozenset[str] = frozenset()
    #: Words that, within two words, forbid the swap.
    unless: frozenset[str] = frozenset()


class Selection(NamedTuple):
    """The substitutes that fit a target, best fit first."""

    substitutes: tuple[str, ...]
    tag: str = ""
    #: Whether the first substitute is sure to fit.
    is_sure: bool = False


Generator = Callable[[Target], Sequence[Sense]]
Selector = Callable[[Target, Sequence[Sense]], Selection]
Ranker = Callable[[Target, Selection, Mapping[str, float]], Sequence[str]]
