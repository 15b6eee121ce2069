"""What the words around a place say about its topic, its field and its part of speech."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from ..lang.table import DATA
from .vectors import LINE_BREAK, word_vectors

CONTEXT_MODELS = DATA / "context.npz"
#: Content words on each side. The widest must stay under 128: see `Context.topics`.
WINDOWS = (3, 12, 80)
#: Tokens on each side that may be cues.
CUE_REACH = 5
#: Tags that neighbours tell apart. Any other is in the last class, and class 0 is for an untagged token.
TAG_CLASSES = ("", "NN NNS NNP NNPS", "VB VBP VBZ", "VBD", "VBN", "VBG", "JJ JJR JJS", "RB RBR RBS", "IN")
CLASS_OF_TAG = {"": 0} | {tag: number for number, tags in enumerate(TAG_CLASSES) for tag in tags.split()}
LEAST_CONTENT_WEIGHT = 64

_CLASS_OF_HASH = {get_string_id(tag): number for tag, number in CLASS_OF_TAG.items()}
# From a place's start and its end: to its neighbours, and to the running sums at its windows' edges and its own.
_TO_NEIGHBOURS = np.arange(-CUE_REACH, CUE_REACH).reshape(2, -1, 1)
_TO_SUMS = np.array([[np.multiply(side, WINDOWS), np.zeros(len(WINDOWS), int)] for side in (-1, 1)])[:, :, None] - 1
_SIGN_BITS = np.full(4, 1 << 15, np.uint16).view(np.int64).reshape(())


class ContextModels(NamedTuple):
    #: For each row of the word vectors: a common word's own class, or that of its usual tag.
    word_classes: np.ndarray
    #: By place (two before, before, after), word class and tag class: how much that neighbour adds to the log-odds.
    neighbour_odds: np.ndarray
    #: By field, for a unit vector of a text, and the biases.
    field_weights: np.ndarray
    field_biases: np.ndarray


@cache
def context_models() -> ContextModels:
    with np.load(CONTEXT_MODELS) as arrays:
        return ContextModels(**arrays)


class _Tables:
    """The vectors and models, laid out for the fewest lookups."""

    def __init__(self) -> None:
        vectors, models = word_vectors(), context_models()
        self.is_content = vectors.weights >= LEAST_CONTENT_WEIGHT
        # Four dimensions in each number: a negative one borrows from the next.
        self.packed = vectors.weighted(slice(None)).view(np.int64)
        self.packed ^= _SIGN_BITS
        self.packed -= _SIGN_BITS
        self.cue_keys, self.word_classes = vectors.cue_keys, models.word_classes.astype(np.intp)
        self.line_break = vectors.rows_of([LINE_BREAK]).reshape(())
        self.neighbour_odds = tuple(models.neighbour_odds)


_tables = cache(_Tables)


def whole_topic(words: np.ndarray) -> tuple[np.ndarray, int]:
    """The sum of the content words' vectors, and their number."""
    content = words[_tables().is_content.take(words)]
    return word_vectors().weighted(content).sum(axis=0, dtype=np.int32), len(content)


def field_chances(topics: np.ndarray) -> np.ndarray:
    """A row of chances for each unit vector."""
    models = context_models()
    odds = np.exp(topics @ models.field_weights.T + models.field_biases)
    odds /= np.add.reduce(odds, -1, keepdims=True)
    return odds


class Context:
    """Some places, each a range in a row of tokens that has a gap around each doc. No answer depends on another doc."""

    def __init__(
        self, words: np.ndarray, tags: np.ndarray | None, doc_starts: Sequence[int], edges: np.ndarray
    ) -> None:
        """`words` has each token's row in the word vectors, and `tags` the hash of its Penn tag.

        `edges` has a row of starts and a row of ends.
        """
        self._words, self._tags, self._tables, self._edges = words, tags, _tables(), edges[:, None]
        #: Before and after the doc of each place. A lone doc's are the ends of the row, where `take` clips.
        self._gaps = None
        at = self._edges + _TO_NEIGHBOURS
        if len(doc_starts) > 2:
            gaps = np.array(doc_starts) - 1
            self._gaps = gaps.take(gaps.searchsorted(edges[0]) - [[1], [0]])
            at = at.clip(*self._gaps)
        #: A row for each token within reach, left to right. At a doc's edge its gap is repeated.
        self._neighbours = words.take(at, mode="clip").reshape(2 * CUE_REACH, -1)

    def topics(self) -> np.ndarray:
        """By place and window, the sum of the vectors around it, without its own.

        Running sums are whole numbers, so a window's is exact wherever it lies in the batch. Their overflow cancels
        out in a difference, so long as the window's own sums fit in 16 bits.
        """
        is_content = self._tables.is_content[self._words]
        # The first gap gives the running sums a start.
        is_content[0] = True
        content = is_content.nonzero()[0]
        sums = np.add.accumulate(self._tables.packed.take(self._words[content], 0))
        at = content.searchsorted(self._edges)[..., None] + _TO_SUMS
        if self._gaps is not None:
            at = at.clip(*content.searchsorted(self._gaps)[..., None] - 1)
        at_edges = sums.take(at, 0, mode="clip")
        between = at_edges[1] - at_edges[0]
        windows = between[0] - between[1]
        # This pays back what was borrowed.
        windows += _SIGN_BITS
        windows ^= _SIGN_BITS
        return windows.view(np.int16)

    def cue_keys(self) -> np.ndarray:
        """A row for each token within reach, left to right."""
        return self._tables.cue_keys[self._neighbours]

    def tag_odds(self) -> np.ndarray:
        """For each place, the log-odds that the tokens two before, before and after give each tag class."""
        tables = self._tables
        nearest = self._neighbours[CUE_REACH - 2 : CUE_REACH + 1]
        if np.count_nonzero(nearest == tables.line_break):
            nearest = self._nearest_across_lines()
        classes, (second, before, after) = tables.word_classes[nearest], tables.neighbour_odds
        return second.take(classes[0], 0) + before.take(classes[1], 0) + after.take(classes[2], 0)

    def _nearest_across_lines(self) -> np.ndarray:
        near, line_break = self._neighbours[CUE_REACH - 4 : CUE_REACH + 2].copy(), self._tables.line_break
        near[1:4] = np.where(near[3] == line_break, near[:3], near[1:4])
        near[2:5:2] = np.where(near[2:5:2] == line_break, near[1::4], near[2:5:2])
        return near[2:5]

    def tagged_classes(self) -> np.ndarray | None:
        """What a tagger said of each place that is one token, or 0. None with no tagger."""
        if self._tags is None:
            return None
        (starts,), (ends,) = self._edges
        other = len(TAG_CLASSES) - 1
        return np.array([_CLASS_OF_HASH.get(tag, other) for tag in self._tags[starts].tolist()]) * (ends - starts == 1)
