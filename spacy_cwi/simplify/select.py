"""Stage two: the substitutes that fit, by part of speech, sense and neighbouring words."""

from collections.abc import Sequence

from spacy.util import registry

from ..lang.en.grammar import PREPOSITIONS, SENTENCE_ENDS
from .inflect import POS_OF_TAG
from .tagging import is_plausible, likeliest_tags
from .target import REACH, Selection, Selector, Sense, Target

_NOTHING = Selection(())
# A cue this near counts double: it is likely the word's own object or noun.
_NEAR = 3


@registry.misc("spacy_cwi.context_selector.v1")
def make_selector() -> Selector:
    return select


def select(target: Target, senses: Sequence[Sense]) -> Selection:
    if not senses:
        return _NOTHING
    if len(senses) == 1:
        sense = senses[0]
        return Selection(sense.substitutes, sense.tag, sense.is_safe and _is_allowed(target, sense))
    tags = possible = list(dict.fromkeys([sense.tag for sense in senses]))
    if len(tags) > 1:
        tags, possible = likeliest_tags(target, tags)
    ranked, is_clear = _by_cues(target, [sense for sense in senses if sense.tag == tags[0]])
    best = ranked[0]
    is_sure = is_clear and best.is_safe and _is_allowed(target, best)
    for tag in possible[1:]:
        rivals = [sense for sense in senses if sense.tag == tag]
        # Doubt about the tag is harmless if both readings are safe and give the same word.
        is_sure = is_sure and any(rival.is_safe and rival.substitutes[0] == best.substitutes[0] for rival in rivals)
        if POS_OF_TAG.get(tag) != POS_OF_TAG.get(best.tag):
            ranked.append(rivals[0])
    return Selection(_merged(ranked, is_clear), best.tag, is_sure)


def _is_allowed(target: Target, sense: Sense) -> bool:
    words = target.passage.words
    forbidden = sense.unless.intersection(words[target.start - 2 : target.start])
    # A verb governs only the prepositions after it.
    if forbidden and not (sense.tag.startswith("V") and forbidden <= PREPOSITIONS):
        return False
    return sense.unless.isdisjoint(words[target.start : target.end + 2]) and is_plausible(target, sense.tag)


def _by_cues(target: Target, senses: list[Sense]) -> tuple[list[Sense], bool]:
    """The senses that may be meant, likeliest first, and whether no cue speaks for a second one."""
    if len(senses) == 1:
        return senses, True
    near, sentence = _neighbours(target, _NEAR), _neighbours(target, REACH)
    support = [len(sense.cues.intersection(near)) + len(sense.cues.intersection(sentence)) for sense in senses]
    if not any(support[1:]):
        return senses[:1] if support[0] else senses, True
    order = sorted(range(len(senses)), key=support.__getitem__, reverse=True)
    # A rival that would give the same word is no rival.
    word = senses[order[0]].substitutes[:1]
    against = max((support[index] for index in order[1:] if senses[index].substitutes[:1] != word), default=0)
    is_clear = not against and (support[order[0]] > 1 or (senses[0].is_safe and senses[0].substitutes[:1] == word))
    return [senses[index] for index in order if support[index] or not (index or is_clear)], is_clear


def _neighbours(target: Target, reach: int) -> list[str]:
    words = target.passage.words
    before, after = words[target.start - reach : target.start], words[target.end : target.end + reach]
    for mark in SENTENCE_ENDS:
        if mark in before:
            before = before[before.index(mark) :]
        if mark in after:
            after = after[: after.index(mark)]
    return before + after


def _merged(senses: list[Sense], is_clear: bool) -> tuple[str, ...]:
    """All that the likeliest sense offers, then the best of each other one."""
    if len(senses) == 1 or (is_clear and not senses[0].substitutes):
        return senses[0].substitutes
    others = [word for sense in senses[1:] for word in sense.substitutes[:2]]
    return tuple(dict.fromkeys([*senses[0].substitutes, *others]))
