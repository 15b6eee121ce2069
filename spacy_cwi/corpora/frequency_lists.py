"""Frequency lists, as corpus tools and spreadsheets save them."""

import math
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..files import read_text
from .delimited import NUMBER, WORD_HEADER, content_lines, find_separator, records

_COUNT_HEADER = re.compile(r"(?:\w+[ _])?(?:count|freq|frequency|freqcount|occurrences)s?|n|total")
_GROUPED_INTEGER = re.compile(r"\d+|[1-9]\d{0,2}(?:[.,'’ \u00a0\u202f]\d{3})+")
_FAILED_COUNT = re.compile(r"|.*\d.*|nan|inf|n/?a|null|none|-|#.*", re.I)
_ROWS_ABOVE_HEADER = 5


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
            if 2 * sum(bool(NUMBER.fullmatch(cell)) for cell in sample.cells(column)) >= len(sample.rows)
        ]

    def word_column(self) -> int:
        named = self.column_named(WORD_HEADER)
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


def read_frequency_list(path: str | Path, *, only_if_plain: bool = False) -> Counter[str] | None:
    """Each entry's count, or None if the file has no counts.

    With `only_if_plain` a header must name them or every row have one, so "Windows 10" in a word list is no count.
    """
    sheet = _read_sheet(path, drops_title=not only_if_plain)
    column = sheet.count_column()
    if column is None or (only_if_plain and not sheet.header and not all(map(NUMBER.fullmatch, sheet.cells(column)))):
        return None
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
    return counts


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


def _read_sheet(path: str | Path, *, drops_title: bool) -> _Sheet:
    lines = content_lines(read_text(path), path)
    separator = _separator([line for _, line in lines[:200]])
    if separator == " ":
        rows = [_Row(number, _split_at_numbers(line)) for number, line in lines if line.strip()]
    else:
        rows = [_Row(*record) for record in records(lines, separator or "\t")]
    return _below_header(rows) or _Sheet([], _below_title(rows) if drops_title or separator != " " else rows)


def _separator(lines: list[str]) -> str | None:
    """The separator that half the lines have. A space counts only beside a number."""
    patterns = {"\t": "\t", ";": ";", "|": r"\|", " ": r"^[^,]+ [\d.,]+$|^\d+ +[^\d,]+$", ",": ","}
    return find_separator(
        lambda mark: 2 * sum(bool(re.search(patterns[mark], line)) for line in lines) >= len(lines), patterns
    )


def _split_at_numbers(line: str) -> list[str]:
    line = " ".join(line.split())
    return re.split(r"(?<=\d) +(?=\D)| +(?=[\d.,]+(?: |$))", line) if re.search(r"\d", line) else line.split()


def _below_header(rows: list[_Row]) -> _Sheet | None:
    for index, row in enumerate(rows[: _ROWS_ABOVE_HEADER + 1]):
        names = [cell.lower() for cell in row.cells]
        if any(map(NUMBER.fullmatch, names)):
            break
        if any(map(WORD_HEADER.fullmatch, names)):
            return _Sheet(names, rows[index + 1 :])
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
    return any(map(NUMBER.fullmatch, cells)) or (is_word and all(map(_FAILED_COUNT.fullmatch, cells[1:])))
