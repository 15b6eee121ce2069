"""HTML: the text that a browser shows, apart from code and other languages."""

import html
import html.parser
import re
from collections import Counter
from typing import NamedTuple

from .layout import HEADINGS, UNSEEN
from .prose import LINE_BREAK, OMITTED, Prose, ProseBuilder
from .templates import find_code, mask

_INLINE_CODE = frozenset("code kbd samp tt var math".split())
_NOT_SHOWN = frozenset(
    "script style pre xmp listing template svg textarea noscript noframes noembed iframe rt rp del".split()
)
_BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption
    figure footer form header hr label legend main menu nav ol optgroup option p pre section select summary table td
    th tr ul""".split()
)
_ALL_BLOCKS = _BLOCKS | {"li", "title", *HEADINGS}
_SHOWN_AS = {"b": "strong", "i": "em", "strike": "s"}
_SEPARATORS = {"br": LINE_BREAK, "img": " ", "input": " "}
_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_FORMATTING = frozenset("a abbr b big em i ins mark small strong sub sup u".split())
# The start of each of these ends the open ones that it maps to.
_ENDS = {
    **dict.fromkeys(_ALL_BLOCKS - {"button", "label", "select", "title"}, ("p",)),
    "li": ("p", "li"),
    "dt": ("p", "dt", "dd"),
    "dd": ("p", "dt", "dd"),
    "option": ("option",),
    "td": ("p", "td", "th"),
    "th": ("p", "td", "th"),
    "tr": ("p", "td", "th", "tr"),
    **dict.fromkeys(("rt", "rp", "rb"), ("rt", "rp")),
}
_ENTITY = re.compile(r"&(?:#\d{1,8}|#[xX][\da-fA-F]{1,8}|[a-zA-Z][a-zA-Z\d]{1,31});?")
# As in a browser, a tag that never closes hides the rest. Older parsers take quadratic time to find that out.
_UNCLOSED_TAG = re.compile(r"<[a-zA-Z/!?]")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_CDATA = re.compile(r"<!\[CDATA\[(?:[^<]|<(?!!\[))*?\]\]>")


def read_html(source: str, lang: str) -> Prose:
    prose = ProseBuilder()
    code, raw = find_code(source, prose, has_html=True)
    prose.fixed += [section.span() for section in _CDATA.finditer(source)]
    parser = HtmlParser(prose, lang)
    parser.read(hide(mask(source, code), raw), 0)
    parser.finish(source)
    return prose.build(source)


def hide(markup: str, raw: list[tuple[int, int]]) -> str:
    """Turn comments and raw elements into bare tags, which no parser can take for anything else."""
    pieces, done = [], 0
    for start, end in raw:
        tag = "<hr" if markup[start + 1 : start + 4].lower() == "pre" else "<wbr"
        pieces += [markup[done:start], tag.ljust(end - start - 1)[: end - start - 1] + ">"]
        done = end
    return "".join(pieces) + markup[done:]


class _Element(NamedTuple):
    tag: str = ""
    start: int = 0
    is_hidden: bool = False
    is_foreign: bool = False
    is_code: bool = False
    #: Its text is checked, and never rewritten.
    is_fixed: bool = False
    #: The element in which a report shows its text, if that is seen and not checked.
    shown_in: str = ""


class HtmlParser(html.parser.HTMLParser):
    """Reads a page, or the scraps of HTML in a Markdown file."""

    # Raw elements are hidden before parsing, and an empty XHTML one must not swallow the page.
    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[assignment,misc]

    def __init__(self, prose: ProseBuilder, lang: str, *, in_markdown: bool = False) -> None:
        super().__init__(convert_charrefs=False)
        self._prose, self._lang, self._in_markdown = prose, lang, in_markdown
        self._open = [_Element()]
        self._open_counts: Counter[str] = Counter()
        self._markup, self._start = "", 0

    def read(self, markup: str, offset: int) -> None:
        if unclosed := _UNCLOSED_TAG.search(markup, markup.rfind(">") + 1):
            self._prose.unread.append(
                f"the text after a tag that never closes, at character {offset + unclosed.start() + 1}"
            )
        self._markup, self._start = markup[: unclosed.start()] if unclosed else markup, offset
        self.reset()
        # On one line, a column is an offset. Entities are found here, since the parser does not say how long they are.
        # A browser takes "<![" for a comment, and the parser may refuse it.
        self.feed(self._markup.replace("\n", " ").replace("&", " ").replace("<![", "<! ").replace("<!--", "<!  "))
        self.close()

    def admits(self, text: str, start: int, end: int) -> bool:
        """Whether text in the open element is prose. Notes it if it is code, or must stay."""
        element = self._open[-1]
        if element.is_code:
            self._prose.code.append(text)
        elif element.is_fixed:
            self._prose.fixed.append((start, end))
        if element.tag == "title" and not element.is_hidden:
            self._prose.title += html.unescape(self._markup[start - self._start : end - self._start])
        elif element.shown_in:
            self._prose.show(element.shown_in, text)
        return not (element.is_code or element.is_hidden or element.is_foreign)

    def end_paragraph(self) -> None:
        """An unclosed <code> or <span> ends here, so that one slip does not hide the rest of the page."""
        while len(self._open) > 1 and self._open[-1].tag in _INLINE_CODE | _FORMATTING | {"span", "del"}:
            self._close(self._open[-1].tag)

    def finish(self, source: str) -> None:
        for element in self._open:
            if element.tag != "p" and (element.is_hidden or element.is_foreign or element.is_code):
                return self._prose.skip_rest(source, element.start, f"<{element.tag}>")
        return None

    def handle_data(self, data: str) -> None:
        done = self.getpos()[1]
        end = done + len(data)
        if not self.admits(html.unescape(self._markup[done:end]), self._start + done, self._start + end):
            return
        for entity in _ENTITY.finditer(self._markup, done, end):
            if (text := html.unescape(entity[0])) != entity[0]:
                self._prose.add(self._markup[done : entity.start()], self._start + done)
                # In "&notice", only "&not" is the entity.
                rest = max(len(text) - 1, 0) if entity[0].endswith(text[1:]) else 0
                done = entity.end() - rest
                self._prose.add_entity(text[: len(text) - rest], self._start + entity.start(), self._start + done)
        self._prose.add(self._markup[done:end], self._start + done)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ENDS:
            self.end_paragraph()
            while self._open[-1].tag in _ENDS[tag]:
                self._close(self._open[-1].tag)
        outer = self._open[-1]
        self._separate(tag, opens=True)
        if tag not in _VOID:
            attributes = {name: value or "" for name, value in attrs}
            inner = self._inside(outer, tag, attributes)
            if not inner.is_hidden:
                self._prose.open(_SHOWN_AS.get(tag, tag), attributes)
            if (inner.is_code, inner.is_foreign) > (outer.is_code, outer.is_foreign) and tag not in _BLOCKS:
                self._prose.open(UNSEEN)
                self._prose.insert(OMITTED * (not outer.is_hidden and tag != "html"))
                self._prose.close(UNSEEN)
            self._open.append(inner)
            self._open_counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        if tag in _ENDS:
            self.end_paragraph()
        self._close(tag)
        self._separate(tag, opens=False)

    def _inside(self, outer: _Element, tag: str, attributes: dict[str, str]) -> _Element:
        lang = re.split("[-_]", attributes.get("lang") or attributes.get("xml:lang", ""))[0].lower()
        is_foreign = lang != self._lang if lang.isalpha() else outer.is_foreign
        if is_foreign and tag in ("html", "body"):
            # Page templates say "en" whatever the text.
            is_foreign = lang not in ("en", "")
            if is_foreign:
                self._prose.unread.append(f"its text, which is marked as {lang!r}: give --language {lang}")
        is_hidden = tag in _NOT_SHOWN or "hidden" in attributes or _HIDING_STYLE.search(attributes.get("style", ""))
        is_kept = (
            attributes.get("translate", "").lower() == "no" or "notranslate" in attributes.get("class", "").split()
        )
        # With no value of its own, an option submits its text.
        is_fixed = tag == "q" or (tag == "option" and "value" not in attributes) or "-" in tag or ":" in tag
        is_code = outer.is_code or tag in _INLINE_CODE
        if outer.is_hidden or is_hidden:
            shown_in = "s" * (tag == "del" and not outer.is_hidden or outer.shown_in == "s" and not is_hidden)
        else:
            shown_in = "code" if is_code else "span" * is_foreign
        return _Element(
            tag,
            self._start + self.getpos()[1],
            outer.is_hidden or bool(is_hidden),
            is_foreign,
            is_code,
            outer.is_fixed or is_fixed or is_kept or (self._in_markdown and tag not in _FORMATTING | _BLOCKS),
            shown_in,
        )

    def _close(self, tag: str) -> None:
        while self._open_counts[tag]:
            closed = self._open.pop()
            self._open_counts[closed.tag] -= 1
            if not closed.is_hidden:
                self._prose.close(_SHOWN_AS.get(closed.tag, closed.tag))
            if closed.tag == tag:
                return

    def _separate(self, tag: str, *, opens: bool) -> None:
        if self._open[-1].is_hidden:
            return
        if tag in _ALL_BLOCKS:
            self._prose.start_block()
        elif tag in _SEPARATORS and opens:
            self._prose.insert(_SEPARATORS[tag])
        elif tag == "sup" and not opens:
            self._prose.end_word()
