"""The level of an English sentence or text, from figures that every genre has. docs/model-card.md has the method."""

from functools import cache
from typing import NamedTuple

import numpy as np
import srsly

from ..lang.table import DATA, LEVELS, STEPS
from .batch import Batch
from .traits import FULL_STOP, MINOR, SCORED, WORD

TEXT_LEVEL = DATA / "text_level.json"
# Text with no full stops, such as a transcript, is cut into sentences of this many words.
_LONGEST_SENTENCE = 60
_LONG_WORD, _LONGEST_COUNTED = 8, 15
# Distinct words are counted in stretches, so that a book is no harder than its pages.
_WORDS_IN_A_STRETCH = 150
_SENTENCES_IN_A_TEXT = 5


class Figures(NamedTuple):
    #: A row for each sentence. Every column grows with difficulty, and the first counts long words.
    sentences: np.ndarray
    words: np.ndarray
    #: The mean level of the distinct words.
    variety: float


def figures_of(batch: Batch, is_name: np.ndarray) -> Figures:
    """The batch must hold a word. Words are at the level of their commonest sense, so no backend has a say."""
    at = (batch.flag_array & WORD).nonzero()[0]
    rows, flags, is_name = batch.rows[at], batch.flag_array[at], is_name[at]
    starts = _sentence_starts((batch.flag_array & FULL_STOP != 0).cumsum()[at])
    sizes = np.diff(starts, append=len(at))
    is_word, is_content = ~is_name, ~is_name & (flags & (MINOR | SCORED) == SCORED)
    grades = batch.traits.grade[rows] * (is_word * (len(LEVELS) / STEPS))
    lengths = np.minimum(batch.traits.length[rows], _LONGEST_COUNTED)
    columns = [is_word, is_content, grades * is_content, grades**2, lengths * is_word, lengths * is_name]
    columns += [(lengths >= _LONG_WORD) & is_word, grades >= LEVELS.index("B2"), grades >= LEVELS.index("C2")]
    sums = np.add.reduceat(np.array(columns, float), starts, axis=1)
    words, content, content_grades, squares, letters, name_letters, long_words, from_b2, from_c2 = sums
    # Each sentence's grades in rising order, so that its hardest words come last.
    floors = (np.arange(len(starts)) * 2.0 * len(LEVELS)).repeat(sizes)
    rising = np.sort(grades + floors) - floors
    hardest = [rising[np.maximum(starts + sizes - rank, starts)] * (sizes >= rank) for rank in (1, 2, 3)]
    amounts = np.log1p([long_words, words, squares, letters, name_letters])
    shares = np.array([squares, letters, from_b2, from_c2]) / np.maximum(words, 1)
    sentences = np.vstack([amounts, shares, content_grades / np.maximum(content, 1), *hardest]).T
    stretches = is_word.cumsum() // _WORDS_IN_A_STRETCH
    _, firsts = np.unique((stretches << 32 | rows)[is_word], return_index=True)
    return Figures(sentences, sizes, float(grades[is_word][firsts].sum() / max(len(firsts), 1)))


def _sentence_starts(stops_before: np.ndarray) -> np.ndarray:
    positions = np.arange(len(stops_before))
    return ((positions - stops_before.searchsorted(stops_before)) % _LONGEST_SENTENCE == 0).nonzero()[0]


class TextLevelModel(NamedTuple):
    """Two linear models. Teachers grade a whole text on a wider scale than they grade its sentences."""

    #: Each ends with its bias.
    sentence_weights: np.ndarray
    text_weights: np.ndarray
    #: The text model's raw values at the levels 1, 1.5, 2.5, 3.5, 4.5, 5.5 and 6.
    knots: np.ndarray

    def text_features(self, figures: Figures) -> np.ndarray:
        """First the mean level of the sentences, each weighed by its words."""
        means = figures.words @ figures.sentences / figures.words.sum()
        return np.array([means @ self.sentence_weights[:-1] + self.sentence_weights[-1], means[0], figures.variety])

    def level(self, figures: Figures) -> float:
        features = self.text_features(figures)
        raw = features @ self.text_weights[:-1] + self.text_weights[-1]
        as_text = np.interp(raw, self.knots, [1, *np.arange(1.5, len(LEVELS)), len(LEVELS)])
        text_share = min((len(figures.words) - 1) / (_SENTENCES_IN_A_TEXT - 1), 1)
        return float(min(max(text_share * as_text + (1 - text_share) * features[0], 1), len(LEVELS)))


@cache
def text_level_model() -> TextLevelModel:
    return TextLevelModel(**{name: np.array(values) for name, values in srsly.read_json(TEXT_LEVEL).items()})
