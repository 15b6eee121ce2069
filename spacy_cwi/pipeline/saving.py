"""The saved form of a component: one msgpack file with a format version and a checksum."""

import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.pipeline import Pipe

FORMAT_VERSION = 2
_FILE_NAME = "state.msgpack"


class SavedPipe(Pipe):
    """Gives a component spaCy's four saving methods from `get_state` and `set_state`."""

    name: str

    def get_state(self) -> dict[str, Any]:
        raise NotImplementedError

    def set_state(self, state: dict[str, Any]) -> None:
        raise NotImplementedError

    def upgrade(self, state: dict[str, Any]) -> dict[str, Any]:
        """A state of format 1 in today's format."""
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        state = srsly.msgpack_dumps(self.get_state())
        return srsly.msgpack_dumps({"format": FORMAT_VERSION, "crc32": zlib.crc32(state), "state": state})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._load(data, f"The saved {self.name!r} component")

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        data = self.to_bytes()
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / _FILE_NAME).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        file = Path(path) / _FILE_NAME
        if not file.is_file():
            raise FileNotFoundError(f"{file} is missing. Copy the whole pipeline folder, or save it again.")
        return self._load(file.read_bytes(), str(file))

    def _load(self, data: bytes, origin: str) -> Self:
        version, state = _unpack(data, origin)
        self.set_state(state if version == FORMAT_VERSION else self.upgrade(state))
        return self


def _unpack(data: bytes, origin: str) -> tuple[int, dict[str, Any]]:
    damaged = f"{origin} is damaged. Restore it from a copy, or save the pipeline again."
    try:
        saved = srsly.msgpack_loads(data)
        is_newer = saved["format"] > FORMAT_VERSION
        is_whole = is_newer or zlib.crc32(saved["state"]) == saved["crc32"]
    except (ValueError, KeyError, TypeError, IndexError) as error:
        raise ValueError(damaged) from error
    if is_newer:
        raise ValueError(
            f"{origin} has format version {saved['format']}, newer than version {FORMAT_VERSION}, "
            "which this release reads. Upgrade spacy_cwi."
        )
    if not is_whole:
        raise ValueError(damaged)
    return saved["format"], srsly.msgpack_loads(saved["state"])
