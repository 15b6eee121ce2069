"""Word lists: a whole entry on each line, or a spreadsheet's word column."""

import re
from pathlib import Path

from ..files import read_text
from .delimited import NUMBER, SEPARATORS, WORD_HEADER, Record, content_lines, find_separator, records, split_line
from .headwords import headwords

# Over a typed list, only these are a heading: "token" and "long term" may well be entries.
_LIST_HEADING = re.compile(r"(?:\w+ )?words|word|headwords?|vocabulary|(?:word|vocabulary) list", re.I)
_COLUMN_HEADING = re.compile(rf"{_LIST_HEADING.pattern}|(?:lemma|term|token|phrase)s?", re.I)
_BEFORE_A_MEANING = re.compile(r"\t|\s+[-–—=]\s+|:\s+|\s*=\s*(?=\w{2})")
_ROWS_ABOVE_HEADER = 5


def read_word_list(path: str | Path) -> list[str]:
    """The words or phrases of a list, without a coursebook's marks such as "(v.)" and "sth"."""
    lines = content_lines(read_text(path), path)
    is_spreadsheet = Path(path).suffix.lower() in (".csv", ".tsv")
    entries = _under_header(lines)
    if entries is None:
        entries = _first_column(lines) if is_spreadsheet else _typed(lines, path)
        heading = _COLUMN_HEADING if is_spreadsheet else _LIST_HEADING
        if entries and heading.fullmatch(entries[0].rstrip(":")):
            del entries[0]
    return [headword for entry in entries for headword in headwords(entry)]


def _under_header(lines: list[Record]) -> list[str] | None:
    """The column that a header of several cells names."""
    for index, (_, line) in enumerate(lines[: _ROWS_ABOVE_HEADER + 1]):
        for separator in SEPARATORS:
            names = [cell.strip().lower() for cell in split_line(line, separator)]
            column = next((place for place, name in enumerate(names) if WORD_HEADER.fullmatch(name)), None)
            # A row of data may hold "search term" too, so a later row counts only under a title.
            is_top = all(sum(map(bool, split_line(above, separator))) < 2 for _, above in lines[:index])
            if column is not None and len(names) > 1 and is_top and not any(map(NUMBER.fullmatch, names)):
                rows = records(lines[index + 1 :], separator)
                return [cells[column] for _, cells in rows if column < len(cells)]
    return None


def _separator(lines: list[Record]) -> str | None:
    """One that splits over half of the lines."""
    sample = [line for _, line in lines[:200]]
    return find_separator(lambda mark: 2 * sum(len(split_line(line, mark)) > 1 for line in sample) > len(sample))


def _first_column(lines: list[Record]) -> list[str]:
    rows = [cells for _, cells in records(lines, _separator(lines) or "\t")]
    if len(rows) == 1:
        return [cell for cell in rows[0] if not NUMBER.fullmatch(cell)]
    for column in range(max(map(len, rows), default=0)):
        cells = [row[column] for row in rows if column < len(row)]
        if 2 * sum(bool(cell) and not NUMBER.fullmatch(cell) for cell in cells) > len(rows):
            return cells
    return [row[0] for row in rows]


def _typed(lines: list[Record], path: str | Path) -> list[str]:
    entries = [_BEFORE_A_MEANING.split(line.strip())[0] for _, line in lines]
    separator = _separator([(0, entry) for entry in entries])
    if separator is None:
        return [split_line(entry, "\t")[0] if entry.startswith('"') else entry for entry in entries]
    rows = [cells for _, cells in records(lines, separator)]
    words = [[cell for cell in cells if cell and not NUMBER.fullmatch(cell)] for cells in rows]
    # People put a space after a comma, and spreadsheets do not.
    is_typed_out = len({len(cells) for cells in words}) > 1 or any(
        line.rstrip().endswith(separator) for _, line in lines
    )
    if len(rows) > 1 and max(map(len, words)) > 1 and not (is_typed_out and f"{separator} " in "".join(entries)):
        raise ValueError(
            f"{path} has lines split by {separator!r}, whose cells may be entries or a table's columns. "
            "Put one entry on each line, or head the column of entries 'word'."
        )
    return [cell for cells in words for cell in cells]
