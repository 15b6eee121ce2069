"""Tables in text files, whichever mark splits their cells."""

import csv
from collections.abc import Callable, Iterable

SEPARATORS = "\t;|,"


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
