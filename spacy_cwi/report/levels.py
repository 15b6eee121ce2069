"""A row for each file: its level, and how much of it a reader at each level knows."""

from typing import Any

from ..documents.escaping import printable
from ..lang.table import LEVELS
from .base import BYTE_ORDER_MARK, Report
from .checked import Checked

# A reader follows a text with help at about the first share of known words, and alone at the second.
_SHARES_KNOWN = {"level_95": 0.95, "level_98": 0.98}


def level_record(checked: Checked) -> dict[str, Any]:
    profile, coverage = checked.tally.profile(), checked.tally.coverage(with_known_words=True)
    return {
        "path": checked.document.name,
        "words": profile.words,
        "level": profile.level,
        "cefr": profile.cefr,
        "coverage": coverage,
        "share_flagged": checked.share_flagged,
        **{
            name: next((level for level, share in coverage.items() if share >= least), "")
            for name, least in _SHARES_KNOWN.items()
        },
    }


class _LevelReport(Report):
    shows_substitutes, shows_level = False, True


class LevelJsonLines(_LevelReport):
    def add(self, checked: Checked) -> None:
        self.write_json_lines([level_record(checked)])


class LevelCsv(_LevelReport):
    def start(self) -> None:
        names = ["path", "words", "level", "cefr", *(f"coverage_{level}" for level in LEVELS), "share_flagged"]
        self.write(BYTE_ORDER_MARK + ",".join([*names, *_SHARES_KNOWN]) + "\r\n")

    def add(self, checked: Checked) -> None:
        path, words, level, cefr, coverage, *rest = level_record(checked).values()
        cells = [path, words, level, cefr, *map(coverage.get, LEVELS), *rest]
        self.write_csv([[round(cell, 4) if isinstance(cell, float) else cell for cell in cells]])


class LevelText(_LevelReport):
    def start(self) -> None:
        self.write(f"{'':28}{'Words known by a reader at':<35}Known at\n")
        self._write_row("Level", "Words", "Flagged", LEVELS[:-1], ("95%", "98%"), "File")

    def add(self, checked: Checked) -> None:
        path, words, level, cefr, coverage, flagged, *known_at = level_record(checked).values()
        shares = [f"{coverage[name]:.1%}" if coverage else "-" for name in LEVELS[:-1]]
        name = printable(path) + " (it has no words)" * (not words)
        self._write_row(
            f"{cefr} ({level:.1f})" if level else "-", f"{words:,}", f"{flagged:.1%}", shares, known_at, name
        )

    def _write_row(self, level: str, words: str, flagged: str, shares: Any, known_at: Any, name: str) -> None:
        cells = [f"{level:<9}{words:>8}{flagged:>9} ", *(f"{share:>7}" for share in shares)]
        self.write("".join([*cells, *(f"{own or '-':>5}" for own in known_at), f"  {name}\n"]))
