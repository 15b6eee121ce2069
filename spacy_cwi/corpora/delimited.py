"""Tables in text files, whichever mark splits their cells."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

SEPARATORS = "\t;|,"
WORD_HEADER = re.compile(r"(?:\w+[ _])?(?:word|lemma|term|token|headword|phrase)s?|vocabulary|word[ _]?form")
NUMBER = re.compile(r"[-+]?(?:\d[\d.,'’ \u00a0\u202f]*|\.\d+)(?:[eE][-+]?\d+)?")
#: A line with its number.
Record = tuple[int, str]

_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+(?=[^\W\d])")
_LONGEST_LINE = 100_000


def content_lines(text: str, path: str | Path) -> list[Record]:
    """Without empty rows, comments and bullets."""
    lines = [(number, _BULLET.sub("", line.strip(" \u00a0"))) for number, line in enumerate(text.splitlines(), 1)]
    if any(len(line) > _LONGEST_LINE for _, line in lines):
        raise ValueError(f"{path} has a line of over {_LONGEST_LINE:,} characters. Put one word on each line.")
    # A line of only a quote mark may close a cell.
    return [
        (number, line) for number, line in lines if line.strip(" \t,;|") and not line.startswith(("# ", "sep=", "```"))
    ]


def records(lines: list[Record], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The csv module's rows. A file whose quotes do not pair is read a line at a time, so that none is swallowed."""
    rows, reader = (
        [],
        csv.reader((line + "\n" for _, line in lines), delimiter=separator, skipinitialspace=True, strict=True),
    )
    try:
        done = 0
        for cells in reader:
            rows.append((lines[done][0], cells))
            done = reader.line_num
    except csv.Error:
        rows = [(number, split_line(line, separator)) for number, line in lines]
    return ((number, [" ".join(cell.split()) for cell in cells]) for number, cells in rows if "".join(cells).strip())


def split_line(line: str, separator: str, *, keeps_stray_quotes: bool = False) -> list[str]:
    """A line at a time, so that a stray quote mark cannot swallow the lines after it."""
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=keeps_stray_quotes))
    except csv.Error:
        return line.split(separator)


def find_separator(fit: Callable[[str], float], separators: Iterable[str] = SEPARATORS) -> str | None:
    """The one that fits best, the earlier of equals, or None if none fits at all. Commas are commonest inside cells."""
    best = max(separators, key=fit)
    return best if fit(best) else None
