"""The study list, most useful first, for the terminal, a spreadsheet, Anki or a program."""

from ..documents.escaping import printable
from ..lang import get_lang
from .base import BYTE_ORDER_MARK, Report, counted
from .checked import Checked, Summary
from .study import StudyList, StudyRow

FIELDS = ("lemma", "cefr", "count", "definition", "example")


def _cells(row: StudyRow) -> tuple[str, str, int, str, str]:
    return row.lemma, row.finding.cefr, row.count, row.finding.definition, row.example


class _WordsReport(Report):
    def start(self) -> None:
        self._list = StudyList(get_lang(self.options.lang))

    def add(self, checked: Checked) -> None:
        self._list.add(checked.findings, checked.document.prose.text)

    def rows(self) -> list[StudyRow]:
        return self._list.most_useful_first()[: self.options.top]


class WordsText(_WordsReport):
    def finish(self, summary: Summary) -> None:
        rows = self.rows()
        for lemma, cefr, count, definition, example in map(_cells, rows):
            heading = (
                f"{lemma} ({f'{cefr}, ' * bool(cefr)}{counted(count, 'use')}){f': {definition}' * bool(definition)}"
            )
            self.write(f"{printable(heading)}\n    {printable(example)}\n")
        if rows:
            before = 1 - summary.share_flagged
            after = before + sum(row.words for row in rows) / summary.words
            self.write(
                f"\nLearning {counted(len(rows), 'item')} takes the words known from {before:.1%} to {after:.1%}.\n"
            )
        else:
            self.write("There are no hard words.\n" if summary.words else "There are no words.\n")


class WordsJsonLines(_WordsReport):
    def finish(self, summary: Summary) -> None:
        self.write_json_lines(dict(zip(FIELDS, _cells(row), strict=True)) for row in self.rows())


class WordsCsv(_WordsReport):
    header = BYTE_ORDER_MARK + ",".join(FIELDS) + "\r\n"

    def finish(self, summary: Summary) -> None:
        self.write(self.header)
        self.write_csv(map(_cells, self.rows()))


class WordsAnki(_WordsReport):
    """Two-sided cards. Anki reads the first lines as settings, and makes no card of them."""

    def finish(self, summary: Summary) -> None:
        self.write("#separator:Comma\r\n#html:false\r\n#columns:Front,Back,Tags\r\n#tags column:3\r\n")
        self.write_csv(
            (f"{lemma}: “{example}”" if definition else lemma, definition or example, cefr)
            for lemma, cefr, _, definition, example in map(_cells, self.rows())
        )
