"""Users' files as text."""

import codecs
import math
import re
from pathlib import Path
from typing import NamedTuple

LARGEST_LIST_BYTES = 200_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MARKED = {codecs.BOM_UTF8: "utf_8", codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
# UTF-8's usual sequences, or whole words of bytes that Western text has only as accents.
_NOT_WESTERN = re.compile(
    rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80|[\xa1-\xff]{2}[\xc0-\xff]{2}|[\xc0-\xff]{2} [\xc0-\xff]{2}|(?:[\x81-\x9f].){4}"
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    """In the given encoding, or else UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Line ends stay."""
    from charset_normalizer import from_bytes

    if encoding is None or data.startswith(tuple(_MARKED)):
        # With no limit on how odd the text may look, it gives each of these that decodes the bytes.
        found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
        encoding = min((match.encoding for match in found), key=_ENCODINGS.index, default="utf_8")
        encoding = next((own for mark, own in _MARKED.items() if data.startswith(mark)), encoding)
        # Windows-1252 decodes nearly anything, so UTF-8 is left to name the place.
        encoding = "utf_8" if encoding == "cp1252" and _NOT_WESTERN.search(data) else encoding
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        if b"\0" not in data:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            raise ValueError(
                f"{name}, line {line}: this is not {codecs.lookup(encoding).name.upper()} text. Mend that line, "
                "or save the file as UTF-8. For a document in another encoding, give --encoding."
            ) from None
        text = "\0"
    if "\0" in text:
        raise ValueError(f"{name} is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return Decoded(text, encoding)


def read_text(path: str | Path) -> str:
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist. Check the path, which is relative to {Path.cwd()}.")
    if path.stat().st_size > LARGEST_LIST_BYTES:
        raise ValueError(f"{path} is over {LARGEST_LIST_BYTES // 10**6} MB. Split it into smaller files.")
    return decode(path.read_bytes(), str(path)).text
