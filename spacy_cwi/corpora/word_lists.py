"""Word lists and frequency lists, as people type them and as spreadsheets save them."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..files import read_text
from .delimited import find_separator, split_line

_WORD_HEADER = re.compile(r"(?:\w+[ _])?(?:word|lemma|term|token|headword|phrase)s?|vocabulary|word[ _]?form")
# Over a typed list, only these are a heading: "token" and "long term" may well be entries.
_LIST_HEADING = re.compile(r"(?:\w+ )?words|word|headwords?|vocabulary")
_COUNT_HEADER = re.compile(r"(?:\w+[ _])?(?:count|freq|frequency|freqcount|occurrences)s?|n|total")
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,'’ \u00a0\u202f]*|\.\d+)(?:[eE][-+]?\d+)?")
_GROUPED_INTEGER = re.compile(r"\d+|[1-9]\d{0,2}(?:[.,'’ \u00a0\u202f]\d{3})+")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+(?=[^\W\d])")
_FAILED_COUNT = re.compile(r"|.*\d.*|nan|inf|n/?a|null|none|-|#.*", re.I)
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"(?:[^"]|"")*$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*"(?:[,;\t]|$)')
_ROWS_ABOVE_HEADER = 5
_MOST_LINES_IN_A_CELL = 20
_LONGEST_LINE = 100_000


class _Row(NamedTuple):
    line: int
    cells: list[str]


class _Sheet(NamedTuple):
    header: list[str]
    rows: list[_Row]

    def column_named(self, pattern: re.Pattern[str]) -> int | None:
        return next((i for i, name in enumerate(self.header) if pattern.fullmatch(name)), None)

    def cells(self, column: int) -> list[str]:
        return [row.cells[column] if column < len(row.cells) else "" for row in self.rows]

    def number_columns(self) -> list[int]:
        sample = _Sheet(self.header, self.rows[:200])
        width = max((len(row.cells) for row in sample.rows), default=0)
        return [
            column
            for column in range(width)
            if 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in sample.cells(column)) >= len(sample.rows)
        ]

    def word_column(self) -> int:
        named = self.column_named(_WORD_HEADER)
        if named is not None:
            return named
        numbers = self.number_columns()
        width = max((len(row.cells) for row in self.rows), default=0)
        return next((i for i in range(width) if i not in numbers and any(self.cells(i))), 0)

    def count_column(self) -> int | None:
        named = self.column_named(_COUNT_HEADER)
        if named is not None or self.header:
            return named
        ranks = [str(rank + 1) for rank in range(len(self.rows))]
        after_word = self.word_column()
        return next((i for i in self.number_columns() if i > after_word or self.cells(i) != ranks), None)


def read_word_list(path: str | Path) -> list[str]:
    """The words or phrases of a list: one a line, a spreadsheet's word column, or typed with commas."""
    return _entries(_read_sheet(path))


def read_frequency_list(path: str | Path) -> tuple[Counter[str], bool]:
    """Each entry's count, and whether the file gave counts. If not, each mention counts once."""
    sheet = _read_sheet(path)
    column = sheet.count_column()
    if column is None:
        return Counter(_entries(sheet)), False
    words, written = sheet.cells(sheet.word_column()), sheet.cells(column)
    if sheet.rows and (sheet.word_column() == column or not any(words)):
        raise ValueError(f"{path} has counts but no words. Put a word and its count on each line.")
    # "1.234" is a thousand and more only if no other count in the file has decimals.
    are_integers = all(_GROUPED_INTEGER.fullmatch(cell) for word, cell in zip(words, written, strict=True) if word)
    counts: Counter[str] = Counter()
    for row, word, cell in zip(sheet.rows, words, written, strict=True):
        if not word:
            continue
        count = _parse_count(cell, are_integers)
        if count is None:
            raise ValueError(f"{path}, line {row.line}: the count of {word!r} is {cell!r}. Give a number from 0 up.")
        is_sum = row is sheet.rows[-1] and "total" in word.lower() and math.isclose(count, counts.total(), rel_tol=1e-3)
        if word != "[TOTAL]" and not is_sum:
            counts[word] += count  # type: ignore[assignment]
    return counts, True


def _parse_count(cell: str, are_integers: bool) -> float | None:
    if are_integers:
        return int(re.sub(r"\D", "", cell))
    digits = re.sub(r"[ '’]", "", unicodedata.normalize("NFKC", cell))
    has_decimal_comma = digits.count(",") == 1 and digits.rfind(",") > digits.rfind(".")
    digits = digits.replace(".", "").replace(",", ".") if has_decimal_comma else digits.replace(",", "")
    try:
        return float(digits) if 0 <= float(digits) < float("inf") else None
    except ValueError:
        return None


