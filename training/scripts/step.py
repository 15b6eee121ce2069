"""What every step does the same way: its command line, and its figures."""

import sys
from collections.abc import Callable
from typing import Any

import srsly
import typer

from .paths import METRICS

_DECIMALS = 5


def run(main: Callable[..., None]) -> None:
    """Call `main` with the command line's arguments. Bad input ends in a message, not a traceback."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    try:
        app()
    except (ValueError, OSError, ImportError) as error:
        sys.exit(f"error: {error}")


def write_metrics(name: str, figures: dict[str, Any]) -> None:
    METRICS.mkdir(exist_ok=True)
    (METRICS / f"{name}.json").write_text(srsly.json_dumps(_rounded(figures), indent=1) + "\n", encoding="utf-8")


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return round(float(value), _DECIMALS) if isinstance(value, float) else value
