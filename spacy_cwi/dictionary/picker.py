"""Which reading of a form a text means: a softmax over a dozen weighted pieces of evidence."""

from functools import cache
from typing import NamedTuple

import numpy as np
import srsly

from ..lang.table import DATA
from .context import CLASS_OF_TAG, CUE_REACH, TAG_CLASSES, Context, field_chances
from .entries import FIELDS, PENN_TAGS, dictionary

PICKER_WEIGHTS = DATA / "picker.json"
# The squared length of about two words' vectors. A window with so few says less.
_DAMPING = np.array(400**2, np.float32)
_CLASS_OF_READING = np.array([CLASS_OF_TAG[tag] for tag in PENN_TAGS])
_POS_OF_CLASS = np.array([tags[:1] for tags in TAG_CLASSES])
_IS_SAME_POS = _POS_OF_CLASS[:, None] == _POS_OF_CLASS


class Weights(NamedTuple):
    #: Of the reading alone: the logarithm of its share of uses, its level, and whether it is a field's or literal.
    share: float
    level: float
    in_a_field: float
    literal: float
    #: The cosine between the sense's vector and each window's.
    near_topic: float
    middle_topic: float
    wide_topic: float
    #: The chance that the widest window is in the sense's field.
    field: float
    #: A cue next to the word, and each within five tokens.
    adjacent_cue: float
    nearby_cue: float
    #: What the neighbours say of its tag, and a tagger's agreement with its tag and its part of speech.
    neighbours: float
    same_tag: float
    same_pos: float
    #: Added to `neighbours` where there is a tagger, which has seen them already.
    neighbours_if_tagged: float


class Picks(NamedTuple):
    """Every reading of each place, end to end."""

    readings: np.ndarray
    chances: np.ndarray
    #: For each place, its first reading and the end of its last.
    firsts: np.ndarray
    ends: np.ndarray

    def chance_of(self, chosen: np.ndarray) -> np.ndarray:
        """For each place, that of its chosen readings together."""
        return np.add.reduceat(self.chances * chosen, self.firsts)

    def at(self, place: int) -> list[tuple[int, float]]:
        """Its readings, each with its chance."""
        own = slice(self.firsts.item(place), self.ends.item(place))
        return list(zip(self.readings[own].tolist(), self.chances[own].tolist(), strict=True))


class Picker:
    """A short doc pays for each NumPy call, so there are few.

    Matrices are multiplied as stacks, one for each place or reading: BLAS rounds a row of one large product differently
    by what else is in the batch, and starts threads that then spin.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights, words = weights, dictionary()
        of_entries = weights.level * words.levels + weights.in_a_field * (words.fields > 0)
        of_entries += weights.literal * words.is_literal
        self._priors = (weights.share * words.log_shares + of_entries[words.entries]).astype(np.float32)
        self._counts, self._ends = words.reading_counts, words.first_readings + words.reading_counts
        self._marks, self._cues = _marks_of_readings(), words.cues.take(words.entries, 0)

        #: Mix the windows into a topic, and into the widest alone.
        topic_weights = np.array([weights.near_topic, weights.middle_topic, weights.wide_topic]) / 127
        self._mixes = np.array([topic_weights, [0, 0, 1]], np.float32)
        self._field_weight, self._neighbour_weight = (
            np.array(w, np.float32) for w in (weights.field, weights.neighbours)
        )
        by_place = weights.nearby_cue + weights.adjacent_cue * np.isin(np.arange(-CUE_REACH, CUE_REACH), (-1, 0))
        # In whole steps, so that their sum is the same in any order.
        self._cue_weights = (np.rint(by_place * 2**18) / 2**18).astype(np.float32)
        self._by_tagger = weights.same_pos * _IS_SAME_POS + weights.same_tag * np.eye(len(TAG_CLASSES))
        self._by_tagger[0] = 0

    def pick(self, context: Context, forms: np.ndarray) -> Picks:
        """For one or more places, each with a form that the dictionary has."""
        counts = self._counts[forms]
        ends = np.add.accumulate(counts)
        readings = (self._ends[forms] - ends).repeat(counts)
        readings += np.arange(len(readings))
        odds, firsts = np.exp(self.log_odds(context, readings, counts)), ends - counts
        odds /= np.add.reduceat(odds, firsts).repeat(counts)
        return Picks(readings, odds, firsts, ends)

    def log_odds(self, context: Context, readings: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """`counts` says how many of the readings each place has."""
        windows = context.topics().astype(np.float32)
        lengths = np.sqrt((windows[:, :, None] @ windows[..., None]).reshape(-1, 1, 3) + _DAMPING)
        topics = (self._mixes / lengths) @ windows
        in_field = field_chances(topics[:, 1:])[:, 0] * self._field_weight
        evidence = np.concatenate((topics[:, 0], in_field, self.tag_odds(context)), 1).repeat(counts, 0)
        odds = (evidence[:, None] @ self._marks.take(readings, 0).astype(np.float32)).ravel()

        # With the readings along the last axis, NumPy compares many at once.
        is_cue = self._cues.take(readings, 0).T.copy()[:, None] == context.cue_keys().repeat(counts, 1)
        odds += self._cue_weights.dot(np.logical_or.reduce(is_cue).astype(np.float32))
        odds += self._priors[readings]
        return odds

    def tag_odds(self, context: Context) -> np.ndarray:
        """For each place, the log-odds of each tag class, from its neighbours and from any tagger."""
        odds, tagged = context.tag_odds(), context.tagged_classes()
        if tagged is None:
            return odds * self._neighbour_weight
        trust = (self.weights.neighbours + self.weights.neighbours_if_tagged * (tagged > 0)).astype(np.float32)
        return trust[:, None] * odds + self._by_tagger[tagged].astype(np.float32)


@cache
def _marks_of_readings() -> np.ndarray:
    """For each reading a column: its sense's vector, then a 1 for its field unless general, and for its tag class."""
    words = dictionary()
    in_field = np.diag(np.arange(len(FIELDS)) > 0).take(words.fields, 0)
    no_class = np.zeros((len(words), len(TAG_CLASSES)), bool)
    marks = np.concatenate((words.vectors, in_field, no_class), 1, dtype=np.int8).take(words.entries, 0)
    marks[np.arange(len(marks)), _CLASS_OF_READING[words.tags] - len(TAG_CLASSES)] = 1
    return marks[..., None]


@cache
def picker() -> Picker:
    return Picker(Weights(**srsly.read_json(PICKER_WEIGHTS)))
