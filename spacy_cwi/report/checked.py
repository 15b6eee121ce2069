"""One document after checking, and the totals of many."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from spacy.tokens import Doc

from ..documents.reading import Document
from ..identify.profile import Tally
from ..pipeline import attributes
from .findings import Finding, findings_in


class Place(NamedTuple):
    """Counted from 1. The end is just past the last character."""

    line: int
    column: int
    end_line: int
    end_column: int


class Checked(NamedTuple):
    document: Document
    findings: list[Finding]
    #: With names, which a tally leaves out.
    words: int
    tally: Tally
    #: A reason to doubt the result, if there is one.
    warning: str = ""

    @property
    def share_flagged(self) -> float:
        return sum(finding.words for finding in self.findings) / max(self.words, 1)

    def located(self) -> Iterator[tuple[Place, Finding]]:
        prose = self.document.prose
        ranges = [prose.source_range(finding.start, finding.end) for finding in self.findings]
        starts, ends = (prose.lines_and_columns([edges[side] for edges in ranges]) for side in (0, 1))
        return ((Place(*start, *end), found) for start, end, found in zip(starts, ends, self.findings, strict=True))


def check_docs(document: Document, docs: Iterable[tuple[int, Doc]], *, with_level: bool) -> Checked:
    """The docs cover the document's prose, each at its offset."""
    findings, words, tallies = [], 0, []
    for offset, doc in docs:
        own_findings, own_words = findings_in(doc, offset, document.prose.text)
        findings += own_findings
        words += own_words
        tallies.append(attributes.tally(doc, with_level=with_level))
    return Checked(document, findings, words, Tally.total(tallies))


@dataclass
class Summary:
    files: int = 0
    words: int = 0
    flagged_words: int = 0
    #: Occurrences of each flagged word or phrase, in lower case.
    occurrences: Counter[str] = field(default_factory=Counter)
    #: Words at each CEFR level.
    levels: Counter[str] = field(default_factory=Counter)
    #: Findings that a baseline accepts. They are in no other count.
    in_baseline: int = 0
    #: A message for each file, or part of one, that could not be read.
    unread: list[str] = field(default_factory=list)

    def add(self, checked: Checked) -> None:
        self.files += 1
        self.words += checked.words
        self.flagged_words += sum(finding.words for finding in checked.findings)
        self.occurrences.update(finding.text.lower() for finding in checked.findings)
        self.levels.update({level: count for level, count in checked.tally.levels.items() if level})

    @property
    def share_flagged(self) -> float:
        return self.flagged_words / max(self.words, 1)

    def level_shares(self, levels: Iterable[str]) -> dict[str, float]:
        """Empty if no word has a level."""
        total = self.levels.total()
        return {level: self.levels[level] / total for level in levels} if total else {}
