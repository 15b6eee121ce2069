"""Making scores and levels follow the dictionary: its phrases, and the senses of single words."""

import numpy as np

from ..backends.base import Backend
from ..dictionary.entries import STYLES, dictionary
from ..dictionary.picker import Picks, picker
from ..lang.phrases import NO_MATCHES, Matches
from .batch import Batch
from .traits import LINK, MINOR, SCORED

#: A word keeps the score of its commonest sense unless other senses together are this likely.
SURE_OF_RARE_SENSE = 0.7
SURE_OF_PHRASE = 0.5
# Context almost never lifts senses with less than this share of uses to SURE_OF_RARE_SENSE.
_LEAST_SHARE_PICKED = 0.025


class SenseRater:
    def __init__(self, backend: Backend) -> None:
        words = dictionary()
        by_level = np.array([0, *backend.idiom_scores()])
        by_style = np.array([backend.style_scores().get(style, 0) for style in STYLES])
        self._scores = np.maximum(by_level[words.levels], by_style[words.styles])
        self._is_phrase = ~words.is_literal & (~words.is_loose | (by_style[words.styles] > 0))
        self._phrase_scores = np.where(words.is_loose, by_style[words.styles], self._scores)

        of_reading = words.entries
        of_commonest = of_reading[words.first_readings.repeat(words.reading_counts)]
        by_style_change = np.sign(by_style[words.styles[of_reading]] - by_style[words.styles[of_commonest]])
        #: For each reading, whether it raises or lowers the word's score.
        self._directions = np.where(by_style_change, by_style_change, words.shifts) * backend.follows_senses
        moving = np.append(0, np.cumsum(np.exp(words.log_shares, dtype=float) * (self._directions != 0)))
        every = np.append(0, np.cumsum(np.exp(words.log_shares, dtype=float)))
        firsts, ends = words.first_readings, words.first_readings + words.reading_counts
        self._needs_picking = moving[ends] - moving[firsts] > _LEAST_SHARE_PICKED * (every[ends] - every[firsts])

    def rate(
        self, batch: Batch, scores: np.ndarray, levels: np.ndarray, names: np.ndarray, *, in_context: bool
    ) -> Matches:
        """Change the scores and levels in place, and return the phrases. Out of context, the commonest sense counts."""
        words = dictionary()
        phrases = batch.dictionary_phrases()
        phrase_forms = phrases.phrases
        entries = words.commonest(phrase_forms) if len(phrase_forms) else phrase_forms
        if in_context:
            forms = batch.traits.form.take(batch.rows)
            forms[names] = 0
            at = (self._needs_picking.take(forms) & (scores > 0)).nonzero()[0]
            doubtful = (words.reading_counts.take(phrase_forms) > 1).nonzero()[0]
            if len(at) or len(doubtful):
                asked = at, at + 1, forms[at]
                if len(doubtful):
                    starts, ends, asked_forms = np.hstack([asked, np.array(phrases)[:, doubtful]])
                    asked = starts, ends, asked_forms
                picks = picker().pick(batch.context, *asked)
                self._move_words(picks, at, scores, levels)
                if len(doubtful):
                    entries[doubtful] = meant_phrases(picks)[len(at) :]
        if not len(entries):
            return NO_MATCHES
        # "Supreme Court" is a name, but a term may start with one: "Down syndrome".
        is_name = np.zeros(len(scores), bool)
        is_name[names] = True
        is_meant = self._is_phrase.take(entries) & (entries > 0) & ~is_name[phrases.ends - 1]
        if not np.count_nonzero(is_meant):
            return NO_MATCHES
        phrases = phrases.where(is_meant)
        self._raise_phrases(batch, phrases, entries[is_meant], scores, levels)
        return phrases

    def _move_words(self, picks: Picks, at: np.ndarray, scores: np.ndarray, levels: np.ndarray) -> None:
        words, directions = dictionary(), self._directions.take(picks.readings)
        if picks.chance_of(directions != 0).max() < SURE_OF_RARE_SENSE:
            return
        for direction, further in ((1, np.maximum), (-1, np.minimum)):
            is_moving = directions == direction
            moved = (picks.chance_of(is_moving)[: len(at)] >= SURE_OF_RARE_SENSE).nonzero()[0]
            if len(moved):
                readings, positions = picks.likeliest(is_moving)[moved], at[moved]
                entries = words.entries[readings]
                scores[positions] = further(scores[positions], self._scores[entries])
                levels[positions] = np.where(words.shifts[readings], words.levels[entries], levels[positions])

    def _raise_phrases(
        self, batch: Batch, phrases: Matches, entries: np.ndarray, scores: np.ndarray, levels: np.ndarray
    ) -> None:
        positions, lengths = phrases.positions(), phrases.ends - phrases.starts
        flags, of_token = batch.flags.take(positions), entries.repeat(lengths)
        is_word = flags & (LINK | SCORED) == SCORED
        scores[positions] = np.maximum(scores[positions], self._phrase_scores[of_token] * is_word)
        # "The" stays A1 in any idiom. One made only of such words has its level on the first.
        carries_level, firsts = is_word & (flags & MINOR == 0), lengths.cumsum() - lengths
        carries_level[firsts] |= ~np.logical_or.reduceat(carries_level, firsts)
        carries_level &= ~dictionary().is_loose[of_token]
        levels[positions] = np.maximum(levels[positions], dictionary().levels[of_token] * carries_level)


def meant_phrases(picks: Picks) -> np.ndarray:
    """For each place its likeliest entry as a phrase, or 0 if its words are more likely meant one by one."""
    words = dictionary()
    is_phrase = ~words.is_literal.take(words.entries.take(picks.readings))
    return words.entries[picks.likeliest(is_phrase)] * (picks.chance_of(is_phrase) >= SURE_OF_PHRASE)
