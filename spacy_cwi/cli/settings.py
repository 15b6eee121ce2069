"""Settings from pyproject.toml, overridden by the command line."""

import sys
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..files import read_text
from .arguments import INPUT_FORMATS, REPORT_FORMATS

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_TABLE = "spacy-cwi"
_TEXT = ((str,), "a name in quotes")
_FILES = ((str, list), "a file name or a list of them")
_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    **dict.fromkeys(("audience", "language", "backend", "pipeline", "format", "input-format"), _TEXT),
    "threshold": ((int, float), "a number from 0 to 1"),
    "max-complex": ((int,), "a whole number"),
    "known-words": _FILES,
    "hard-words": _FILES,
    "swaps": ((dict,), 'a table such as { commence = "start" }'),
}
_CHOICES = {"format": REPORT_FORMATS, "input-format": INPUT_FORMATS}
_FORMAT_OF_OUTPUT = {".html": "html", ".htm": "html", ".csv": "csv", ".jsonl": "jsonl", ".txt": "text"}


@dataclass
class Settings:
    audience: str | None = None
    language: str | None = None
    backend: str | None = None
    pipeline: str | None = None
    threshold: float | None = None
    known_words: list[str] = field(default_factory=list)
    hard_words: list[str] = field(default_factory=list)
    swaps: dict[str, str] = field(default_factory=dict)
    format: str = "text"
    input_format: str | None = None
    max_complex: int | None = None
    config: str | None = None

    @property
    def files(self) -> list[str]:
        return [*self.known_words, *self.hard_words, *filter(None, [self.config])]


def load_settings(arguments: Namespace) -> Settings:
    settings = _from_file(Path(arguments.config)) if arguments.config else _from_nearest_project()
    settings.format = _FORMAT_OF_OUTPUT.get(Path(arguments.output or "").suffix.lower(), settings.format)
    for name, value in vars(arguments).items():
        if value is None or not hasattr(settings, name):
            continue
        if name == "swaps":
            settings.swaps.update(value)
        else:
            setattr(settings, name, getattr(settings, name) + value if isinstance(value, list) else value)
    if (settings.max_complex or 0) < 0:
        raise ValueError(f"max-complex must be 0 or more, not {settings.max_complex}.")
    return settings


def _from_nearest_project() -> Settings:
    for folder in (Path.cwd(), *Path.cwd().parents):
        path = folder / "pyproject.toml"
        # A file that does not mention the tool is not parsed, so its faults are not this command's.
        if path.is_file() and _TABLE.encode() in path.read_bytes() and (table := _read_table(path)) is not None:
            return _from_table(table, path)
    return Settings()


def _from_file(path: Path) -> Settings:
    table = _read_table(path)
    if table is None:
        raise ValueError(f"{path} has no [tool.{_TABLE}] table. Put that line above the settings.")
    return _from_table(table, path)


def _read_table(path: Path) -> dict[str, Any] | None:
    try:
        tools = tomllib.loads(read_text(path)).get("tool")
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from error
    table = tools.get(_TABLE) if isinstance(tools, dict) else None
    return table if isinstance(table, dict) else None


def _from_table(table: dict[str, Any], path: Path) -> Settings:
    settings = Settings(config=str(path))
    for written, value in table.items():
        key = written.replace("_", "-")
        _check(key, value, path)
        if _KINDS[key] is _FILES:
            value = [str(path.parent / name) for name in ([value] if isinstance(value, str) else value)]
        elif key == "pipeline" and (path.parent / value).is_dir():
            value = str((path.parent / value).absolute())
        setattr(settings, key.replace("-", "_"), value)
    return settings


def _check(key: str, value: Any, path: Path) -> None:
    if key not in _KINDS:
        raise ValueError(f"{path}: [tool.{_TABLE}] has no setting {key!r}. Choose from {', '.join(_KINDS)}.")
    types, wanted = _KINDS[key]
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if type(value) not in types or not all(isinstance(item, str) for item in items):
        raise ValueError(f"{path}: {key} must be {wanted}, not {value!r}.")
    if key in _CHOICES and value not in _CHOICES[key]:
        raise ValueError(f"{path}: {key} must be one of {', '.join(_CHOICES[key])}, not {value!r}.")
