"""Telling names from vocabulary.

A capital marks a name only where an ordinary word would have none. At the start of a sentence, in a title, in capitals
throughout and on a German noun it says nothing. Contracts and leaflets also capitalise their terms, and that misleads
taggers. There the word table decides.
"""

from functools import cached_property

import numpy as np
from spacy.parts_of_speech import PROPN
from spacy.strings import get_string_id

from ..lang import Lang
from ..lang.table import Usage
from .batch import Batch
from .traits import (
    BEFORE_NAME,
    BOUNDARY,
    CAMEL_CASE,
    CAPITALS,
    HYPHEN,
    INITIALS,
    LEADS_ON,
    MINOR,
    NOT_LOWER,
    RUNNING,
    TERM_OF_ART,
    TITLE_CASE,
    WORD,
)

_NAME_LABELS = "PERSON PER NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE MISC"
_NAME_ENTITIES = np.array([get_string_id(label) for label in _NAME_LABELS.split()], np.uint64)
# Plain integers, which NumPy compares faster than members of an enum.
_UNKNOWN, _ONLY_WORD, _WORD_OR_NAME, _NAME = map(int, (Usage.UNKNOWN, Usage.WORD, Usage.WORD_OR_NAME, Usage.NAME))


def find_names(batch: Batch, lang: Lang) -> np.ndarray:
    """The positions of the tokens that are names."""
    at = _worth_a_look(batch)
    if not len(at):
        return at
    tokens = _Candidates(batch, at, lang)
    has_title = tokens.follows_a_title()
    is_sure = tokens.has_telling_capital() | has_title | tokens.has_inner_capital() | tokens.tagged_as_name()
    if np.count_nonzero(is_sure) == len(at):
        return at
    is_name = is_sure | tokens.is_usually_a_name()
    if lang.capitalises_nouns:
        is_name |= tokens.follows(is_name & tokens.is_title_case)
    if lang.has_levels:
        is_name |= tokens.is_unknown() | tokens.is_acronym() | tokens.stands_before(is_sure)
    if np.count_nonzero(is_name) < len(at):
        is_name |= tokens.recurs_as(is_sure, tokens.may_be_name) | tokens.recurs_as(has_title, tokens.has_capital)
    return at[is_name]


def name_mask(batch: Batch, lang: Lang) -> np.ndarray:
    """For each position, whether it is a name."""
    is_name = np.zeros(len(batch.rows), bool)
    is_name[find_names(batch, lang)] = True
    return is_name


def _worth_a_look(batch: Batch) -> np.ndarray:
    flags = batch.flags
    if np.count_nonzero(batch.entity):
        return ((flags & NOT_LOWER != 0) | (batch.entity != 0) & (flags & WORD != 0)).nonzero()[0]
    at = (flags & NOT_LOWER != 0).nonzero()[0]
    # An ordinary word that only opens a sentence is the commonest capital, and needs no more thought.
    is_opener = (batch.traits.usage[batch.rows[at]] == _ONLY_WORD) & (flags[at - 1] & BOUNDARY != 0)
    return at[~is_opener | (flags[at] & (INITIALS | CAMEL_CASE) != 0)]


