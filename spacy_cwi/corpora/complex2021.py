"""CompLex, from SemEval-2021 Task 1: id, corpus, sentence, target and its mean rating, under a header."""

from pathlib import Path

from ..files import read_text
from .rows import COMPLEX_FROM, Row, locate, numbered_lines, parse_rows, parse_value, tab_cells


def read_complex2021(path: str | Path) -> list[Row]:
    """The files give no offsets, so a target is its first whole occurrence in the sentence."""
    lines = numbered_lines(read_text(path))
    has_header = bool(lines) and lines[0][1].startswith("id\t")
    return parse_rows(path, lines[has_header:], _parse)


def _parse(line: str) -> Row:
    _, _, sentence, target, rating = tab_cells(line, 5)
    value = parse_value(rating)
    return Row(sentence, *locate(target, sentence), value >= COMPLEX_FROM, value)
