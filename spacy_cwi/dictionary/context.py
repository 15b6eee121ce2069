"""What the words around a place say about its topic, its field and its part of speech."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from ..lang.table import DATA
from .vectors import LINE_BREAK, SIZE, word_vectors

CONTEXT_MODELS = DATA / "context.npz"
#: Content words on each side. The widest must stay under 128: see `_running_sums`.
WINDOWS = np.array([3, 12, 80])
#: Tags that neighbours tell apart. Any other is in the last class, and class 0 is for an untagged token.
TAG_CLASSES = ("", "NN NNS NNP NNPS", "VB VBP VBZ", "VBD", "VBN", "VBG", "JJ JJR JJS", "RB RBR RBS", "IN")
CLASS_OF_TAG = {"": 0} | {tag: number for number, tags in enumerate(TAG_CLASSES) for tag in tags.split()}
LEAST_CONTENT_WEIGHT = 64

_CLASS_OF_HASH = {get_string_id(tag): number for tag, number in CLASS_OF_TAG.items()}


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


@cache
def _line_break() -> int:
    return int(word_vectors().rows_of([LINE_BREAK])[0])


@cache
def _packed_vectors() -> np.ndarray:
    return (word_vectors().weighted.view(np.uint8) ^ 128).astype(np.uint16).view(np.uint64)


def field_chances(topics: np.ndarray) -> np.ndarray:
    """A row of chances for each unit vector."""
    models = context_models()
    odds = np.exp(np.einsum("ij,kj->ik", topics, models.field_weights) + models.field_biases)
    return odds / odds.sum(axis=1, keepdims=True)


class Context:
    """Several docs as one row of tokens, with a gap before and after each. No answer depends on another doc."""

    def __init__(self, words: np.ndarray, tags: np.ndarray, doc_starts: Sequence[int]) -> None:
        #: Each token's row in the word vectors, and the hash of its Penn tag.
        self.words, self.tags = words, tags
        self._doc_starts = doc_starts
        self._has_line_breaks = bool(np.count_nonzero(words == _line_break()))

    def topics(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """By window and place, the sum of the vectors around a range of tokens, without its own."""
        (before, sums), (opening, closing) = self._running_sums, self._gaps_around(starts)
        left, right = before[starts], before[ends]
        first = np.maximum(left - WINDOWS[:, None], before[opening])
        last = np.minimum(right + WINDOWS[:, None], before[closing])
        packed = sums.take(last, axis=0)
        packed -= sums.take(first, axis=0)
        packed -= sums.take(right, axis=0) - sums.take(left, axis=0)
        raised = (last - first - right + left).astype(np.uint16) << 7
        return (packed.view(np.uint16) - raised[..., None]).view(np.int16)

    def whole_topic(self, doc: int) -> tuple[np.ndarray, int]:
        """The sum of a doc's vectors, and its number of content words."""
        words = self.words[self._doc_starts[doc] : self._doc_starts[doc + 1]]
        content = words[word_vectors().weights[words] >= LEAST_CONTENT_WEIGHT]
        return word_vectors().weighted.take(content, axis=0).sum(axis=0, dtype=np.int32), len(content)

    def nearby_cue_keys(self, starts: np.ndarray, ends: np.ndarray, reach: int) -> np.ndarray:
        """A row for each neighbour, the nearest two first. At a doc's edge its gap is repeated."""
        (opening, closing), steps = self._gaps_around(starts), np.arange(reach)[:, None]
        places = np.empty((2 * reach, len(starts)), np.intp)
        places[::2] = np.maximum(starts - 1 - steps, opening)
        places[1::2] = np.minimum(ends + steps, closing)
        return word_vectors().cue_keys.take(self.words.take(places))

    def neighbour_classes(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Of the tokens two before, before and after, with line breaks passed over."""
        second, before, after = starts - 2, starts - 1, ends
        if self._has_line_breaks:
            before = before - (self.words[before] == _line_break())
            second, after = (
                before - 1 - (self.words[before - 1] == _line_break()),
                ends + (self.words[ends] == _line_break()),
            )
        second = np.maximum(second, self._gaps_around(starts)[0])
        return context_models().word_classes.take(self.words.take([second, before, after]))

    def tag_odds(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """For each range, the log-odds that its neighbours give each tag class."""
        tables, classes = context_models().neighbour_odds, self.neighbour_classes(starts, ends)
        return (
            tables[0].take(classes[0], axis=0) + tables[1].take(classes[1], axis=0) + tables[2].take(classes[2], axis=0)
        )

    def tagged_classes(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """What a tagger said of each range that is one token, or 0."""
        tags = self.tags[starts]
        if not np.count_nonzero(tags):
            return np.zeros(len(tags), np.intp)
        other = len(TAG_CLASSES) - 1
        return np.array([_CLASS_OF_HASH.get(tag, other) for tag in tags.tolist()], np.intp) * (ends - starts == 1)

    def _gaps_around(self, starts: np.ndarray) -> tuple[np.ndarray | int, np.ndarray | int]:
        """The gaps before and after the doc of each place."""
        if len(self._doc_starts) == 2:
            return 0, len(self.words) - 1
        gaps = np.array(self._doc_starts) - 1
        docs = gaps.searchsorted(starts)
        return gaps[docs - 1], gaps[docs]

    @cached_property
    def _running_sums(self) -> tuple[np.ndarray, np.ndarray]:
        """For each token the number of content words before it, and for each such number the sum of their vectors.

        Sums are whole numbers, so that a window's is exact wherever it lies in the batch. Each 64-bit number holds
        four dimensions, raised by 128, which makes them four times as fast. Overflow cancels out in a difference, so
        long as the window's own sums fit in 16 bits.
        """
        is_content = word_vectors().weights.take(self.words) >= LEAST_CONTENT_WEIGHT
        content = self.words[is_content]
        sums = np.zeros((len(content) + 1, SIZE // 4), np.uint64)
        _packed_vectors().take(content, axis=0).cumsum(axis=0, out=sums[1:])
        return is_content.cumsum() - is_content, sums
