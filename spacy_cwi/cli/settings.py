"""Settings from pyproject.toml, overridden by the command line."""

import tomllib
from argparse import Namespace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, NonNegativeInt, PositiveInt, ValidationError

from ..files import read_text
from .arguments import INPUT_FORMATS
from .formats import FORMAT_OF_OUTPUT, REPORTS

_TABLE = "spacy-cwi"
_FORMATS = tuple(dict.fromkeys(name for formats in REPORTS.values() for name in formats))
_FILE_LISTS = ("known_words", "hard_words", "swaps_file")
Files = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    audience: str | None = None
    language: str | None = None
    backend: str | None = None
    pipeline: str | None = None
    threshold: float | None = None
    known_words: Files = []
    hard_words: Files = []
    swaps: dict[str, str] = {}
    swaps_file: Files = []
    field: str | None = None
    rewrite_quotes: bool | None = None
    format: Literal[_FORMATS] = "text"  # type: ignore[valid-type]
    input_format: Literal[INPUT_FORMATS] | None = None  # type: ignore[valid-type]
    encoding: str | None = None
    max_complex: NonNegativeInt | None = None
    max_share: Annotated[float, Field(ge=0, le=100)] | None = None
    baseline: str | None = None
    exclude: Files = []
    top: PositiveInt | None = None
    _source: list[str] = []

    @property
    def folder(self) -> str:
        """That of the settings file, or else the current one."""
        return str(Path(*self._source[:1]).parent)

    @property
    def files(self) -> list[str]:
        return [*self.known_words, *self.hard_words, *self.swaps_file, *self._source]


def load_settings(arguments: Namespace) -> Settings:
    path = Path(arguments.config) if arguments.config else _nearest_project()
    values = _from_file(path) if path else {}
    if arguments.command != "check":
        # The file's format is for `check`.
        values.pop("format", None)
    if format := FORMAT_OF_OUTPUT.get(Path(arguments.output or "").suffix.lower()):
        values["format"] = format
    for name, value in vars(arguments).items():
        if value is not None and name in Settings.model_fields:
            if name == "swaps":
                value = values.get(name, {}) | dict(value)
            values[name] = values.get(name, []) + value if name in (*_FILE_LISTS, "exclude") else value
    settings = _validated(values, "")
    formats = REPORTS.get(arguments.command, _FORMATS)
    if settings.format not in formats:
        raise ValueError(f"{arguments.command} cannot write {settings.format}. Choose from {', '.join(formats)}.")
    settings._source = [str(path)] if path else []
    return settings


def _nearest_project() -> Path | None:
    for folder in (Path.cwd(), *Path.cwd().parents):
        path = folder / "pyproject.toml"
        # A file that does not mention the tool is not parsed, so its faults are not this command's.
        if path.is_file() and _TABLE.encode() in path.read_bytes() and _read_table(path) is not None:
            return path
    return None


def _read_table(path: Path) -> dict[str, Any] | None:
    try:
        tools = tomllib.loads(read_text(path)).get("tool")
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path} is not valid TOML: {error}") from error
    table = tools.get(_TABLE) if isinstance(tools, dict) else None
    return table if isinstance(table, dict) else None


def _from_file(path: Path) -> dict[str, Any]:
    table = _read_table(path)
    if table is None:
        raise ValueError(f"{path} has no [tool.{_TABLE}] table. Put that line above the settings.")
    values = _validated({key.replace("-", "_"): value for key, value in table.items()}, f"{path}: ").model_dump()
    for name in _FILE_LISTS:
        values[name] = [str(path.parent / file) for file in values[name]]
    values["baseline"] = values["baseline"] and str(path.parent / values["baseline"])
    if values["pipeline"] and (path.parent / values["pipeline"]).is_dir():
        values["pipeline"] = str((path.parent / values["pipeline"]).absolute())
    return values


def _validated(values: dict[str, Any], origin: str) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as errors:
        error = errors.errors()[0]
    key = str(error["loc"][0]).replace("_", "-")
    if error["type"] == "extra_forbidden":
        known = ", ".join(Settings.model_fields).replace("_", "-")
        raise ValueError(f"{origin}[tool.{_TABLE}] has no setting {key!r}. Choose from {known}.")
    raise ValueError(f"{origin}{key} {error['msg'].removeprefix('Input ')}, not {error['input']!r}.")
