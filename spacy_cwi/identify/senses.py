"""Making scores and levels follow the dictionary: its phrases, and the senses of single words."""

from collections.abc import Sequence
from operator import itemgetter

import numpy as np

from ..backends.base import Backend
from ..dictionary.entries import STYLES, dictionary
from ..dictionary.picker import picker
from ..lang.phrases import Match
from .batch import Batch
from .traits import LINK, MINOR, SCORED

#: A word keeps the score of its commonest sense unless other senses together are this likely.
SURE_OF_RARE_SENSE = 0.7
SURE_OF_PHRASE = 0.5
# Context almost never lifts senses with less than this share of uses to SURE_OF_RARE_SENSE.
_LEAST_SHARE_PICKED = 0.025
_CHANCE = itemgetter(1)
# NumPy is quicker with arrays than with Python numbers.
_ONE, _SURE = np.array(1), np.array(SURE_OF_RARE_SENSE, np.float32)


class SenseRater:
    def __init__(self, backend: Backend) -> None:
        words = dictionary()
        by_level = np.array([0, *backend.idiom_scores()])
        by_style = np.array([backend.style_scores().get(style, 0) for style in STYLES])
        of_style, commonest = by_style[words.styles], words.commonest(np.arange(len(words.reading_counts)))
        self._scores = np.maximum(by_level[words.levels], of_style)
        self._is_phrase = ~words.is_literal & (~words.is_loose | (of_style > 0))
        self._phrase_scores = np.where(words.is_loose, of_style, self._scores)
        self._usual_phrases, self._is_doubtful = commonest * self._is_phrase[commonest], words.reading_counts > 1

        ranks = np.sort(by_style).searchsorted(by_style).astype(np.int8)[words.styles]
        by_style_change = np.sign(ranks[words.entries] - ranks[commonest].repeat(words.reading_counts))
        #: For each reading, whether it raises or lowers the word's score.
        self._directions = np.where(by_style_change, by_style_change, words.shifts) * backend.follows_senses
        self._moves = (self._directions != 0).astype(np.float32)
        shares, firsts = np.exp(words.log_shares, dtype=float), words.first_readings[1:]
        moving = np.add.reduceat(shares * self._moves, firsts) / np.add.reduceat(shares, firsts)
        self._needs_picking = np.append(False, moving > _LEAST_SHARE_PICKED)

    def rate(
        self, batch: Batch, scores: np.ndarray, levels: np.ndarray, names: set[int], *, in_context: bool
    ) -> list[Match[int]]:
        """Change the scores and levels in place, and return the phrases. Out of context, the commonest sense counts."""
        phrases, doubtful = [], []
        for start, end, form in batch.dictionary_phrases():
            # "Supreme Court" is a name, but a term may start with one: "Down syndrome".
            if end - 1 in names:
                continue
            if in_context and self._is_doubtful.item(form):
                doubtful.append((start, end, form))
            elif entry := self._usual_phrases.item(form):
                phrases.append((start, end, entry))
        if in_context:
            phrases += self._pick(batch, scores, levels, names, doubtful)
        for phrase in phrases:
            self._raise_phrase(batch.flags, phrase, scores.data, levels.data)
        return phrases

    def _pick(
        self, batch: Batch, scores: np.ndarray, levels: np.ndarray, names: set[int], phrases: list[Match[int]]
    ) -> list[Match[int]]:
        """Move the words that have a rare sense here, and return the phrases that are meant, each with its entry."""
        forms = batch.traits.form[batch.rows]
        starts = self._needs_picking[forms].nonzero()[0]
        places = np.array((starts, starts + _ONE, forms[starts]))
        if phrases:
            places = np.concatenate((places, np.array(phrases).T), 1)
        elif not len(starts):
            return []
        picks = picker().pick(batch.around(places[:2]), places[2])
        for place in (picks.chance_of(self._moves[picks.readings]) >= _SURE).nonzero()[0].tolist():
            if place < len(starts) and (at := starts.item(place)) not in names and scores.item(at):
                self._move_word(at, picks.at(place), scores, levels)
        return [
            (start, end, entry)
            for place, (start, end, _) in enumerate(phrases, len(starts))
            if (entry := _meant_phrase(picks.at(place))) and self._is_phrase.item(entry)
        ]

    def _move_word(self, at: int, picked: list[tuple[int, float]], scores: np.ndarray, levels: np.ndarray) -> None:
        words = dictionary()
        for direction, further in ((1, max), (-1, min)):
            moving = [pair for pair in picked if self._directions.item(pair[0]) == direction]
            if (reading := _likeliest(moving, SURE_OF_RARE_SENSE)) is not None:
                entry = words.entries.item(reading)
                scores[at] = further(scores.item(at), self._scores.item(entry))
                if words.shifts.item(reading):
                    levels[at] = words.levels.item(entry)
                return

    def _raise_phrase(self, flags: Sequence[int], phrase: Match[int], scores: memoryview, levels: memoryview) -> None:
        (start, end, entry), words = phrase, dictionary()
        score, level = self._phrase_scores.item(entry), 0 if words.is_loose.item(entry) else words.levels.item(entry)
        is_all_minor = True
        for at in range(start, end):
            if flags[at] & (LINK | SCORED) == SCORED:
                scores[at] = max(scores[at], score)
                # "The" stays A1 in any idiom. One made only of such words has its level on the first.
                if not flags[at] & MINOR:
                    levels[at], is_all_minor = max(levels[at], level), False
        if is_all_minor:
            levels[start] = max(levels[start], level)


def _meant_phrase(picked: list[tuple[int, float]]) -> int:
    """The likeliest entry as a phrase, or 0 if its words are more likely meant one by one."""
    words = dictionary()
    as_phrase = [pair for pair in picked if not words.is_literal.item(words.entries.item(pair[0]))]
    reading = _likeliest(as_phrase, SURE_OF_PHRASE)
    return 0 if reading is None else words.entries.item(reading)


def _likeliest(picked: list[tuple[int, float]], least_chance: float) -> int | None:
    """The likeliest of the readings, if together they have that chance."""
    return max(picked, key=_CHANCE)[0] if sum(map(_CHANCE, picked)) >= least_chance else None
