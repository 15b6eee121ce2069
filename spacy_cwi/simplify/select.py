"""Stage two: the substitutes that fit, by part of speech, sense and neighbouring words."""

import math
from collections.abc import Sequence

from ..lang.en.grammar import PREPOSITIONS, SENTENCE_ENDS
from ..lang.en.inflection import POS_OF_TAG
from .passage import REACH
from .target import Selection, Selector, Sense, Target

#: The chance, over all senses that give the same safe word, from which it is swapped in.
SURE = 0.85
_NOTHING = Selection(())
# A sense offers substitutes of its own if it is at least this likely, beside the likeliest.
_RIVAL = 0.4
# What a substitute counts for, beside the one before it in its sense.
_NEXT_PLACE = 0.5
# For senses that come with cues and no chance: the log-odds of each place in their order, and of each cue.
_STEP = 2.5
# A cue this near counts double: it is likely the word's own object or noun.
_NEAR = 3
# Below the likeliest tag by this much, the word is used in a way that has no entry.
_IMPLAUSIBLE = 3.5
_OPEN_TAGS = ("NN", "VB", "VBD", "JJ")


def make_selector() -> Selector:
    return select


def select(target: Target, senses: Sequence[Sense]) -> Selection:
    if not senses:
        return _NOTHING
    if len(senses) == 1:
        best = senses[0]
        return Selection(best.substitutes, best.tag, best.is_safe and _is_allowed(target, best), best.unsafe_in)
    chances = _by_cues(target, senses) if senses[0].chance is None else [sense.chance or 0.0 for sense in senses]
    top = max(chances)
    best = senses[chances.index(top)]
    substitutes = _merged(senses, chances, top)
    if not best.is_safe:
        return Selection(substitutes, best.tag)
    # Doubt is harmless between readings that are safe and give the same word.
    word = best.substitutes[0]
    agreeing = [
        (sense, chance)
        for sense, chance in zip(senses, chances, strict=True)
        if sense.is_safe and sense.substitutes[0] == word
    ]
    if sum([chance for _, chance in agreeing]) < SURE or not _is_allowed(target, best):
        return Selection(substitutes, best.tag)
    unsafe_in = best.unsafe_in.union(*[sense.unsafe_in for sense, chance in agreeing if chance > 1 - SURE])
    return Selection((word, *[text for text in substitutes if text != word]), best.tag, True, unsafe_in)


def _merged(senses: Sequence[Sense], chances: Sequence[float], top: float) -> tuple[str, ...]:
    """A word that several senses offer rises, since it is right whichever is meant."""
    support: dict[str, float] = {}
    for sense, chance in sorted(zip(senses, chances, strict=True), key=lambda pair: -pair[1]):
        may_add = chance >= _RIVAL * top
        for text in sense.substitutes:
            if may_add or text in support:
                support[text] = support.get(text, 0) + chance
            chance *= _NEXT_PLACE
    return tuple(sorted(support, key=support.__getitem__, reverse=True))


def _is_allowed(target: Target, sense: Sense) -> bool:
    words = target.passage.words
    forbidden = sense.unless.intersection(words[target.start - 2 : target.start])
    # A verb governs only the prepositions after it.
    if forbidden and not (sense.tag.startswith("V") and forbidden <= PREPOSITIONS):
        return False
    return sense.unless.isdisjoint(words[target.start : target.end + 2]) and _is_plausible(target, sense.tag)


def _is_plausible(target: Target, tag: str) -> bool:
    if tag in ("", "IN", "RB"):
        return True
    tagged = target.passage.tag(target.start) if target.end - target.start == 1 else ""
    # Taggers call most participles verbs, also where a dictionary has them as adjectives.
    if tagged and tagged[0] != tag[0] and not (POS_OF_TAG.get(tag) == "a" and tagged in ("VBN", "VBG")):
        return False
    return target.tag_odds(tag) > max(map(target.tag_odds, _OPEN_TAGS)) - _IMPLAUSIBLE


def _by_cues(target: Target, senses: Sequence[Sense]) -> list[float]:
    """Chances for the senses of a user's own generator or swap. Within a tag, the most used comes first."""
    near, sentence = _neighbours(target, _NEAR), _neighbours(target, REACH)
    tags = [sense.tag for sense in senses]
    odds = [
        target.tag_odds(sense.tag)
        + _STEP
        * (len(sense.cues.intersection(near)) + len(sense.cues.intersection(sentence)) - tags[:place].count(sense.tag))
        for place, sense in enumerate(senses)
    ]
    weights = [math.exp(own - max(odds)) for own in odds]
    return [weight / sum(weights) for weight in weights]


def _neighbours(target: Target, reach: int) -> list[str]:
    words = target.passage.words
    before, after = words[target.start - reach : target.start], words[target.end : target.end + reach]
    for mark in SENTENCE_ENDS:
        if mark in before:
            before = before[before.index(mark) :]
        if mark in after:
            after = after[: after.index(mark)]
    return before + after