class _Candidates:
    """Each rule answers for all of them at once."""

    def __init__(self, batch: Batch, at: np.ndarray, lang: Lang) -> None:
        self.batch, self.at, self.lang = batch, at, lang
        self.flags, self.before, self.after = batch.flags[at], batch.flags[at - 1], batch.flags[at + 1]
        self.usage = batch.traits.usage[batch.rows[at]]
        self.has_capital, self.is_title_case = self.flags & NOT_LOWER != 0, self.flags & TITLE_CASE != 0
        self.is_term = self.flags & TERM_OF_ART != 0
        self.is_ordinary = (self.usage == _ONLY_WORD) | self.is_term & (self.usage == _WORD_OR_NAME)
        self.may_be_name = self.has_capital & ~self.is_ordinary

    def has_telling_capital(self) -> np.ndarray:
        """In mid-sentence. On an ordinary word of the dictionary it tells only as part of a longer name."""
        if self.lang.capitalises_nouns:
            return np.zeros(len(self.at), bool)
        after_hyphen = (self.before & HYPHEN != 0) & ~self.batch.has_space[self.at - 1]
        is_telling = self.is_title_case & self._in_running_text & ((self.before & LEADS_ON != 0) | after_hyphen)
        is_doubtful = is_telling & self.is_ordinary & (self.batch.traits.form[self.batch.rows[self.at]] > 0)
        return is_telling & (~is_doubtful | self._in_longer_name()) if np.count_nonzero(is_doubtful) else is_telling

    def follows_a_title(self) -> np.ndarray:
        """ "Mr Child"."""
        return self.is_title_case & (self.before & BEFORE_NAME != 0)

    def has_inner_capital(self) -> np.ndarray:
        """ "GitHub", "iPhone"."""
        return self.flags & CAMEL_CASE != 0

    def tagged_as_name(self) -> np.ndarray:
        """A tagger has no say on an ordinary word. An entity on an untagged doc is the user's own, and is believed."""
        pos, entities = self.batch.pos[self.at], self.batch.entity[self.at]
        if not (np.count_nonzero(pos) or np.count_nonzero(entities)):
            return np.zeros(len(self.at), bool)
        is_proper, is_entity = pos == PROPN, np.isin(entities, _NAME_ENTITIES)
        is_name_in_lower_case = is_proper & is_entity & (self.usage >= _NAME)
        return (is_proper | is_entity) & self.may_be_name | is_name_in_lower_case | is_entity & (pos == 0)

    def is_usually_a_name(self) -> np.ndarray:
        return self.has_capital & (self.usage >= _NAME)

    def is_unknown(self) -> np.ndarray:
        """The table has nearly every word, so a capitalised string that it lacks is a name."""
        return self.has_capital & (self.usage == _UNKNOWN)

    def is_acronym(self) -> np.ndarray:
        """ "The UN said" has one, and "THE WRY MAN said" has none."""
        is_short_and_alone = (self.flags & INITIALS != 0) & ((self.before | self.after) & CAPITALS == 0)
        return self._in_running_text & (is_short_and_alone | self.may_be_name & ~self.is_title_case)

    def stands_before(self, is_sure: np.ndarray) -> np.ndarray:
        """ "Sexton Blake said"."""
        is_before = np.zeros(len(self.at), bool)
        is_before[:-1] = is_sure[1:] & (self.at[1:] - self.at[:-1] == 1)
        return self.may_be_name & is_before

    def follows(self, is_name: np.ndarray) -> np.ndarray:
        """ "Joschka Fischer", but not "als Joschka Kaffee trank"."""
        is_after = np.zeros(len(self.at), bool)
        is_after[1:] = is_name[:-1] & (self.at[1:] - self.at[:-1] == 1)
        return self.may_be_name & is_after

    def recurs_as(self, is_sure: np.ndarray, is_eligible: np.ndarray) -> np.ndarray:
        """ "Sexton said" names someone if the doc has "John Sexton" too."""
        is_doubtful = is_eligible & ~is_sure & bool(np.count_nonzero(is_sure))
        if np.count_nonzero(is_doubtful):
            in_doc = np.searchsorted(self.batch.starts, self.at, "right") << 32 | self.batch.rows[self.at]
            sure = set(in_doc[is_sure].tolist())
            is_doubtful[is_doubtful] = list(map(sure.__contains__, in_doc[is_doubtful].tolist()))
        return is_doubtful

    def _in_longer_name(self) -> np.ndarray:
        """ "Amnesty International" is a name, and "Pulmonary Hypertension" is not."""
        opens_run = np.ones(len(self.at), bool)
        opens_run[1:] = (self.at[1:] - self.at[:-1] > 1) | ~(self.has_capital[1:] & self.has_capital[:-1])
        runs = opens_run.cumsum()
        has_name, has_term = (np.bincount(runs, kind).take(runs) > 0 for kind in (self.may_be_name, self.is_term))
        is_beside_capital = (self.before & (NOT_LOWER | MINOR) == NOT_LOWER) | (
            self.after & (NOT_LOWER | MINOR) == NOT_LOWER
        )
        return has_name | is_beside_capital & ~has_term

    @cached_property
    def _in_running_text(self) -> np.ndarray:
        """Whether the stretch between boundaries has a lower-case word that a title would not."""
        boundaries = (self.batch.flags & BOUNDARY != 0).nonzero()[0]
        of_stretches = np.bitwise_or.reduceat(self.batch.flags, boundaries)
        return of_stretches[boundaries.searchsorted(self.at) - 1] & RUNNING != 0
