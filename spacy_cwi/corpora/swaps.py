"""A user's swaps in a file of two columns."""

import re
from pathlib import Path

from ..files import read_text
from .delimited import SEPARATORS, find_separator, split_line
from .rows import numbered_lines, parse_rows

_OLD_HEADER = re.compile(
    r"old|from|original|instead of|avoid|don't (?:use|say)|(?:hard |complex )?(?:word|phrase|term)s?"
)
_NEW_HEADER = re.compile(
    r"new|to|use|try|say|prefer(?:red)?|replace(?:ments?| with)?|substitutes?|swap|simple.*|plain.*"
)
_ROWS_ABOVE_HEADER = 5


def read_swaps(path: str | Path) -> list[tuple[str, str]]:
    """The old words and the new on each line. An empty second cell deletes the old."""
    lines = [(number, line) for number, line in numbered_lines(read_text(path)) if line.strip(SEPARATORS + ' "')]
    lines = [(number, line) for number, line in lines if not line.startswith(("# ", "sep="))]
    separator = find_separator(lambda mark: sum(len(split_line(line, mark)) > 1 for _, line in lines), SEPARATORS + "=")
    rows = [(number, [cell.strip() for cell in split_line(line, separator or ",")]) for number, line in lines]
    if not rows:
        raise ValueError(f"{path} has no swaps. Put the old words and the new on each line: commence,start")
    for index, (_, cells) in enumerate(rows[: _ROWS_ABOVE_HEADER + 1]):
        names = [cell.lower() for cell in cells if cell]
        if len(names) > 1 and _OLD_HEADER.fullmatch(names[0]) and _NEW_HEADER.fullmatch(names[1]):
            first = [bool(cell) for cell in cells].index(True)
            return parse_rows(path, [(number, below[first:]) for number, below in rows[index + 1 :]], _parse)
    return parse_rows(path, rows, _parse)


def _parse(cells: list[str]) -> tuple[str, str]:
    if len(cells) < 2 or not cells[0] or any(cells[2:]):
        raise ValueError(
            f"expected the old words and the new in two cells, found {cells}. To delete words, leave the second empty."
        )
    return cells[0], cells[1]
