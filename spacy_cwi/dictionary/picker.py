"""Which reading of a form a text means: a softmax over a dozen weighted pieces of evidence."""

from functools import cache
from typing import NamedTuple

import numpy as np
import srsly

from ..lang.phrases import ranges
from ..lang.table import DATA
from .context import CLASS_OF_TAG, TAG_CLASSES, Context, field_chances
from .entries import PENN_TAGS, dictionary
from .vectors import unit_rows

PICKER_WEIGHTS = DATA / "picker.json"
_CUE_REACH = 5
# The length of about two words' vectors. A window with so few says less.
_DAMPING = 400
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
    #: For each reading its place, and for each place its first reading.
    places: np.ndarray
    firsts: np.ndarray

    def chance_of(self, chosen: np.ndarray) -> np.ndarray:
        """For each place, that of its chosen readings together."""
        return np.add.reduceat(self.chances * chosen, self.firsts)

    def likeliest(self, chosen: np.ndarray) -> np.ndarray:
        """For each place, the likeliest of its chosen readings."""
        chances = self.chances * chosen
        tops = (chances == np.maximum.reduceat(chances, self.firsts).take(self.places)).nonzero()[0]
        return self.readings[tops[tops.searchsorted(self.firsts)]]


class Picker:
    def __init__(self, weights: Weights) -> None:
        self.weights, words = weights, dictionary()
        of_entries = weights.level * words.levels + weights.in_a_field * (words.fields > 0)
        of_entries += weights.literal * words.is_literal
        self._priors = (weights.share * words.log_shares + of_entries[words.entries]).astype(np.float32)
        self._topic_weights = np.array([weights.near_topic, weights.middle_topic, weights.wide_topic], np.float32) / 127
        self._by_tagger = weights.same_pos * _IS_SAME_POS + weights.same_tag * np.eye(len(TAG_CLASSES))
        self._by_tagger[0] = 0

    def pick(self, context: Context, starts: np.ndarray, ends: np.ndarray, forms: np.ndarray) -> Picks:
        """For one or more ranges of tokens, each with a form that the dictionary has."""
        counts = dictionary().reading_counts.take(forms)
        readings, places = ranges(dictionary().first_readings.take(forms), counts), np.arange(len(forms)).repeat(counts)
        odds = np.exp(self.log_odds(context, starts, ends, readings, places), dtype=float)
        firsts = counts.cumsum() - counts
        return Picks(readings, odds / np.add.reduceat(odds, firsts).take(places), places, firsts)

    def log_odds(
        self, context: Context, starts: np.ndarray, ends: np.ndarray, readings: np.ndarray, places: np.ndarray
    ) -> np.ndarray:
        words, entries = dictionary(), dictionary().entries.take(readings)
        topics = unit_rows(context.topics(starts, ends), _DAMPING)
        topic = np.einsum("w,wij->ij", self._topic_weights, topics)
        odds = np.einsum("ij,ij->i", words.vectors.take(entries, axis=0).astype(np.float32), topic.take(places, axis=0))

        in_field = field_chances(topics[-1])
        in_field[:, 0] = 0
        odds += self.weights.field * in_field[places, words.fields.take(entries)]

        nearby = context.nearby_cue_keys(starts, ends, _CUE_REACH).take(places, axis=1)
        # With the readings along the last axis, NumPy compares many at once.
        is_cue = (words.cues.take(entries, axis=0).T.copy()[:, None] == nearby).any(axis=0).view(np.uint8)
        odds += np.float32(self.weights.nearby_cue) * is_cue.sum(axis=0, dtype=np.uint8)
        odds += np.float32(self.weights.adjacent_cue) * (is_cue[0] + is_cue[1])

        odds += self.tag_odds(context, starts, ends)[places, _CLASS_OF_READING.take(words.tags.take(readings))]
        return odds + self._priors.take(readings)

    def tag_odds(self, context: Context, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """For each range, the log-odds of each tag class, from its neighbours and from any tagger."""
        odds, tagged = context.tag_odds(starts, ends), context.tagged_classes(starts, ends)
        if not np.count_nonzero(tagged):
            return np.float32(self.weights.neighbours) * odds
        trust = (self.weights.neighbours + self.weights.neighbours_if_tagged * (tagged > 0)).astype(np.float32)
        return trust[:, None] * odds + self._by_tagger[tagged].astype(np.float32)


@cache
def picker() -> Picker:
    return Picker(Weights(**srsly.read_json(PICKER_WEIGHTS)))
