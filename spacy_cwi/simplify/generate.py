"""Stage one: every sense of a target that the dictionary has, with its substitutes inflected."""

from collections.abc import Sequence
from functools import lru_cache

from ..dictionary.entries import dictionary
from ..lang.en.grammar import OBJECTS
from ..lang.table import LEVELS
from .inflect import SLOT, in_spelling, inflect, with_object
from .target import Generator, Sense, Target

_HARDEST_EVERYDAY_LEVEL = LEVELS.index("B1") + 1


def make_generator() -> Generator:
    return generate


def generate(target: Target) -> Sequence[Sense]:
    spelling = target.passage.spelling
    # As in "called it off".
    pronoun = target.passage.words[target.start + 1] if target.end - target.start > 2 else ""
    pronoun *= pronoun in OBJECTS or pronoun == "her"
    return [Sense(*_sense(entry, tag, spelling, pronoun), chance) for entry, tag, chance in target.readings]


@lru_cache(1 << 15)
def _sense(
    number: int, tag: str, spelling: str, pronoun: str
) -> tuple[tuple[str, ...], str, bool, frozenset[str], frozenset[str], frozenset[str]]:
    entry = dictionary().entry(number)
    forms = {lemma: in_spelling(inflect(lemma, tag, allow_odd=False), spelling) for lemma in entry.substitutes}
    usable = [form for lemma, form in forms.items() if form or not lemma]
    if pronoun and SLOT in entry.headword:
        usable = [with_object(verb, pronoun) for verb in usable]
    # "Puppy" needs no swap, even where it is flagged.
    is_worth_it = entry.level > _HARDEST_EVERYDAY_LEVEL or entry.style in ("formal", "wordy")
    is_safe = entry.is_safe and is_worth_it and bool(forms[entry.substitutes[0]] or not entry.substitutes[0])
    return tuple(dict.fromkeys(usable)), tag, is_safe, frozenset(), entry.unless, entry.unsafe_in
