"""What a target means, in plain words."""

from ..dictionary.entries import dictionary
from .inflect import in_spelling
from .target import Target

#: The chance from which a sense's definition is given alone.
SURE = 0.6


def meanings(target: Target) -> list[str]:
    """One definition where the picker is sure, and else the best two. None if the dictionary has none."""
    chances: dict[str, float] = {}
    for entry, _, chance in target.readings:
        definition = dictionary().entry(entry).definition
        chances[definition] = chances.get(definition, 0) + chance
    best = sorted(chances, key=chances.__getitem__, reverse=True)[:2]
    if best and chances[best[0]] >= SURE:
        del best[1:]
    return [in_spelling(definition, target.passage.spelling) for definition in best if definition]
