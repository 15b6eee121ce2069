"""Putting replacements back into the source, with all else left byte for byte."""

import html
import re

from ..lang.text import spliced
from ..pipeline.attributes import Replacement
from .prose import Edit
from .reading import Document

_GAP = re.compile(r"(\s+)")
# Numeric entities are text in Markdown, in the HTML inside it, and in any encoding that a page may declare.
_NEEDS_ENTITY = {
    "html": re.compile(r"[&<>{}]|[^\x00-\x7f]"),
    **dict.fromkeys(("markdown", "mdx"), re.compile(r"[&<>{}\\`*_\[\]|~$#!]|^[-+=:%?]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")),
}
_NAMED_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


class Rewriter:
    """Is given changes in order, with offsets in the prose. Those that would disturb markup are skipped."""

    protects = "the markup, anchors, line ends and encoding"

    def __init__(self, document: Document) -> None:
        self.document, self.skipped = document, 0
        self._edits: list[Edit] = []

    @property
    def made(self) -> int:
        return len(self._edits)

    def replace(self, replacement: Replacement) -> None:
        start, end = self.document.prose.source_range(replacement.start_char, replacement.end_char)
        is_free = self._is_free(start, end)
        text = _as_source(self.document, self.document.prose.source[start:end], replacement) if is_free else None
        self._add(start, end, text)

    def can_insert(self, position: int) -> bool:
        """After the character before it."""
        return self._is_free(*self.document.prose.source_range(position - 1, position))

    def insert(self, position: int, text: str) -> None:
        _, end = self.document.prose.source_range(position - 1, position)
        self._add(end, end, _encodable(self.document, text))

    def source(self) -> str:
        return spliced(self.document.prose.source, self._edits)

    def to_bytes(self) -> bytes:
        """In the document's own encoding, with its byte-order mark if it has one."""
        document = self.document
        original = document.prose.source.encode(document.encoding, "replace")
        if not document.data.endswith(original):
            raise ValueError(f"{document.name} cannot be written back in its own encoding. Save it as UTF-8 first.")
        return document.data[: len(document.data) - len(original)] + self.source().encode(document.encoding)

    def _is_free(self, start: int, end: int) -> bool:
        done = self._edits[-1].end if self._edits else 0
        return done <= start < end and not self.document.prose.is_fixed(start, end)

    def _add(self, start: int, end: int, text: str | None) -> None:
        if text is None:
            self.skipped += 1
        else:
            self._edits.append(Edit(start, end, text))


class WordRewriter(Rewriter):
    protects = "links, fields and other people's changes"

    def __init__(self, document: Document) -> None:
        from .word_editing import WordEditor

        super().__init__(document)
        self._editor = WordEditor(document.data, document.name)

    def to_bytes(self) -> bytes:
        """With each change tracked."""
        return self._editor.track(self._edits, self.document.prose.source)

    def _is_free(self, start: int, end: int) -> bool:
        return super()._is_free(start, end) and self._editor.can_change(start, end)


def rewriter_for(document: Document) -> Rewriter:
    if document.format == "pdf":
        raise ValueError(f"{document.name} is a PDF, which cannot be rewritten. 'spacy-cwi check' lists substitutes.")
    return (WordRewriter if document.format == "docx" else Rewriter)(document)


def _as_source(document: Document, written: str, replacement: Replacement) -> str | None:
    has_markup = document.format in _NEEDS_ENTITY
    if (html.unescape(written) if has_markup else written).split() != replacement.original.split():
        return None
    text = _encodable(document, " ".join(replacement.text.split()))
    return None if text is None else _with_gaps_of(written, text)


def _encodable(document: Document, text: str) -> str | None:
    """As it must be written to stay text. None if the file's encoding lacks one of its characters."""
    encoding, has_markup = document.encoding or "utf-8", document.format in _NEEDS_ENTITY
    if has_markup:
        text = _NEEDS_ENTITY[document.format].sub(_entity, text)
    encoded = text.encode(encoding, "xmlcharrefreplace").decode(encoding)
    return encoded if has_markup or encoded == text else None


def _entity(character: re.Match[str]) -> str:
    return _NAMED_ENTITIES.get(character[0], f"&#{ord(character[0])};")


def _with_gaps_of(written: str, text: str) -> str | None:
    """Keep the spacing between the words. None if a line end would be lost."""
    old, new = _GAP.split(written), _GAP.split(text)
    shared = min(len(old), len(new))
    new[1:shared:2] = old[1:shared:2]
    return None if len("".join(old[shared:]).splitlines()) > 1 else "".join(new)
