"""Finding what the dictionary has for each target, and asking the sense picker about a whole batch at once."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ..dictionary.entries import PENN_TAGS, dictionary
from ..dictionary.picker import picker
from ..identify.batch import Batch
from ..identify.senses import SURE_OF_PHRASE
from ..identify.traits import WORD
from .target import Reading, Target

_TAG_NAMES = np.array(PENN_TAGS, object)
_LEAST_CHANCE = 0.005
_CHANCE = attrgetter("chance")


class Found(NamedTuple):
    target: Target
    #: A longer dictionary phrase that holds it, or else the target itself.
    whole: Target


def read_targets(batch: Batch, targets: Sequence[Target]) -> list[Found]:
    """Fills in each target's readings."""
    starts, ends, forms = zip((0, 0, 0), *batch.dictionary_phrases(), strict=True)
    found, asked = [], []
    for target in targets:
        passage, whole = target.passage, target
        start, end = passage.position(target.start), passage.position(target.end - 1) + 1
        place = bisect_right(starts, start) - 1
        is_held = ends[place] >= end
        is_phrase = is_held and (starts[place], ends[place]) == (start, end)
        asked.append((target, start, end, forms[place] if is_phrase else _form(batch, start, end)))
        if is_held and not is_phrase:
            whole = Target(passage, *(passage.index_of(edge - passage.shift) for edge in (starts[place], ends[place])))
            asked.append((whole, starts[place], ends[place], forms[place]))
        found.append(Found(target, whole))
    if asked:
        _pick(batch, *zip(*asked, strict=True))
    return [Found(target, whole if _is_meant(whole) else target) for target, whole in found]


def _form(batch: Batch, start: int, end: int) -> int:
    if end - start == 1:
        return batch.traits.form.item(batch.row(start))
    pieces = batch.traits.folded[batch.rows[start:end]].tolist()
    is_hyphenated = all(map(batch.is_glued, range(start, end - 1))) and not batch.flags[start + 1] & WORD
    # "Co-operate" is "cooperate".
    return int(dictionary().forms_of(["".join(pieces).replace("-", "")])[0]) if is_hyphenated else 0


def _pick(
    batch: Batch, targets: Sequence[Target], starts: Sequence[int], ends: Sequence[int], forms: Sequence[int]
) -> None:
    places = np.array((starts, ends, forms))
    for target, odds in zip(targets, picker().tag_odds(batch.around(places[:2])).tolist(), strict=True):
        target.odds_of_tags = odds
    if any(forms):
        known, places = compress(targets, forms), places[:, places[2] > 0]
        words, picks = dictionary(), picker().pick(batch.around(places[:2]), places[2])
        entries, tags = words.entries[picks.readings].tolist(), _TAG_NAMES[words.tags[picks.readings]].tolist()
        readings = list(map(Reading, entries, tags, picks.chances.tolist()))
        for target, first, last in zip(known, picks.firsts.tolist(), picks.ends.tolist(), strict=True):
            own = readings[first:last]
            if last - first > 1:
                own = sorted([reading for reading in own if reading.chance >= _LEAST_CHANCE], key=_CHANCE, reverse=True)
                own = _in_tagged_form(own, target.passage.tag(target.start))
            target.readings = own


def _in_tagged_form(readings: list[Reading], tag: str) -> list[Reading]:
    """Where a tagger agrees with the likeliest reading, no doubt is left between forms of that sense."""
    best = readings[0]
    if best.tag != tag:
        return readings
    chance = sum(reading.chance for reading in readings if reading.entry == best.entry)
    return [best._replace(chance=chance), *(reading for reading in readings if reading.entry != best.entry)]


def _is_meant(phrase: Target) -> bool:
    is_literal = dictionary().is_literal
    return sum([chance for entry, _, chance in phrase.readings if not is_literal[entry]]) >= SURE_OF_PHRASE
