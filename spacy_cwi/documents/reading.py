"""Choosing a parser for a file, or saying why there is none."""

import codecs
import importlib
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..files import decode
from .prose import Prose, ProseBuilder

STANDARD_INPUT = "-"


class Format(NamedTuple):
    suffixes: str
    #: Its module and function. Each is imported when first needed: together they take longer than checking a page.
    parser: str
    largest_bytes: int
    #: The characters that each make a piece for its parser to hold.
    marks: str = ""


FORMATS = {
    "text": Format(".txt .text", "plain.read_plain", 20_000_000, "\n\r\t{"),
    "markdown": Format(
        ".md .markdown .mdown .mkd .qmd .rmd", "markdown.read_markdown", 20_000_000, "\n\r*_[]|<>&`\\{~!-"
    ),
    "mdx": Format(".mdx", "markdown.read_mdx", 20_000_000, "\n\r*_[]|<>&`\\{~!-"),
    "html": Format(".html .htm .xhtml", "html.read_html", 50_000_000, "\n<&{"),
    "docx": Format(".docx .docm .dotx .dotm", "word.read_word", 200_000_000),
    "pdf": Format(".pdf", "pdf.read_pdf", 200_000_000),
}
FORMAT_OF_SUFFIX = {suffix: name for name, format in FORMATS.items() for suffix in format.suffixes.split()}
BINARY_FORMATS = ("docx", "pdf")
MOST_MARKS = 3_000_000

_SAVE_AS = "Save it as plain text, Markdown, HTML, Word (.docx) or PDF."
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_ZIP = b"PK\x03\x04"
_PDF = b"%PDF-"
_UNREADABLE = {
    b"{\\rtf": "is in Rich Text Format, which is not supported",
    b"\xd0\xcf\x11\xe0": "is an old or password-protected Office file, which is not supported",
}
_PAGE_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.I)
_DECLARATION = re.compile(rb"""<(?:meta[^>]*?charset|\?xml[^>]*?encoding)\s*=\s*["']?([\w.:-]+)""", re.I)


class Document(NamedTuple):
    name: str
    format: str
    prose: Prose
    data: bytes
    encoding: str


def read_document(path: str, format: str | None = None, lang: str = "en", encoding: str | None = None) -> Document:
    """Read a file, or standard input for "-". Raises OSError or a ValueError that names the file."""
    suffix = Path(path).suffix.lower()
    own = FORMAT_OF_SUFFIX.get(suffix)
    # MDX is a kind of Markdown, and a Word file or PDF can be nothing else.
    format = own if not format or own in BINARY_FORMATS or (format, own) == ("markdown", "mdx") else format
    limit = FORMATS[format or "text"].largest_bytes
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
    return parse_document(path, data, format, lang, encoding)


def parse_document(
    name: str, data: bytes, format: str | None, lang: str = "en", encoding: str | None = None
) -> Document:
    if data in _EMPTY:
        return Document(name, "text", ProseBuilder().build(""), data, "utf-8")
    format = "pdf" if data.startswith(_PDF) else format or "docx" * data.startswith(_ZIP)
    if format in BINARY_FORMATS:
        return Document(name, format, _parser(format)(data, name, lang), data, "")
    if format == "html" or (not format and _PAGE_START.match(data[:200].decode("latin-1"))):
        encoding = encoding or _declared_encoding(data)
    source, encoding = decode(data, name, encoding)
    format = format or ("html" if _PAGE_START.match(source) else "text")
    if sum(map(source.count, FORMATS[format].marks)) > MOST_MARKS:
        raise ValueError(f"{name} is over the limit of {MOST_MARKS:,} lines and marks. Split it into smaller files.")
    return Document(name, format, _parser(format)(source, lang), data, encoding)


def _parser(format: str) -> Callable[..., Prose]:
    module, function = FORMATS[format].parser.split(".")
    return getattr(importlib.import_module(f".{module}", __package__), function)


def _declared_encoding(data: bytes) -> str | None:
    declared = _DECLARATION.search(data[:4096])
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else None
        # The declaration was read as ASCII, so the page is not in UTF-16, whatever it says.
        is_usable = name is not None and "<a>".encode(name) == b"<a>"
    except (LookupError, UnicodeError):
        return None
    # Browsers read both as Windows-1252.
    return ("cp1252" if name in ("iso8859-1", "ascii") else name) if is_usable else None
