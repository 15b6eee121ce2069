"""What an output format is."""

from collections.abc import Iterator
from typing import BinaryIO

from ..documents.reading import Document
from .findings import Finding, Summary


class Report:
    """Is given one document at a time and keeps none, so memory does not grow with their number."""

    shows_substitutes = True

    def __init__(self, output: BinaryIO, lang: str, criteria: str) -> None:
        self.output, self.lang = output, lang
        #: The reader and threshold that the findings are for, in words.
        self.criteria = criteria

    def start(self) -> None:
        """Write whatever comes before the findings."""

    def add(self, document: Document, findings: list[Finding]) -> None:
        """Write one document's findings."""

    def finish(self, summary: Summary) -> None:
        """Write whatever comes after them."""

    def write(self, text: str) -> None:
        self.output.write(text.encode("utf-8", "backslashreplace"))


def located(document: Document, findings: list[Finding]) -> Iterator[tuple[tuple[int, int], Finding]]:
    """Each finding with its line and column."""
    return zip(document.prose.lines_and_columns([finding.start for finding in findings]), findings, strict=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
