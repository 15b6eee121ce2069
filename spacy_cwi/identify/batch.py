"""Several docs as one row of tokens.

NumPy does what every token needs, in few calls, since each has a fixed cost that a short doc cannot spread. The rules
that concern few tokens are plain Python.
"""

from bisect import bisect_right
from collections.abc import Sequence

import numpy as np
from spacy.attrs import ENT_TYPE, IDX, LEMMA, ORTH, POS, SPACY, TAG
from spacy.tokens import Doc, Span

from ..dictionary.context import Context
from ..dictionary.entries import dictionary
from ..lang.phrases import Match, without_overlaps
from .cache import TraitCache
from .traits import HYPHEN

_ATTRIBUTES = [ORTH, IDX, SPACY, POS, TAG, ENT_TYPE]
_HASH, _OFFSET, _HAS_SPACE, _POS, _TAG, _ENTITY = range(len(_ATTRIBUTES))
# An empty token stands before and after every doc, so no rule reaches into the next doc or off the end.
_GAP = np.array([[0, 0, 1, 0, 0, 0]], np.uint64)


class Batch:
    def __init__(self, starts: list[int], rows: np.ndarray, table: np.ndarray, cache: TraitCache) -> None:
        #: The position of each doc's first token, and one more for the end.
        self.starts = starts
        #: Each token's row in `traits`.
        self.rows, self.traits = rows, cache.traits
        self.row = rows.item
        self.flag_array: np.ndarray = self.traits.flags[rows]
        self.flags: Sequence[int] = self.flag_array.data
        self._table, self.offsets = table, table[:, _OFFSET].astype(np.intp)
        #: Whether any token has a part of speech, a tag or an entity.
        self.is_tagged = bool(np.count_nonzero(table[:, _POS:]))
        #: The row of each token's lemma, where the pipeline's lemmas are used.
        self.lemma_rows: np.ndarray | None = None

    @classmethod
    def from_docs(cls, docs: Sequence[Doc] | Sequence[Span], cache: TraitCache) -> "Batch":
        pieces, starts, strings = [_GAP], [1], docs[0].vocab.strings
        for doc in docs:
            pieces += doc.to_array(_ATTRIBUTES), _GAP  # type: ignore[arg-type, union-attr]
            starts.append(starts[-1] + len(doc) + 1)
        table = np.concatenate(pieces)
        return cls(starts, cache.rows(table[:, _HASH], lambda _, key: strings[key]), table, cache)

    @classmethod
    def from_words(cls, phrases: Sequence[Sequence[str]], cache: TraitCache) -> "Batch":
        """Like untagged docs of these words, without the cost of making docs."""
        texts, starts = [""], [1]
        for words in phrases:
            texts += *words, ""
            starts.append(len(texts))
        return cls(starts, cache.rows_of_texts(texts), _GAP.repeat(len(texts), axis=0), cache)

    def add_lemmas(self, docs: Sequence[Doc], cache: TraitCache) -> None:
        """A token with no lemma gets the empty row."""
        lemmas = np.concatenate([doc.to_array(LEMMA) for doc in docs])
        if np.count_nonzero(lemmas):
            hashes = np.zeros(len(self.rows), np.uint64)
            hashes[self.rows != 0] = lemmas
            self.lemma_rows = cache.rows(hashes, lambda _, key: docs[0].vocab.strings[key])

    @property
    def pos(self) -> np.ndarray:
        return self._table[:, _POS]

    @property
    def entities(self) -> np.ndarray:
        return self._table[:, _ENTITY]

    def is_glued(self, position: int) -> bool:
        """Whether the next token follows it with no space."""
        return not self._table.item(position, _HAS_SPACE)

    def doc_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def where(self, flags: int) -> list[int]:
        """The positions of the tokens with any of the flags."""
        return (self.flag_array & flags).astype(bool).nonzero()[0].tolist()

    def terms(self) -> list[str | None]:
        return self.traits.term.take(self.rows).tolist()

    def around(self, edges: np.ndarray) -> Context:
        """`edges` has a row of starts and a row of ends."""
        tags = self._table[:, _TAG] if self.is_tagged else None
        return Context(self.traits.vector[self.rows], tags, self.starts, edges)

    def dictionary_phrases(self) -> list[Match[int]]:
        """With no overlaps. Each one's value is its form."""
        words, flags, found = dictionary(), self.flags, []
        for start, end, phrase in words.phrase_matcher.find_numbered(self.traits.phrase_word[self.rows]):
            is_hyphenated = flags[start + 1] & flags[end - 2] & HYPHEN != 0
            if form := words.phrase_forms.item(phrase, int(is_hyphenated)):
                found.append((start, end, form))
        return without_overlaps(found)
