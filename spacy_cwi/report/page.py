"""The HTML report: one file that loads nothing and runs no script."""

import tempfile
from collections.abc import Iterator
from functools import partial
from typing import Any

from jinja2 import Environment, FileSystemLoader

from ..documents.escaping import printable
from ..documents.folders import REPORT_MARK
from ..documents.titles import title_of
from ..lang import get_lang
from .base import Report, counted
from .checked import Checked, Summary
from .highlighting import TEMPLATES, marked_text
from .levels import level_record
from .study import StudyList

_READERS = {
    "learner": "learners",
    "plain": "readers of plain language",
    "native": "native readers",
    "public": "the general public",
}


class HtmlReport(Report):
    shows_level = True

    def start(self) -> None:
        environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True)
        environment.globals.update(counted=counted, generator=REPORT_MARK, lang=self.options.lang)
        self._page = environment.get_template("page.html")
        # The index comes first on the page but is known last, so the texts wait on disk.
        self._texts = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="")  # noqa: SIM115
        self._files: list[dict[str, Any]] = []
        self._glossary = StudyList(get_lang(self.options.lang))

    def add(self, checked: Checked) -> None:
        prose = checked.document.prose
        layout = zip(prose.mark_offsets.tolist(), prose.marks, strict=True)
        first_use = self._files[-1]["first_use"] + self._files[-1]["findings"] if self._files else 0
        size = sum(map(self._texts.write, marked_text(prose.text, layout, checked.findings, first_use)))
        self._glossary.add(checked.findings, prose.text)
        self._files.append(
            level_record(checked)
            | {
                "number": len(self._files) + 1,
                "path": printable(checked.document.name),
                "title": printable(title_of(checked.document)),
                "warning": printable(checked.warning),
                "is_empty": not checked.words,
                "findings": len(checked.findings),
                "first_use": first_use,
                "text": partial(self._read_text, size),
            }
        )

    def finish(self, summary: Summary) -> None:
        audience, rows = self.options.audience, self._glossary.alphabetical()
        with self._texts:
            self._texts.seek(0)
            for piece in self._page.generate(
                readers=audience and _READERS.get(audience, f"readers at level {audience}"),
                files=self._files,
                hardest_first=sorted(self._files, key=lambda file: (-(file["level"] or 0), -file["share_flagged"])),
                has_levels=get_lang(self.options.lang).has_levels,
                unread=list(map(printable, summary.unread)),
                glossary=rows,
                columns={
                    name: any(getattr(row.finding, name) for row in rows) for name in ("cefr", "meanings", "simpler")
                },
            ):
                self.write(piece)

    def _read_text(self, size: int) -> Iterator[str]:
        """The next text, in pieces."""
        while piece := self._texts.read(min(size, 1 << 16)):
            size -= len(piece)
            yield piece
