"""A user's swaps in a file of two columns."""

import re
from pathlib import Path

from ..files import read_text
from .delimited import SEPARATORS, content_lines, find_separator, records, split_line
from .rows import parse_rows

_OLD_HEADER = re.compile(
    r"old|from|original|instead of|avoid|don't (?:use|say)|(?:hard |complex )?(?:word|phrase|term)s?"
)
_NEW_HEADER = re.compile(
    r"new|to|use|try|say|prefer(?:red)?|replace(?:ments?| with)?|substitutes?|swap|simple.*|plain.*"
)
_ROWS_ABOVE_HEADER = 5


def read_swaps(path: str | Path) -> list[tuple[str, str]]:
    """The old words and the new on each line. An empty second cell deletes the old."""
    lines = content_lines(read_text(path), path)
    separator = find_separator(lambda mark: sum(len(split_line(line, mark)) > 1 for _, line in lines), SEPARATORS + "=")
    rows = list(records(lines, separator or ","))
    for index, (_, header) in enumerate(rows[: _ROWS_ABOVE_HEADER + 1]):
        old, new = (
            next((place for place, name in enumerate(header) if pattern.fullmatch(name.lower())), -1)
            for pattern in (_OLD_HEADER, _NEW_HEADER)
        )
        # Below the first row, "avoid,use" could be a swap, so only a title may stand above a header.
        if min(old, new) >= 0 and all(sum(map(bool, cells)) < 2 for _, cells in rows[:index]):
            rows = [(number, cells[old : old + 1] + cells[new : new + 1]) for number, cells in rows[index + 1 :]]
            break
    if not rows:
        raise ValueError(f"{path} has no swaps. Put the old words and the new on each line: commence,start")
    return parse_rows(path, rows, _parse)


def _parse(cells: list[str]) -> tuple[str, str]:
    if len(cells) < 2 or not cells[0] or any(cells[2:]):
        raise ValueError(
            f"expected the old words and the new in two cells, found {cells}. To delete words, leave the second empty."
        )
    return cells[0], cells[1]
