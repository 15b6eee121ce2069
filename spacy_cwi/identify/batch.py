"""Several docs as one row of tokens, so that NumPy's fixed costs are paid once."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from spacy.attrs import ENT_TYPE, IDX, LEMMA, ORTH, POS, SPACY, TAG
from spacy.tokens import Doc, Span

from ..dictionary.context import Context
from ..dictionary.entries import dictionary
from ..lang.phrases import NO_MATCHES, Matches, PhraseMatcher
from .cache import TraitCache
from .traits import HYPHEN, LINK, Traits

_ATTRIBUTES = [ORTH, IDX, SPACY, POS, TAG, ENT_TYPE]
# An empty token stands before and after every doc, so no rule reaches into the next doc or off the end.
_GAP = np.array([[0, 0, 1, 0, 0, 0]], np.uint64)


@dataclass
class Batch:
    #: The position of each doc's first token, and one more for the end.
    starts: list[int]
    #: Each token's row in `traits`.
    rows: np.ndarray
    traits: Traits
    offsets: np.ndarray
    has_space: np.ndarray
    pos: np.ndarray
    tags: np.ndarray
    entity: np.ndarray
    #: The row of each token's lemma, where the pipeline's lemmas are used.
    lemma_rows: np.ndarray | None = None

    def __post_init__(self) -> None:
        self.flags: np.ndarray = self.traits.flags.take(self.rows)

    @classmethod
    def from_docs(cls, docs: Sequence[Doc] | Sequence[Span], cache: TraitCache) -> "Batch":
        pieces: list[np.ndarray] = [_GAP] * (2 * len(docs) + 1)
        pieces[1::2] = [doc.to_array(_ATTRIBUTES) for doc in docs]  # type: ignore[union-attr]
        hashes, offsets, has_space, pos, tags, entity = np.concatenate(pieces).T
        starts = list(accumulate([len(doc) + 1 for doc in docs], initial=1))
        strings = docs[0].vocab.strings
        rows = cache.rows(hashes, lambda _, key: strings[key])
        return cls(starts, rows, cache.traits, offsets.view(np.int64), has_space != 0, pos, tags, entity)

    @classmethod
    def from_words(cls, phrases: Sequence[Sequence[str]], cache: TraitCache) -> "Batch":
        """Like untagged docs of these words, without the cost of making docs."""
        texts = [""]
        for words in phrases:
            texts += words
            texts.append("")
        starts = list(accumulate([len(words) + 1 for words in phrases], initial=1))
        rows, blank = cache.rows_of_texts(texts), np.zeros(len(texts), np.uint64)
        return cls(starts, rows, cache.traits, blank, np.ones(len(texts), bool), blank, blank, blank)

    def add_lemmas(self, docs: Sequence[Doc], cache: TraitCache) -> None:
        """A token with no lemma gets the empty row."""
        hashes = np.zeros(len(self.rows), np.uint64)
        hashes[self.rows != 0] = np.concatenate([doc.to_array(LEMMA) for doc in docs])
        if np.count_nonzero(hashes):
            self.lemma_rows = cache.rows(hashes, lambda _, key: docs[0].vocab.strings[key])

    def doc_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    @cached_property
    def context(self) -> Context:
        return Context(self.traits.vector.take(self.rows), self.tags, self.starts)

    def find_phrases(self, matcher: PhraseMatcher) -> Matches:
        """By their words, with any hyphens, possessives and line breaks between."""
        kept = (self.flags & LINK == 0).nonzero()[0]
        found = matcher.find(self.traits.term.take(self.rows.take(kept)))
        return found if found is NO_MATCHES else Matches(kept[found.starts], kept[found.ends - 1] + 1, found.phrases)

    def dictionary_phrases(self) -> Matches:
        """With no overlaps. Each one's number is its form."""
        found = self.find_phrases(dictionary().phrase_matcher)
        if found is NO_MATCHES:
            return found
        is_hyphenated = (self.flags[found.starts + 1] & self.flags[found.ends - 2] & HYPHEN != 0).view(np.uint8)
        found = found._replace(phrases=dictionary().phrase_forms[found.phrases, is_hyphenated])
        return found.where(found.phrases > 0).without_overlaps()
