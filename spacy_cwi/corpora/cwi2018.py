"""The CWI 2018 shared task, in any of its languages. The value is the share of readers who marked the target."""

import unicodedata
from pathlib import Path

from ..files import read_text
from .rows import Row, numbered_lines, parse_flag, parse_index, parse_rows, parse_value, tab_cells


def read_cwi2018(path: str | Path) -> list[Row]:
    return parse_rows(path, numbered_lines(read_text(path)), _parse)


def _parse(line: str) -> Row:
    _, sentence, start, end, target, *_, label, share = tab_cells(line, 11)
    row = Row(sentence, parse_index(start, "start"), parse_index(end, "end"), parse_flag(label), parse_value(share))
    # Some Spanish targets are only the stem of the marked word: "añadiendo" for "añadiéndole".
    if not row.text.strip() or row.end > len(sentence) or _letters(target)[:4] not in _letters(row.text):
        raise ValueError(f"characters {row.start} to {row.end} of the sentence are {row.text!r}, not {target!r}.")
    return row


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text)))
