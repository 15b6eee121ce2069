"""What a target means, in plain words."""

import re
from collections.abc import Callable, Iterable, Iterator

from ..dictionary.entries import dictionary
from .inflect import SLOT, in_spelling
from .target import Target

#: The chance from which a sense's definition is given alone.
SURE = 0.6
# What the tokenizer cuts from the end of a word, and a gloss must not part from it.
_WORD_ENDING = re.compile(r"(?:['’](?:s|ll|d|ve|re)\b|(?<=s)['’](?= \w))?")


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


def headword(target: Target) -> str:
    """Of its likeliest sense, or "" if the dictionary lacks it."""
    listed = dictionary().entry(target.readings[0].entry).headword if target.readings else ""
    return in_spelling(listed.replace(SLOT, " "), target.passage.spelling)


def glosses(
    text: str, uses: Iterable[tuple[int, str, str]], can_insert: Callable[[int], bool] = lambda _: True
) -> Iterator[tuple[int, str]]:
    """Where to insert what: after each meaning's first use that has room. A use is (end, headword, definition)."""
    explained, done = set(), 0
    for end, *meaning in uses:
        position, gloss = _WORD_ENDING.match(text, end).end(), f" ({meaning[1]})"  # type: ignore[union-attr]
        # A text that was glossed before gets no second gloss, and none inside the first.
        if text.startswith(gloss, position):
            explained.add(tuple(meaning))
            done = position + len(gloss)
        elif end > done and tuple(meaning) not in explained and can_insert(position):
            explained.add(tuple(meaning))
            yield position, gloss
