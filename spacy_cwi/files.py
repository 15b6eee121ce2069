"""Users' files as text."""

from pathlib import Path
from typing import NamedTuple

LARGEST_LIST_BYTES = 200_000_000


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str) -> Decoded:
    """Decode UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Line ends stay as they are."""
    from bs4 import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text = found.unicode_markup or ""
    if "\0" in text or (text and found.contains_replacement_characters):
        raise ValueError(f"{name} is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return Decoded(text, found.original_encoding or "utf-8")


def read_text(path: str | Path) -> str:
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist. Check the path, which is relative to {Path.cwd()}.")
    if path.stat().st_size > LARGEST_LIST_BYTES:
        raise ValueError(f"{path} is over {LARGEST_LIST_BYTES // 10**6} MB. Split it into smaller files.")
    return decode(path.read_bytes(), str(path)).text
