"""A user's own labels: a table or JSON lines of sentence, word and label, with an optional start offset."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from ..files import read_text
from .delimited import find_separator, split_line
from .rows import COMPLEX_FROM, Row, locate, numbered_lines, parse_index, parse_rows, parse_value

_REQUIRED = ("sentence", "word", "label")
# For each field, its own name and then the others that people give it.
_NAMES = {
    "sentence": ("sentence", "text", "context"),
    "word": ("word", "target", "token", "phrase", "target word"),
    "label": ("label", "is complex", "complex", "complexity", "score"),
    "start": ("start", "start char", "offset"),
}
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "complex", "hard"), True),
    **dict.fromkeys(("no", "n", "false", "simple", "easy"), False),
}
_LINES_ABOVE_HEADER = 20
# A sentence may open with a quote mark.
_split = partial(split_line, keeps_stray_quotes=True)


def read_labels(path: str | Path) -> list[Row]:
    """A label is 0 or 1, yes or no, true or false, complex or simple, or a graded value from 0 to 1."""
    text = read_text(path)
    if text.lstrip().startswith(("{", "[")) or Path(path).suffix.lower() in (".jsonl", ".ndjson"):
        rows = parse_rows(path, numbered_lines(text), _parse_json)
    else:
        rows = _read_table(path, text)
    # Among zeros and ones alone, a number is a label and not a grade.
    is_graded = any(row.value not in (None, 0, 1) for row in rows)
    return rows if is_graded else [row._replace(value=None) for row in rows]


def _parse_json(line: str) -> Row:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error.msg}). Put one whole object on each line.") from None
    if not isinstance(record, dict):
        raise ValueError(f"expected an object with the keys {', '.join(_REQUIRED)}. Put one on each line.")
    values = ["" if value is None else str(value) for value in record.values()]
    return _parse({field: values[column] for field, column in _columns(list(record)).items()})


def _read_table(path: str | Path, text: str) -> list[Row]:
    header_line, separator, header = _find_header(path, text)
    columns = _columns(header)
    width = max(index for index, name in enumerate(header) if name.strip()) + 1

    def parse(cells: list[str]) -> Row:
        if any(cell.strip() for cell in cells[width:]):
            raise ValueError(
                f"found {len(cells)} cells under a header of {width}. Put quotes around a cell that has {separator!r}."
            )
        return _parse({field: cells[column] for field, column in columns.items() if column < len(cells)})

    records = _records(path, text, separator, header_line)
    return parse_rows(path, ((line, cells) for line, cells in records if "".join(cells).strip()), parse)


def _find_header(path: str | Path, text: str) -> tuple[int, str, list[str]]:
    lines = numbered_lines(text)[: _LINES_ABOVE_HEADER + 1]
    if not lines:
        raise ValueError(f"{path} is empty. Give it the columns {', '.join(_REQUIRED)}.")

    def names_in(line: str, mark: str) -> int:
        return len(_columns(_split(line, mark)).keys() & _REQUIRED)

    separator = find_separator(lambda mark: max(names_in(line, mark) for _, line in lines)) or ","
    number, line = max(lines, key=lambda numbered: names_in(numbered[1], separator))
    header = _split(line, separator)
    if missing := [field for field in _REQUIRED if field not in _columns(header)]:
        raise ValueError(
            f"{path}, line {number}: found no column headed {' or '.join(missing)}. "
            f"Start the table with the header {','.join(_REQUIRED)}."
        )
    return number, separator, header


def _records(path: str | Path, text: str, separator: str, header_line: int) -> Iterator[tuple[int, list[str]]]:
    lines = [(number, line) for number, line in numbered_lines(text) if number > header_line]
    if separator == "\t" and all(line.count("\t") >= len(_REQUIRED) - 1 for _, line in lines):
        # Tab-separated files are often unquoted. Line by line, an open quote cannot swallow the next rows.
        yield from ((number, _split(line, separator)) for number, line in lines)
        return
    below_header = io.StringIO(text, newline="").readlines()[header_line:]
    reader = csv.reader(below_header, delimiter=separator, skipinitialspace=True, strict=True)
    number = header_line + 1
    try:
        for cells in reader:
            yield number, cells
            number = header_line + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f'{path}, line {number}: {error}. Put quotes around the whole cell, and write a quote inside it as "".'
        ) from None


def _columns(header: list[str]) -> dict[str, int]:
    names = [re.sub(r"[\W_]+", " ", name).strip().lower() for name in header]
    found = {field: [names.index(name) for name in known if name in names] for field, known in _NAMES.items()}
    return {field: columns[0] for field, columns in found.items() if columns}


def _parse(fields: Mapping[str, str]) -> Row:
    for field in _REQUIRED:
        if not fields.get(field, "").strip():
            raise ValueError(f"the {field} is missing. Fill it in, or delete the row.")
    sentence, word = fields["sentence"].strip(), fields["word"].strip()
    if fields.get("start", "").strip():
        offset = parse_index(fields["start"].strip().removesuffix(".0"), "start")
        # Spaces around the sentence or before the word do not move it.
        start = len(sentence) - len(fields["sentence"][offset:].strip())
        end = start + len(word)
        if sentence[start:end].lower() != word.lower():
            raise ValueError(f"{word!r} does not start at character {offset} of the sentence, counting from 0.")
    else:
        start, end = locate(word, sentence)
    return Row(sentence, start, end, *_parse_label(fields["label"].strip()))


def _parse_label(cell: str) -> tuple[bool, float | None]:
    if cell.lower() in _FLAGS:
        return _FLAGS[cell.lower()], None
    number = cell.replace(",", ".")
    try:
        value = parse_value(f"{number[:-1].strip()}e-2" if number.endswith("%") else number)
    except ValueError:
        raise ValueError(
            f"the label is {cell!r}. Give 0 or 1, yes or no, complex or simple, or a number from 0 to 1."
        ) from None
    return value >= COMPLEX_FROM, value
