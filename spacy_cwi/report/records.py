"""A record for each finding, for programs and for spreadsheets."""

import csv
import json
from collections.abc import Iterable

from ..documents.escaping import printable
from ..documents.reading import Document
from .base import Report, located
from .findings import Finding

FIELDS = ("path", "line", "column", "text", "complexity", "cefr", "substitutes", "definition")


class JsonLinesReport(Report):
    def add(self, document: Document, findings: list[Finding]) -> None:
        for (line, column), found in located(document, findings):
            values = (
                document.name,
                line,
                column,
                found.text,
                found.complexity,
                found.cefr,
                found.substitutes,
                found.definition,
            )
            self.write(json.dumps(dict(zip(FIELDS, values, strict=True))) + "\n")


class CsvReport(Report):
    def start(self) -> None:
        # Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
        self.write("\ufeff" + ",".join(FIELDS) + "\r\n")

    def add(self, document: Document, findings: list[Finding]) -> None:
        name = _inert(document.name)
        self._write_rows(
            (
                name,
                *place,
                _inert(found.text),
                round(found.complexity, 4),
                found.cefr,
                _inert_list(found.substitutes),
                _inert(found.definition),
            )
            for place, found in located(document, findings)
        )

    def _write_rows(self, rows: Iterable[Iterable[object]]) -> None:
        csv.writer(self, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)


def _inert(cell: str) -> str:
    """A leading apostrophe makes a spreadsheet take the cell as text and not as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _inert_list(cells: Iterable[str]) -> str:
    return _inert(", ".join(cells))
