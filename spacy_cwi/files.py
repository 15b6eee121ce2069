"""Users' files as text."""

import codecs
import math
from pathlib import Path
from typing import NamedTuple

LARGEST_LIST_BYTES = 200_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_BYTE_ORDERS = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, name: str) -> Decoded:
    """Decode UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Line ends stay as they are."""
    from charset_normalizer import from_bytes

    # With no limit on how odd the text may look, it gives each of these that decodes the bytes.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    best = min(found, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if best is None or "\0" in str(best):
        raise ValueError(f"{name} is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8 text.")
    return Decoded(str(best), _BYTE_ORDERS.get(data[:2], best.encoding))


def read_text(path: str | Path) -> str:
    path = Path(path)
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist. Check the path, which is relative to {Path.cwd()}.")
    if path.stat().st_size > LARGEST_LIST_BYTES:
        raise ValueError(f"{path} is over {LARGEST_LIST_BYTES // 10**6} MB. Split it into smaller files.")
    return decode(path.read_bytes(), str(path)).text