def _entries(sheet: _Sheet) -> list[str]:
    is_table = sheet.header or sheet.number_columns() or len(sheet.rows) > 1
    cells = sheet.cells(sheet.word_column()) if is_table else [c for row in sheet.rows for c in row.cells]
    return [cell for cell in cells if cell]


def _read_sheet(path: str | Path) -> _Sheet:
    lines = [
        (number, _BULLET.sub("", line.strip(" \u00a0")))
        for number, line in _records(read_text(path).splitlines())
        if line.strip(' \t,;|"\u00a0') and not line.startswith(("# ", "sep=", "```"))
    ]
    if any(len(line) > _LONGEST_LINE for _, line in lines):
        raise ValueError(f"{path} has a line of over {_LONGEST_LINE:,} characters. Put one word on each line.")
    separator = _separator([line for _, line in lines[:200]])
    rows = [_Row(number, _split(line, separator)) for number, line in lines]
    is_typed = separator is None and Path(path).suffix.lower() not in (".csv", ".tsv")
    sheet = _below_header(rows, _LIST_HEADING if is_typed else _WORD_HEADER) or _Sheet([], _below_title(rows))
    if not sheet.header and not sheet.number_columns() and _is_typed_with_commas([line for _, line in lines]):
        return _Sheet([], [_Row(0, [cell for _, line in lines for cell in _split(line, ",")])])
    return sheet


def _records(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, joined where a quoted cell runs over several. A quote that never closes joins nothing."""
    start = 0
    while start < len(lines):
        end = start + 1
        if '"' in lines[start] and lines[start].count('"') % 2 and _OPEN_QUOTE.search(lines[start][:_LONGEST_LINE]):
            following = range(end, min(end + _MOST_LINES_IN_A_CELL, len(lines)))
            closing = next((index for index in following if '"' in lines[index].replace('""', "")), start)
            if closing > start and _CLOSING_QUOTE.match(lines[closing]):
                end = closing + 1
        yield start + 1, " ".join(lines[start:end])
        start = end


def _separator(lines: list[str]) -> str | None:
    """The separator that half the lines have. A space counts only beside a number."""
    patterns = {"\t": "\t", ";": ";", "|": r"\|", " ": r"^[^,]+ [\d.,]+$|^\d+ +[^\d,]+$", ",": ","}
    return find_separator(
        lambda mark: 2 * sum(bool(re.search(patterns[mark], line)) for line in lines) >= len(lines), patterns
    )


def _split(line: str, separator: str | None) -> list[str]:
    if separator == " ":
        line = " ".join(line.split())
        return re.split(r"(?<=\d) +(?=\D)| +(?=[\d.,]+(?: |$))", line) if re.search(r"\d", line) else line.split()
    return [cell.strip() for cell in split_line(line, separator or "\t")]


def _is_typed_with_commas(lines: list[str]) -> bool:
    """People put a space after a comma, and spreadsheets do not."""
    return any(", " in line for line in lines) and not any('"' in line or "\t" in line or ";" in line for line in lines)


def _below_header(rows: list[_Row], header: re.Pattern[str]) -> _Sheet | None:
    for index, row in enumerate(rows[: _ROWS_ABOVE_HEADER + 1]):
        names = [cell.lower() for cell in row.cells]
        is_named = any(header.fullmatch(name) for name in names)
        if is_named and not any(_NUMBER.fullmatch(name) for name in names):
            # In a single column, what stands above the header may be entries.
            above = rows[:index] if header is _LIST_HEADING else []
            return _Sheet(names, above + rows[index + 1 :])
        # A single plain word is an entry already, so a later "word" is one too.
        if " " not in row.cells[0] and (len(row.cells) == 1 or all(row.cells)) and row.cells[0].islower():
            break
    return None


def _below_title(rows: list[_Row]) -> list[_Row]:
    """Drop a title or an unknown header: the first rows without numbers, above rows that have them."""
    if not _Sheet([], rows).number_columns():
        return rows
    top = enumerate(rows[: _ROWS_ABOVE_HEADER + 1])
    return rows[next((i for i, row in top if _is_entry(row.cells)), 0) :]


def _is_entry(cells: list[str]) -> bool:
    """A row whose count is missing or faulty is an entry too, and must not pass for a title."""
    is_word = cells[0].islower() and " " not in cells[0]
    return any(map(_NUMBER.fullmatch, cells)) or (is_word and all(map(_FAILED_COUNT.fullmatch, cells[1:])))
