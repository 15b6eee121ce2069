"""A record for each finding, for programs and for spreadsheets."""

from .base import BYTE_ORDER_MARK, Report
from .checked import Checked

FIELDS = ("path", "line", "column", "text", "complexity", "cefr", "substitutes", "definition")


class JsonLinesReport(Report):
    def add(self, checked: Checked) -> None:
        name, has_pages = checked.document.name, bool(checked.document.prose.page_starts)
        self.write_json_lines(
            {
                "path": name,
                **({"page": place.line} if has_pages else {}),
                **place._asdict(),
                "text": found.text,
                "complexity": found.complexity,
                "cefr": found.cefr,
                "substitutes": found.substitutes,
                "definition": found.definition,
            }
            for place, found in checked.located()
        )


class CsvReport(Report):
    def start(self) -> None:
        self.write(BYTE_ORDER_MARK + ",".join(FIELDS) + "\r\n")

    def add(self, checked: Checked) -> None:
        self.write_csv(
            (
                checked.document.name,
                place.line,
                place.column,
                found.text,
                round(found.complexity, 4),
                found.cefr,
                ", ".join(found.substitutes),
                found.definition,
            )
            for place, found in checked.located()
        )
