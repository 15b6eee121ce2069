"""Marks and units that mean the same in every language."""

from collections.abc import Iterable

import regex

HYPHENS = frozenset("-\u2010\u2011")
# Longer runs of letters are data, not vocabulary: the longest dictionary words have under 70.
LONGEST_WORD = 200
# Before a hyphen these only modify the next word, and say nothing about how hard it is.
PREFIXES = frozenset("anti bi co de e ex mid mini multi non pre pro re semi sub un".split())
# After a number, a unit is part of an amount. The technical ones are so only when joined to it.
EVERYDAY_UNITS = frozenset("km kg mg mm cm ml g mph kph kmh ft lb lbs oz bn pm".split())
UNITS = EVERYDAY_UNITS | frozenset("m k kb mb gb tb kw kwh hz ghz mhz nm ha in yd t".split())

_PARAGRAPH_BREAK = regex.compile(r"\n\s*\n|\r\r|\u2029")


def breaks_paragraph(space: str) -> bool:
    """A blank line ends a phrase, and a single line break does not."""
    return _PARAGRAPH_BREAK.search(space) is not None


def spliced(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Each edit is a start, an end and the new text. They are in order, and do not overlap."""
    pieces, done = [], 0
    for start, end, new in edits:
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]
