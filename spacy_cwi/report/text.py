"""A line for each finding, in the form that editors can jump to, and a summary."""

import os
from functools import cached_property

from ..documents.escaping import printable
from ..lang.table import LEVELS
from .base import Report, counted
from .checked import Checked, Summary
from .findings import Finding

_BOLD, _DIM, _HARD, _SIMPLE = "1", "2", "1;31", "32"


class SummaryReport(Report):
    shows_substitutes = False

    def finish(self, summary: Summary) -> None:
        audience, threshold = self.options.audience, self.options.threshold
        criteria = f"audience {audience}, " * bool(audience) + f"threshold {threshold:.2f}"
        total = counted(summary.occurrences.total(), "occurrence")
        self.write(
            f"{self._paint(total, _BOLD)} of {counted(len(summary.occurrences), 'distinct complex word')} "
            f"in {counted(summary.files, 'file')} ({criteria})\n"
            f"{summary.share_flagged:.1%} of {counted(summary.words, 'word')} flagged\n"
        )
        if shares := summary.level_shares(LEVELS):
            self.write(f"CEFR profile: {'  '.join(f'{level} {share:.1%}' for level, share in shares.items())}\n")
        if summary.in_baseline:
            self.write(f"Not shown: {counted(summary.in_baseline, 'finding')} in the baseline\n")
        self.write("".join(f"Not checked: {printable(message)}\n" for message in summary.unread))

    @cached_property
    def _is_coloured(self) -> bool:
        return self.output.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._is_coloured else text


class TextReport(SummaryReport):
    shows_substitutes = True

    def add(self, checked: Checked) -> None:
        name = printable(checked.document.name)
        for (line, column, _, _), finding in checked.located():
            self.write(f"{self._paint(f'{name}:{line}:{column}:', _DIM)} {self._describe(finding)}\n")

    def finish(self, summary: Summary) -> None:
        if summary.occurrences:
            self.write("\n")
        super().finish(summary)

    def _describe(self, finding: Finding) -> str:
        rating = f"{finding.cefr}, {finding.complexity:.2f}" if finding.cefr else f"{finding.complexity:.2f}"
        rating = "house style" if finding.is_house_swap and not finding.words else rating
        described = f"{self._paint(printable(finding.text), _HARD)} ({rating})"
        if finding.substitutes:
            described += f" -> {self._paint(printable(finding.simpler), _SIMPLE)}"
        return f"{described} [{printable(finding.definition)}]" if finding.meanings else described
