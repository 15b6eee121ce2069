"""Choosing a parser for a file, or saying why there is none."""

import codecs
import re
import sys
from pathlib import Path
from typing import NamedTuple

from ..files import decode
from .prose import Prose, ProseBuilder

STANDARD_INPUT = "-"
FORMAT_OF_SUFFIX = {
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    ".docx": "docx",
}
LARGEST_BYTES = {"text": 20_000_000, "markdown": 20_000_000, "html": 50_000_000, "docx": 200_000_000}

_SAVE_AS = "Save it as plain text, Markdown, HTML or Word (.docx)."
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    b"%PDF-": "is a PDF, which is not supported",
    b"{\\rtf": "is in Rich Text Format, which is not supported",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file, which is not supported",
}
_PAGE_START = re.compile(r"\s*<(?:!doctype html|html)\b", re.I)


class Document(NamedTuple):
    name: str
    format: str
    prose: Prose
    data: bytes
    encoding: str


def read_document(path: str, format: str | None = None) -> Document:
    """Read a file, or standard input for "-". Raises OSError or a ValueError that names the file."""
    suffix = Path(path).suffix.lower()
    format = format or FORMAT_OF_SUFFIX.get(suffix)
    limit = LARGEST_BYTES[format or "text"]
    if path == STANDARD_INPUT:
        data = sys.stdin.buffer.read(limit + 1)
    else:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    for start, cause in _UNREADABLE.items():
        if data.startswith(start):
            raise ValueError(f"{path} {cause}. {_SAVE_AS}")
    if suffix and not format:
        raise ValueError(f"{path}: {suffix} files are not supported. {_SAVE_AS} If it is one, give --input-format.")
    if len(data) > limit:
        raise ValueError(f"{path} is over the limit of {limit // 10**6} MB. Split it into smaller files.")
    return parse_document(path, data, format)


def parse_document(name: str, data: bytes, format: str | None) -> Document:
    if data in _EMPTY:
        return Document(name, "text", ProseBuilder().build(""), data, "utf-8")
    # Each parser is imported when first needed: together they take longer than checking a page.
    if format == "docx" or (not format and data.startswith(_ZIP)):
        from .word import read_word

        return Document(name, "docx", read_word(data, name), data, "")
    source, encoding = decode(data, name)
    format = format or ("html" if _PAGE_START.match(source) else "text")
    if format == "markdown":
        from .markdown import read_markdown as read
    elif format == "html":
        from .html import read_html as read
    else:
        from .plain import read_plain as read
    return Document(name, format, read(source), data, encoding)
