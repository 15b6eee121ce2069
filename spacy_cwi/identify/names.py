"""Telling names from vocabulary.

A capital marks a name only where an ordinary word would have none. At the start of a sentence, in a title, in capitals
throughout and on a German noun it says nothing. Contracts and leaflets also capitalise their terms, and that misleads
taggers. There the word table decides.
"""

from functools import reduce
from itertools import filterfalse
from operator import or_

from spacy.parts_of_speech import PROPN
from spacy.strings import get_string_id

from ..lang import Lang
from .batch import Batch
from .traits import (
    BEFORE_NAME,
    BOUNDARY,
    CAMEL_CASE,
    CAPITALS,
    DEFINED,
    HYPHEN,
    INITIALS,
    LEADS_ON,
    MAY_BE_NAME,
    MINOR,
    NOT_LOWER,
    ONLY_WORD,
    RUNNING,
    TERM_OF_ART,
    TITLE_CASE,
    UNLISTED,
    USUALLY_NAME,
    WORD,
)

_NAME_LABELS = "PERSON PER NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE MISC"
_NAME_ENTITIES = frozenset(map(get_string_id, _NAME_LABELS.split()))


def find_names(batch: Batch, lang: Lang) -> set[int]:
    """The positions of the tokens that are names."""
    candidates = _worth_a_look(batch)
    if not candidates:
        return set()
    rules = _Rules(batch, lang)
    doubtful = list(filterfalse(rules.is_sure, candidates))
    sure = set(candidates).difference(doubtful)
    if not doubtful:
        return sure
    names = sure.union(filter(rules.is_usually_a_name, doubtful))
    if lang.capitalises_nouns:
        names.update([at + 1 for at in names if rules.continues_name(at + 1)])
    if lang.has_levels:
        names.update([at for at in doubtful if at not in names and rules.looks_like_a_name(at, sure)])
    if sure:
        names.update(rules.recurring([at for at in doubtful if at not in names], sure))
    return names


def _worth_a_look(batch: Batch) -> list[int]:
    flags = batch.flags
    # An ordinary word that only opens a sentence is the commonest capital, and needs no more thought.
    candidates = [at for at in batch.where(NOT_LOWER) if not (flags[at - 1] & BOUNDARY and flags[at] & ONLY_WORD)]
    if batch.is_tagged:
        return sorted({*candidates, *(at for at in batch.entities.nonzero()[0].tolist() if flags[at] & WORD)})
    return candidates


class _Rules:
    """They remember the last stretch that they read, so asking in order takes linear time."""

    def __init__(self, batch: Batch, lang: Lang) -> None:
        self._batch, self._flags, self._lang = batch, batch.flags, lang
        self._stretch = self._run = range(0)
        self._stretch_edges = self._run_flags = 0

    def is_sure(self, at: int) -> bool:
        """ "GitHub", "Mr Child", "she met Sexton", or on a tagger's word."""
        own, before = self._flags[at], self._flags[at - 1]
        if own & TITLE_CASE and (
            own & CAMEL_CASE or before & BEFORE_NAME or self._has_telling_capital(at, own, before)
        ):
            return True
        return self._batch.is_tagged and self._is_tagged_as_name(at)

    def is_usually_a_name(self, at: int) -> bool:
        return self._flags[at] & (NOT_LOWER | USUALLY_NAME) == NOT_LOWER | USUALLY_NAME

    def continues_name(self, at: int) -> bool:
        """ "Joschka Fischer", but not "als Joschka Kaffee trank"."""
        return bool(self._flags[at] & MAY_BE_NAME and self._flags[at - 1] & TITLE_CASE)

    def looks_like_a_name(self, at: int, sure: set[int]) -> bool:
        """ "Sexton Blake said", an acronym, or a string that the table lacks, since it has nearly every word."""
        own = self._flags[at]
        return bool(own & MAY_BE_NAME and (own & UNLISTED or at + 1 in sure)) or self._is_acronym(at)

    def recurring(self, doubtful: list[int], sure: set[int]) -> list[int]:
        """ "Sexton said" names someone if the doc has "John Sexton" too. An ordinary word needs a "Mr"."""
        flags, rows, doc_at = self._flags, self._batch.rows.data, self._batch.doc_at
        texts = {rows[at] for at in doubtful}
        named = {
            (doc_at(at), rows[at])
            for at in sure
            if rows[at] in texts and (flags[at] & MAY_BE_NAME or flags[at] & TITLE_CASE and flags[at - 1] & BEFORE_NAME)
        }
        return [at for at in doubtful if (doc_at(at), rows[at]) in named] if named else []

    def _has_telling_capital(self, at: int, own: int, before: int) -> bool:
        """In mid-sentence. On an ordinary word of the dictionary it tells only as part of a longer name."""
        if self._lang.capitalises_nouns or not (before & LEADS_ON or before & HYPHEN and self._batch.is_glued(at - 1)):
            return False
        return self._in_running_text(at) and bool(own & MAY_BE_NAME or not own & DEFINED or self._in_longer_name(at))

    def _is_tagged_as_name(self, at: int) -> bool:
        """A tagger has no say on an ordinary word. An entity on an untagged doc is the user's own, and is believed."""
        own, pos = self._flags[at], self._batch.pos.item(at)
        if self._batch.entities.item(at) in _NAME_ENTITIES:
            return bool(own & MAY_BE_NAME or not pos or pos == PROPN and own & USUALLY_NAME)
        return bool(own & MAY_BE_NAME and pos == PROPN)

    def _is_acronym(self, at: int) -> bool:
        """ "The UN said" has one, and "THE WRY MAN said" has none."""
        flags = self._flags
        is_short_and_alone = flags[at] & INITIALS and not (flags[at - 1] | flags[at + 1]) & CAPITALS
        is_rare = flags[at] & (MAY_BE_NAME | TITLE_CASE) == MAY_BE_NAME
        return bool(is_short_and_alone or is_rare) and self._in_running_text(at)

    def _in_running_text(self, at: int) -> bool:
        """Whether the stretch between boundaries has a lower-case word that a title would not."""
        flags = self._flags
        if (flags[at - 1] | flags[at + 1]) & RUNNING:
            return True
        if at not in self._stretch:
            start = end = at
            while not flags[start] & (BOUNDARY | RUNNING):
                start -= 1
            while not flags[end] & (BOUNDARY | RUNNING):
                end += 1
            self._stretch, self._stretch_edges = range(start + 1, end), flags[start] | flags[end]
        return self._stretch_edges & RUNNING != 0

    def _in_longer_name(self, at: int) -> bool:
        """ "Amnesty International" is a name, and "Pulmonary Hypertension" is not."""
        flags = self._flags
        if at not in self._run:
            start = end = at
            while flags[start - 1] & NOT_LOWER and not (flags[start - 2] & BOUNDARY and flags[start - 1] & ONLY_WORD):
                start -= 1
            while flags[end] & NOT_LOWER:
                end += 1
            self._run, self._run_flags = range(start, end), reduce(or_, flags[start:end])
        is_beside_capital = NOT_LOWER in (flags[at - 1] & (NOT_LOWER | MINOR), flags[at + 1] & (NOT_LOWER | MINOR))
        return bool(self._run_flags & MAY_BE_NAME or is_beside_capital and not self._run_flags & TERM_OF_ART)
