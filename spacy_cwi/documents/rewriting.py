"""Putting replacements back into the source, with all else left byte for byte."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from ..pipeline.attributes import Replacement
from .reading import Document

_GAP = re.compile(r"(\s+)")
# Numeric entities are text in Markdown, in the HTML inside it, and in any encoding that a page may declare.
_NEEDS_ENTITY = {
    "html": re.compile(r"[&<>{}]|[^\x00-\x7f]"),
    **dict.fromkeys(("markdown", "mdx"), re.compile(r"[&<>{}\\`*_\[\]|~$#!]|^[-+=:%?]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")),
}
_NAMED_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


class Rewritten(NamedTuple):
    source: str
    made: int
    skipped: int


def rewrite(document: Document, replacements: Iterable[Replacement]) -> Rewritten:
    """Replacements are in order, with offsets in the prose. Those that would disturb markup are skipped."""
    prose, pieces, done, skipped = document.prose, [], 0, 0
    for replacement in replacements:
        start, end = prose.source_range(replacement.start_char, replacement.end_char)
        is_free = done <= start < end and not prose.is_fixed(start, end)
        text = _as_source(document, prose.source[start:end], replacement) if is_free else None
        if text is None:
            skipped += 1
        else:
            pieces += [prose.source[done:start], text]
            done = end
    return Rewritten("".join(pieces) + prose.source[done:], len(pieces) // 2, skipped)


def encode_like(document: Document, source: str) -> bytes:
    """In the document's own encoding, with its byte-order mark if it has one."""
    original = document.prose.source.encode(document.encoding, "replace")
    if not document.data.endswith(original):
        raise ValueError(f"{document.name} cannot be written back in its own encoding. Save it as UTF-8 first.")
    return document.data[: len(document.data) - len(original)] + source.encode(document.encoding)


def _as_source(document: Document, written: str, replacement: Replacement) -> str | None:
    has_markup = document.format in _NEEDS_ENTITY
    if (html.unescape(written) if has_markup else written).split() != replacement.original.split():
        return None
    text = " ".join(replacement.text.split())
    if has_markup:
        text = _NEEDS_ENTITY[document.format].sub(_entity, text)
    encoded = text.encode(document.encoding, "xmlcharrefreplace").decode(document.encoding)
    return _with_gaps_of(written, encoded) if has_markup or encoded == text else None


def _entity(character: re.Match[str]) -> str:
    return _NAMED_ENTITIES.get(character[0], f"&#{ord(character[0])};")


def _with_gaps_of(written: str, text: str) -> str | None:
    """Keep the spacing between the words. None if a line end would be lost."""
    old, new = _GAP.split(written), _GAP.split(text)
    shared = min(len(old), len(new))
    new[1:shared:2] = old[1:shared:2]
    return None if len("".join(old[shared:]).splitlines()) > 1 else "".join(new)
