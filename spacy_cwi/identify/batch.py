"""Several docs as one row of tokens, so that NumPy's fixed costs are paid once."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from spacy.attrs import ENT_TYPE, IDX, ORTH, POS, SPACY
from spacy.tokens import Doc

from .cache import TraitCache

_ATTRIBUTES = [ORTH, IDX, SPACY, POS, ENT_TYPE]
# An empty token stands before and after every doc, so no rule reaches into the next doc or off the end.
_GAP = np.array([[0, 0, 1, 0, 0]], np.uint64)


@dataclass
class Batch:
    #: The position of each doc's first token, and one more for the end.
    starts: list[int]
    rows: np.ndarray
    offsets: np.ndarray
    has_space: np.ndarray
    pos: np.ndarray
    entity: np.ndarray

    @classmethod
    def from_docs(cls, docs: Sequence[Doc], cache: TraitCache) -> "Batch":
        pieces: list[np.ndarray] = [_GAP] * (2 * len(docs) + 1)
        pieces[1::2] = [doc.to_array(_ATTRIBUTES) for doc in docs]
        hashes, offsets, has_space, pos, entity = np.concatenate(pieces).T
        starts = list(accumulate([len(doc) + 1 for doc in docs], initial=1))
        strings = docs[0].vocab.strings
        rows = cache.rows(hashes, lambda _, key: strings[key])
        return cls(starts, rows, offsets.view(np.int64), has_space != 0, pos, entity)

    @classmethod
    def from_words(cls, phrases: Sequence[Sequence[str]], cache: TraitCache) -> "Batch":
        """Like untagged docs of these words, without the cost of making docs."""
        texts = [""]
        for words in phrases:
            texts += words
            texts.append("")
        starts = list(accumulate([len(words) + 1 for words in phrases], initial=1))
        blank = np.zeros(len(texts), np.uint64)
        return cls(starts, cache.rows_of_texts(texts), blank, np.ones(len(texts), bool), blank, blank)

    def doc_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1
