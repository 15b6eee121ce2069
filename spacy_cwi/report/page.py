"""The HTML report: one file that loads nothing and runs no script."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial

from jinja2 import Environment, FileSystemLoader

from ..documents.escaping import printable
from ..documents.reading import Document
from ..lang.table import LEVELS
from .base import Report, counted
from .findings import Finding, Summary
from .highlighting import TEMPLATES, marked_blocks
from .text import SUBSTITUTES_SHOWN

_GENERATOR = '<meta name="generator" content="spacy-cwi">'


def is_report(path: str) -> bool:
    """Whether a file is a report from an earlier run, and so not a text to check."""
    try:
        with open(path, "rb") as file:
            return _GENERATOR.encode() in file.read(200)
    except OSError:
        return False


class HtmlReport(Report):
    def start(self) -> None:
        environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
        environment.globals.update(counted=counted, generator=_GENERATOR)
        self._page, self._section = map(environment.get_template, ("page.html", "section.html"))
        # The summary comes first on the page but is known last, so the texts wait on disk.
        self._sections = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._glossary: dict[tuple[str, str], Finding] = {}
        self._times: Counter[tuple[str, str]] = Counter()
        self._last_name = ""

    def add(self, document: Document, findings: list[Finding]) -> None:
        prose, self._last_name = document.prose, printable(document.name)
        blocks = marked_blocks(prose.text, prose.blocks(), findings)
        self._sections.writelines(
            self._section.generate(name=self._last_name, count=len(findings), blocks=blocks, lang=self.lang)
        )
        for finding in findings:
            key = finding.text.lower(), finding.definition
            self._times[key] += 1
            known = self._glossary.setdefault(key, finding)
            # Prefer the use that has substitutes, then the one that does not start a sentence.
            if known is not finding and _worth(finding) > _worth(known):
                self._glossary[key] = finding

    def finish(self, summary: Summary) -> None:
        with self._sections:
            for piece in self._page.generate(
                title=self._last_name if summary.files == 1 else counted(summary.files, "file"),
                criteria=self.criteria,
                lang=self.lang,
                summary=summary,
                unread=list(map(printable, summary.unread)),
                shares=summary.level_shares(LEVELS),
                sections=self._read_sections(),
                glossary=[
                    (
                        found.text,
                        found.cefr,
                        self._times[key],
                        found.definition,
                        ", ".join(found.substitutes[:SUBSTITUTES_SHOWN]),
                    )
                    for key, found in sorted(self._glossary.items())
                ],
            ):
                self.write(piece)

    def _read_sections(self) -> Iterator[str]:
        self._sections.seek(0)
        return iter(partial(self._sections.read, 1 << 16), "")


def _worth(finding: Finding) -> tuple[bool, bool]:
    return bool(finding.substitutes), finding.text.islower()
