"""Figures as Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

#: The five measures that SemEval-2016 reports, with their headings.
SEMEVAL_COLUMNS = {"accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f": "F", "g": "G"}


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Short rows are filled with empty cells."""
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join([*line, *[""] * (len(header) - len(line))]) + " |" for line in lines)


def number(value: float | None) -> str:
    """Three decimals with no leading zero, as the papers print them."""
    return "" if value is None else f"{value:.3f}".removeprefix("0")


def with_interval(figures: Mapping[str, Any], name: str) -> str:
    bounds = figures.get("intervals", {}).get(name)
    return number(figures.get(name)) + (f" [{number(bounds[0])}, {number(bounds[1])}]" if bounds else "")


def semeval_cells(figures: Mapping[str, Any]) -> list[str]:
    """The five measures, with intervals on the two that rank systems."""
    return [with_interval(figures, name) if name in ("f", "g") else number(figures[name]) for name in SEMEVAL_COLUMNS]
