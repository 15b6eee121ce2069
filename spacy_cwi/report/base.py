"""What an output format is."""

import csv
import json
from collections.abc import Iterable
from typing import Any, BinaryIO, NamedTuple

from ..documents.escaping import printable
from .checked import Checked, Summary

# Without it, Excel reads UTF-8 as the system's old code page.
BYTE_ORDER_MARK = "\ufeff"


class Options(NamedTuple):
    lang: str
    audience: str | None
    threshold: float
    #: The most rows of a study list.
    top: int | None = None


class Report:
    """Is given one document at a time and keeps none, so memory does not grow with their number."""

    shows_substitutes = True
    shows_level = False

    def __init__(self, output: BinaryIO, options: Options) -> None:
        self.output, self.options = output, options

    def start(self) -> None:
        """Write whatever comes before the findings."""

    def add(self, checked: Checked) -> None:
        """Write one document's findings."""

    def finish(self, summary: Summary) -> None:
        """Write whatever comes after them."""

    def write(self, text: str) -> None:
        self.output.write(text.encode("utf-8", "backslashreplace"))

    def write_json_lines(self, records: Iterable[dict[str, Any]]) -> None:
        for record in records:
            self.write(json.dumps(record) + "\n")

    def write_csv(self, rows: Iterable[Iterable[object]]) -> None:
        inert = ([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
        csv.writer(self, quoting=csv.QUOTE_NONNUMERIC).writerows(inert)


def _inert(cell: str) -> str:
    """A leading apostrophe makes a spreadsheet take the cell as text and not as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
