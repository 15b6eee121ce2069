"""Which of its possible tags a target has, from the tagger if there is one and from its neighbours."""

from collections.abc import Sequence

from ..lang.en.grammar import (
    BE,
    CONJUNCTIONS,
    DEGREE_WORDS,
    DETERMINERS,
    HAVE,
    LINKING_VERBS,
    MODALS,
    OBJECTS,
    PREPOSITIONS,
    QUANTIFIERS,
    SUBJECTS,
    is_adverb,
    is_content,
)
from .inflect import POS_OF_TAG
from .target import REACH, Target

_SAME_TAG = {"VBP": "VB", "NNP": "NN", "NNPS": "NNS", "RBR": "RB", "RBS": "RB"}
_STARTS_OBJECT = DETERMINERS | OBJECTS | {"her", "this", "these", "those"}
_AUXILIARIES = BE | HAVE
_TAGGER_WEIGHT = 3.0
# The lead that one reading needs over all others. A tagger's word gives it, or one firm clue.
_CLEAR_LEAD = 2.5
# Readings come most used first.
_STEP_IN_PRIOR = 0.3


def likeliest_tags(target: Target, tags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The tags, likeliest first, and those of them that cannot be ruled out."""
    tagged = _tagged(target)
    before = word_before_adverbs(target)
    scores = {
        tag: _clues(target, tag, before) + _tagger_support(tagged, tag) - _STEP_IN_PRIOR * min(index, 2)
        for index, tag in enumerate(tags)
    }
    ranked = sorted(tags, key=scores.__getitem__, reverse=True)
    return ranked, [tag for tag in ranked if scores[ranked[0]] - scores[tag] < _CLEAR_LEAD - 2 * _STEP_IN_PRIOR]


def is_plausible(target: Target, tag: str) -> bool:
    """False where the word is used in a way that the thesaurus has no entry for."""
    tagged = _tagged(target)
    if tagged and POS_OF_TAG.get(tagged) != POS_OF_TAG.get(tag) and tag not in ("", "IN"):
        return tag == "JJ" and tagged in ("VBN", "VBG") and _clues(target, tag, word_before_adverbs(target)) > 0
    return _clues(target, tag, word_before_adverbs(target)) > -_CLEAR_LEAD


def word_before_adverbs(target: Target) -> str:
    distance = 1
    while distance < 4 and is_adverb(target.before(distance)) and target.before(distance) != "n't":
        distance += 1
    return target.before(distance)


def _tagged(target: Target) -> str:
    tag = target.passage.tags[target.start] if target.end - target.start == 1 else ""
    return _SAME_TAG.get(tag, tag)


def _tagger_support(tagged: str, tag: str) -> float:
    if tagged == tag:
        return _TAGGER_WEIGHT
    # Taggers call most participles verbs, also where a dictionary has them as adjectives.
    if tag == "JJ" and tagged in ("VBN", "VBG"):
        return _TAGGER_WEIGHT / 2
    return _TAGGER_WEIGHT / 3 if tagged[:2] == tag[:2] else 0


def _clues(target: Target, tag: str, before: str) -> float:
    """Above 0 where the neighbours favour the tag. 3 is firm."""
    after = target.after()
    if tag[:1] == "V":
        return _verb_clues(target, tag, before, after)
    if tag[:1] == "N":
        if before in MODALS or before in SUBJECTS:
            return -3
        follows_determiner = before in DETERMINERS or before in QUANTIFIERS or before in PREPOSITIONS - {"to"}
        return follows_determiner * (0.5 if is_content(after) else 2) + (after == "of") - (after in _STARTS_OBJECT)
    if tag[:1] == "J":
        if before in SUBJECTS:
            return -3
        if target.before() in DEGREE_WORDS and target.before(2) in DETERMINERS:
            return 3
        if before in DETERMINERS or before in PREPOSITIONS - {"to", "as"}:
            return 1.5 if is_content(after) else -1
        return 2 * (target.before() in DEGREE_WORDS) + (before in LINKING_VERBS) - 1.5 * (after in _STARTS_OBJECT)
    return 0


def _verb_clues(target: Target, tag: str, before: str, after: str) -> float:
    has_object = after in _STARTS_OBJECT
    if before in DETERMINERS or target.before() == "very":
        return -3
    if before == "n't" and target.before(2) in _AUXILIARIES:
        before = target.before(2)
    if tag == "VBN":
        if before in _AUXILIARIES:
            return 3 if before in HAVE or after == "by" else 1
        return -3 if before in SUBJECTS and not _follows_auxiliary(target) else 2 * (after == "by")
    if tag == "VBD":
        if before in _AUXILIARIES or before in PREPOSITIONS:
            return -3
        has_subject = before in SUBJECTS or is_content(before) or before in ("it", "you", "which", "that")
        if has_object and has_subject and not _follows_auxiliary(target):
            return 3
        return (before in SUBJECTS) + 0.5 * has_object - (after in PREPOSITIONS and before not in CONJUNCTIONS) / 2
    if tag == "VBG":
        return 2 * has_object + 1.5 * (before in BE)
    if before in BE or before in PREPOSITIONS - {"to"}:
        return -3
    return 3 * (before in MODALS or before in SUBJECTS) + 1.5 * (before == "to") + 1.5 * has_object


def _follows_auxiliary(target: Target) -> bool:
    """As in "Has the council relinquished it?"."""
    return not _AUXILIARIES.isdisjoint(target.passage.words[target.start - REACH + 3 : target.start])
