"""The comments that switch checking off and on."""

import re
from collections.abc import Iterable

_SWITCH = re.compile(r"(?:<!--|\{/\*)\s*spacy[-_]cwi\s*:\s*(off|on)\b[^>}]{0,200}?(?:-->|\*/\})", re.I)


def switches_in(text: str) -> list[tuple[int, int]]:
    return [switch.span() for switch in _SWITCH.finditer(text)] if "cwi" in text or "CWI" in text else []


def switched_off(text: str, comments: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The ranges that some of these comments switch off. With no "on", that is the rest of the text."""
    ranges: list[tuple[int, int]] = []
    is_off = False
    for start, end in sorted(comments):
        switch = _SWITCH.match(text, start, end)
        if switch and is_off != (switch[1].lower() == "off"):
            is_off = not is_off
            ranges.append((start, len(text)) if is_off else (ranges.pop()[0], end))
    return ranges
