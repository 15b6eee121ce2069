"""Markdown: CommonMark with GitHub's additions, and the dialects built on it."""

import io
from typing import Any

from pyromark import Options, events_with_range

from .dialects import BLANK, as_commonmark
from .html import HtmlParser
from .prose import LINE_BREAK, Prose, ProseBuilder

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
_ELEMENTS = {
    "BlockQuote": "blockquote", "Emphasis": "em", "Item": "li", "Paragraph": "p", "Strikethrough": "s",
    "Strong": "strong", "Table": "table", "TableHead": "tr", "TableRow": "tr",
}  # fmt: skip
_INSERTS = {"SoftBreak": "\n", "HardBreak": LINE_BREAK}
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
        self._elements: list[str] = []
        self._cell = "td"
        #: The image, code block or bare link whose text is being passed over.
        self._skipped_depth, self._skipped_tag, self._skipped_text = 0, "", io.StringIO()

    def read(self) -> Prose:
        for event, span in events_with_range(self._body, options=_OPTIONS):
            name, value = _name_and_value(event)
            if self._skipped_depth:
                self._skip(name, value)
            elif name == "Text":
                self._add_text(value, span)
            elif name in _INSERTS:
                self._prose.insert(_INSERTS[name])
            elif name == "Code":
                self._prose.code.append(value)
                self._prose.omit(value)
            elif name == "FootnoteReference":
                self._prose.show("sup", value)
            elif name == "TaskListMarker":
                self._prose.show("span", "☑ " if value else "☐ ")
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

    def _skip(self, name: str, value: Any) -> None:
        self._skipped_depth += (name == "Start") - (name == "End")
        if name in ("Text", "Code"):
            self._skipped_text.write(value)
        if self._skipped_depth:
            return
        text = self._skipped_text.getvalue()
        if self._skipped_tag == "CodeBlock":
            self._prose.code.append(text)
            self._prose.start_block()
            self._prose.show("pre", text)
        elif self._skipped_tag == "Link":
            self._prose.omit(text)
        else:
            self._prose.show("span", f"[Image: {text}]" if text else "[Image]")
            self._prose.insert(" ")

    def _element(self, tag: str, details: Any) -> str:
        if tag in ("TableHead", "TableRow"):
            self._cell = "th" if tag == "TableHead" else "td"
        if tag == "Heading":
            return details["level"].lower()
        if tag == "List":
            return "ul" if details is None else "ol"
        return self._cell if tag == "TableCell" else _ELEMENTS.get(tag, "")

    def _start(self, tag: str, details: Any, span: Any) -> None:
        if tag in ("CodeBlock", "Image") or (tag == "Link" and details["link_type"] in _TEXT_IS_TARGET):
            self._skipped_depth, self._skipped_tag, self._skipped_text = 1, tag, io.StringIO()
            return
        if tag == "Link":
            if details["link_type"] in _TEXT_IS_LABEL:
                start, written = self._locate(span)
                self._prose.fixed.append((start, start + len(written)))
        elif tag not in _INLINE:
            self._prose.start_block()
        self._elements.append(self._element(tag, details))
        self._prose.open(self._elements[-1], {"start": str(details)} if tag == "List" else None)
        if tag == "FootnoteDefinition":
            self._prose.show("sup", f"{details} ")
        if tag == "Heading" and not details["id"]:
            # Its words are its anchor, and any other page may link to that.
            start, written = self._locate(span)
            self._prose.fixed.append((start, start + len(written)))

    def _end(self, tag: str) -> None:
        if tag == "HtmlBlock":
            self._read_html_block()
        if tag != "Link" and tag not in _INLINE:
            self._html.end_paragraph()
            self._prose.start_block()
        self._prose.close(self._elements.pop())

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
