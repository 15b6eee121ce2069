"""Reads and checks the dictionary's source. dictionary/README.md has the format."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from spacy_cwi.dictionary.entries import FIELDS, STYLES
from spacy_cwi.lang.en.inflection import TAGS
from spacy_cwi.lang.table import LEVELS

from ..paths import CORPUS, TRAINING

SOURCE = TRAINING / "dictionary"
ENTRIES = SOURCE / "entries"
LONG_TAIL = CORPUS / "long_tail.txt"
MOST_SUBSTITUTES = 5
MOST_DEFINITION_WORDS = 12
_COLUMNS = 6
_KINDS = ("literal", "loose")
_PHRASE = re.compile(r"[\w'.&/-]+(?: [\w'.&/-]+)*")
_GRADE = re.compile(rf"|safe(?: except(?P<fields>(?: (?:{'|'.join(FIELDS)}))+))?(?: unless (?P<unless>\S.*))?")


class Line(NamedTuple):
    headword: str
    pos: str
    level: str = ""
    #: The rough percent of the headword's uses, or 0 if it has one line.
    share: int = 0
    field: str = ""
    style: str = ""
    kind: str = ""
    definition: str = ""
    substitutes: tuple[str, ...] = ()
    is_safe: bool = False
    unsafe_in: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()

    @property
    def grade(self) -> str:
        return " ".join(["safe", *["except"] * bool(self.unsafe_in), *self.unsafe_in]) * self.is_safe


def read_lines(files: Iterable[Path] | None = None) -> list[Line]:
    """Raises one error that lists every bad line."""
    lines, faults = [], []
    for file in sorted(ENTRIES.glob("*.txt")) if files is None else files:
        for number, text in enumerate(file.read_text("utf-8").splitlines(), 1):
            try:
                lines.append(parse_line(text))
            except ValueError as fault:
                faults.append(f"{file.name}, line {number}: {fault}: {text}")
    if faults:
        raise ValueError("\n".join(faults))
    return lines


def parse_line(text: str) -> Line:
    columns = text.split("|")
    if not 2 <= len(columns) <= _COLUMNS:
        raise ValueError(f"needs 2 to {_COLUMNS} columns")
    headword, labels, definition, substitutes, written_grade, cues = columns + [""] * (_COLUMNS - len(columns))
    grade = _GRADE.fullmatch(written_grade)
    if not grade:
        raise ValueError("the grade must be empty or 'safe', then perhaps 'except FIELD...' and 'unless WORD...'")
    pos, *others = labels.split() or [""]
    shares = [label for label in others if label.isdecimal()]
    level, field, style, kind = (
        next((label for label in others if label in known), "") for known in (LEVELS, FIELDS[1:], STYLES, _KINDS)
    )
    line = Line(
        headword, pos, level, int(shares[0]) if shares else 0, field, style, kind, definition,
        tuple(substitutes.split(",")) if substitutes else (), bool(written_grade),
        tuple((grade["fields"] or "").split()), tuple((grade["unless"] or "").split()), tuple(cues.split()),
    )  # fmt: skip
    checks = {
        "the headword must be plain lower-case words": _PHRASE.fullmatch(headword) and headword == headword.lower(),
        f"the part of speech must be one of {', '.join(TAGS)}": pos in TAGS,
        "has an unknown label, or two of a kind": len(others)
        == len(shares[:1]) + sum(map(bool, (level, field, style, kind))),
        "a definition needs a level": level or not definition,
        f"the definition has over {MOST_DEFINITION_WORDS} words": len(definition.split()) <= MOST_DEFINITION_WORDS,
        "the definition has brackets": not re.search(r"[()\[\]]", definition),
        f"has over {MOST_SUBSTITUTES} substitutes": len(line.substitutes) <= MOST_SUBSTITUTES,
        "a substitute is not plain words": all(map(_PHRASE.fullmatch, line.substitutes)),
        "repeats a substitute or the headword": len({headword, *line.substitutes}) == len(line.substitutes) + 1,
        "only the inside of a verb phrase takes _": all(
            "_" not in text or (pos == "v" and text.count("_") == text.count(" _ ") == 1) for text in line.substitutes
        ),
        "is safe, but has no substitute": line.substitutes or not line.is_safe,
    }
    if failed := [fault for fault, holds in checks.items() if not holds]:
        raise ValueError("; ".join(failed))
    return line


def format_line(line: Line) -> str:
    labels = [line.pos, line.level, str(line.share or ""), line.field, line.style, line.kind]
    grade = " ".join([line.grade, *["unless"] * bool(line.unless), *line.unless])
    columns = [line.headword, " ".join(filter(None, labels)), line.definition, ",".join(line.substitutes), grade]
    return "|".join([*columns, " ".join(line.cues)]).rstrip("|")


if __name__ == "__main__":
    checked = read_lines()
    headwords, safe = len({line.headword for line in checked}), sum(line.is_safe for line in checked)
    print(f"{len(checked):,} lines for {headwords:,} headwords are well formed; {safe:,} are safe.")
