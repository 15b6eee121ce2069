"""Checks definitions with the product: each must be in easier words than its headword, and not circular."""

from functools import cache

from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.table import LEVELS, english_table

from .source import Line, read_lines

# No definition of an everyday word could keep below its level.
_ALWAYS_EASY_ENOUGH = LEVELS.index("B1") + 1


@cache
def _level(word: str) -> int:
    levels = english_table().levels(english_table().find([word]))
    return int(levels[0])


def unfit_words(line: Line) -> list[str]:
    """Those of its definition that are not easier than the sense, or that are the headword. Names are exempt."""
    headwords = ENGLISH.words_in(line.headword)
    own = ENGLISH.family(headwords[0]) if len(headwords) == 1 and _level(headwords[0]) > 2 else set()
    limit = max(LEVELS.index(line.level), _ALWAYS_EASY_ENOUGH)
    words = ENGLISH.words_in(" ".join(word for word in line.definition.split() if word.islower()))
    return [word for word in words if word in own or _level(word) > limit]


def unfit_share(lines: list[Line]) -> float:
    defined = [line for line in lines if line.definition]
    return sum(bool(unfit_words(line)) for line in defined) / len(defined)


if __name__ == "__main__":
    for line in read_lines():
        if line.definition and (unfit := unfit_words(line)):
            print(f"{line.headword}: {line.definition} ({', '.join(unfit)})")
