"""Reads and checks the thesaurus source."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from spacy_cwi.simplify.inflect import TAGS

from ..paths import CORPUS, TRAINING

ENTRIES = TRAINING / "thesaurus" / "entries"
LONG_TAIL = CORPUS / "long_tail.txt"
MOST_SUBSTITUTES = 5
_PHRASE = re.compile(r"[\w'.&/-]+(?: [\w'.&/-]+)*")
_MARK = re.compile(r"|safe|safe unless [^,]+(?:,[^,]+)*")


class Entry(NamedTuple):
    headword: str
    pos: str
    substitutes: list[str]
    cues: list[str]
    is_safe: bool
    unless: list[str]


def read_entries(files: Iterable[Path] | None = None) -> list[Entry]:
    """Raises one error that lists every bad line."""
    entries, faults = [], []
    for file in sorted(ENTRIES.glob("*.txt")) if files is None else files:
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
            try:
                entries.append(parse_entry(line))
            except ValueError as fault:
                faults.append(f"{file.name}, line {number}: {fault}: {line}")
    if faults:
        raise ValueError("\n".join(faults))
    return entries


def parse_entry(line: str) -> Entry:
    if line.count("|") != 4:
        raise ValueError("needs five fields")
    headword, pos, substitutes, cues, mark = line.split("|")
    unless = mark.removeprefix("safe").removeprefix(" unless ")
    entry = Entry(headword, pos, _listed(substitutes), _listed(cues), bool(mark), _listed(unless))
    checks = {
        "the headword must be plain lower-case words": _PHRASE.fullmatch(headword) and headword.islower(),
        f"the part of speech must be one of {', '.join(TAGS)}": pos in TAGS,
        f"has over {MOST_SUBSTITUTES} substitutes": len(entry.substitutes) <= MOST_SUBSTITUTES,
        "a substitute is not plain words": all(map(_PHRASE.fullmatch, entry.substitutes)),
        "repeats a substitute or the headword": len({headword, *entry.substitutes}) == len(entry.substitutes) + 1,
        "only the inside of a verb phrase takes _": all(
            "_" not in text or (pos == "v" and text.count("_") == text.count(" _ ") == 1) for text in entry.substitutes
        ),
        "the mark must be empty, 'safe' or 'safe unless a,b'": _MARK.fullmatch(mark),
        "is safe, but has no substitute": entry.substitutes or not mark,
    }
    if failed := [fault for fault, holds in checks.items() if not holds]:
        raise ValueError("; ".join(failed))
    return entry


def format_entry(entry: Entry) -> str:
    mark = ("safe unless " + ",".join(entry.unless) if entry.unless else "safe") if entry.is_safe else ""
    return "|".join([entry.headword, entry.pos, ",".join(entry.substitutes), ",".join(entry.cues), mark])


def _listed(field: str) -> list[str]:
    return field.split(",") if field else []


if __name__ == "__main__":
    checked = read_entries()
    headwords, safe = len({entry.headword for entry in checked}), sum(entry.is_safe for entry in checked)
    print(f"{len(checked):,} entries for {headwords:,} headwords are well formed; {safe:,} are safe.")
