"""Telling names from vocabulary.

A capital marks a name only where an ordinary word would have none. At the start of a sentence, in a
title, in capitals throughout and on a German noun it says nothing, and it misleads taggers too. There
the word table decides.
"""

import numpy as np
from spacy.parts_of_speech import PROPN
from spacy.strings import get_string_id

from ..lang import get_lang
from ..lang.table import Usage
from .batch import Batch
from .traits import BOUNDARY, CAPITALS, HYPHEN, INITIALS, LEADS_ON, NOT_LOWER, RUNNING, TITLE_CASE, WORD

_NAME_LABELS = "PERSON PER NORP FAC ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE MISC"
_NAME_ENTITIES = np.array([get_string_id(label) for label in _NAME_LABELS.split()], np.uint64)
_CAPITALISES_NOUNS = frozenset({"de", "lb"})
# Plain integers, which NumPy compares faster than members of an enum.
_ONLY_WORD, _NAME = int(Usage.WORD), int(Usage.NAME)


def find_names(batch: Batch, flags: np.ndarray, usage_of_row: np.ndarray, lang: str) -> np.ndarray:
    """The positions of the tokens that are names."""
    has_entities = np.count_nonzero(batch.entity) > 0
    is_candidate = flags & NOT_LOWER
    if has_entities:
        is_candidate = is_candidate | (batch.entity != 0) & (flags & WORD != 0)
    at = is_candidate.nonzero()[0]
    # An ordinary word that only opens a sentence is the commonest candidate, and needs no more thought.
    if not has_entities:
        at = at[
            (usage_of_row[batch.rows[at]] != _ONLY_WORD) | (flags[at - 1] & BOUNDARY == 0) | (flags[at] & INITIALS != 0)
        ]
    if not len(at):
        return at
    rows = batch.rows[at]
    usage = usage_of_row[rows]
    stretch = np.cumsum(flags & BOUNDARY != 0)
    in_running_text, is_title_case = _in_running_text(flags, stretch, at), flags[at] & TITLE_CASE != 0
    is_running = in_running_text & is_title_case
    before = flags[at - 1]
    is_mid_sentence = (before & LEADS_ON != 0) | (before & HYPHEN != 0) & ~batch.has_space[at - 1]
    is_telling = is_running & is_mid_sentence & (lang not in _CAPITALISES_NOUNS)

    pos = batch.pos[at]
    if has_entities or np.count_nonzero(pos):
        is_untagged, is_proper = pos == 0, pos == PROPN
        is_entity = np.isin(batch.entity[at], _NAME_ENTITIES)
        all_agree = is_entity & (is_proper | is_untagged)
        by_tags = np.where(
            flags[at] & NOT_LOWER != 0,
            (is_proper | is_entity) & (is_telling | (usage != _ONLY_WORD)) | all_agree & is_running,
            all_agree & (is_untagged | (usage != _ONLY_WORD)),
        )
        is_sure = by_tags | is_telling & is_untagged
    else:
        is_sure = is_telling
    is_name = is_sure | (usage >= _NAME) & (flags[at] & NOT_LOWER != 0)

    # "Sexton said" names someone if the doc has "John Sexton" too; so does "Sexton Blake said".
    is_doubtful = ~is_name & (usage != _ONLY_WORD) & (flags[at] & NOT_LOWER != 0)
    if get_lang(lang).has_table:
        is_name |= is_doubtful & ((usage == 0) | in_running_text & ~is_title_case)
        # "The UN said" has an acronym, and "THE WRY MAN said" has none.
        is_beside_capitals = (before & CAPITALS != 0) | (flags[at + 1] & CAPITALS != 0)
        is_name |= in_running_text & (flags[at] & INITIALS != 0) & ~is_beside_capitals
    if np.count_nonzero(is_doubtful):
        in_doc = np.searchsorted(batch.starts, at, "right") << 32 | rows
        is_name[is_doubtful] |= list(map(set(in_doc[is_sure].tolist()).__contains__, in_doc[is_doubtful].tolist()))
        if get_lang(lang).has_table:
            is_name[:-1] |= is_doubtful[:-1] & is_sure[1:] & (at[1:] - at[:-1] == 1)
    return at[is_name]


def _in_running_text(flags: np.ndarray, stretch: np.ndarray, at: np.ndarray) -> np.ndarray:
    """Whether the stretch between boundaries has a lower-case word that a title would not."""
    is_running = np.zeros(stretch[-1] + 1, bool)
    is_running[stretch[flags & RUNNING != 0]] = True
    return is_running[stretch[at]]
