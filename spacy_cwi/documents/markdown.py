"""Markdown: CommonMark with GitHub's additions, and the dialects built on it."""

from typing import Any

from pyromark import Options, events_with_range

from .dialects import BLANK, as_commonmark
from .html import HtmlParser
from .prose import LINE_BREAK, OMITTED, Prose, ProseBuilder, Role

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
_INLINE = frozenset({"Emphasis", "Strong", "Strikethrough"})
_ROLES: dict[str, Role] = {"Heading": "heading", "Item": "item"}
_INSERTS = {
    "SoftBreak": "\n",
    "HardBreak": LINE_BREAK,
    "Code": OMITTED,
}
_TEXT_IS_TARGET = ("Autolink", "Email", {"WikiLink": {"has_pothole": False}})
_TEXT_IS_LABEL = ("Shortcut", "Collapsed")


def read_markdown(source: str, lang: str) -> Prose:
    return _MarkdownParser(source, lang, is_mdx=False).read()


def read_mdx(source: str, lang: str) -> Prose:
    return _MarkdownParser(source, lang, is_mdx=True).read()


def _name_and_value(item: Any) -> tuple[str, Any]:
    return (item, None) if isinstance(item, str) else item.popitem()


class _MarkdownParser:
    def __init__(self, source: str, lang: str, *, is_mdx: bool) -> None:
        self._source, self._prose = source, ProseBuilder()
        self._body = as_commonmark(source, self._prose, is_mdx=is_mdx)
        self._bytes, self._byte_at, self._char_at = self._body.encode(), 0, 0
        self._html = HtmlParser(self._prose, lang, in_markdown=True)
        self._html_lines: list[tuple[int, str]] = []
        self._skipped_depth, self._is_in_code = 0, False

    def read(self) -> Prose:
        for event, span in events_with_range(self._body, options=_OPTIONS):
            name, value = _name_and_value(event)
            if name == "Code" or (name == "Text" and self._skipped_depth and self._is_in_code):
                self._prose.code.append(value)
            if self._skipped_depth:
                self._skipped_depth += (name == "Start") - (name == "End")
            elif name == "Text":
                self._add_text(value, span)
            elif name in _INSERTS:
                self._prose.insert(_INSERTS[name])
            elif name == "Start":
                self._start(*_name_and_value(value), span)
            elif name == "End":
                self._end(_name_and_value(value)[0])
            elif name == "InlineHtml":
                self._html.read(value, self._locate(span)[0])
            elif name == "Html":
                self._html_lines.append(self._locate(span))
        self._html.finish(self._source)
        return self._prose.build(self._source)

    def _locate(self, span: Any) -> tuple[int, str]:
        """The offset in characters and the text of a range of bytes. Ranges come in order, so this is linear."""
        start = span["start"]
        if start >= self._byte_at:
            self._char_at += len(self._bytes[self._byte_at : start].decode())
        else:
            self._char_at -= len(self._bytes[start : self._byte_at].decode())
        self._byte_at = start
        return self._char_at, self._bytes[start : span["end"]].decode()

    def _add_text(self, text: str, span: Any) -> None:
        start, written = self._locate(span)
        if not self._html.admits(text, start, start + len(written)):
            return
        if written == text:
            self._prose.add(text.replace(BLANK, " "), start)
        else:
            self._prose.add_entity(text, start, start + len(written))

    def _start(self, tag: str, details: Any, span: Any) -> None:
        if tag in ("CodeBlock", "Image") or (tag == "Link" and details["link_type"] in _TEXT_IS_TARGET):
            self._skipped_depth, self._is_in_code = 1, tag == "CodeBlock"
            if tag == "CodeBlock":
                self._prose.start_block()
            else:
                self._prose.insert(OMITTED if tag == "Link" else " ")
        elif tag == "Link":
            if details["link_type"] in _TEXT_IS_LABEL:
                start, written = self._locate(span)
                self._prose.fixed.append((start, start + len(written)))
        elif tag not in _INLINE:
            self._prose.start_block(_ROLES.get(tag))
        if tag == "Heading" and not details["id"]:
            # Its words are its anchor, and any other page may link to that.
            start, written = self._locate(span)
            self._prose.fixed.append((start, start + len(written)))

    def _end(self, tag: str) -> None:
        if tag == "HtmlBlock":
            self._read_html_block()
        if tag != "Link" and tag not in _INLINE:
            self._html.end_paragraph()
            self._prose.start_block("paragraph" if tag in _ROLES else None)

    def _read_html_block(self) -> None:
        """Spaces stand in for the quote marks between its lines, which keeps the offsets."""
        first = end = self._html_lines[0][0]
        pieces = []
        for start, line in self._html_lines:
            pieces += [" " * (start - end), line]
            end = start + len(line)
        self._html.read("".join(pieces).replace(BLANK, " "), first)
        self._prose.fixed.append((first, end))
        self._html_lines = []
