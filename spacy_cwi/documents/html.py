"""HTML: the text that a browser shows, apart from code."""

import html
import html.parser
import re

from .prose import LINE_BREAK, OMITTED, Prose, ProseBuilder, Role

_INLINE_CODE = frozenset("code kbd samp tt var math".split())
_NOT_PROSE = _INLINE_CODE | frozenset(
    "script style pre xmp listing template svg textarea noscript noframes noembed iframe rt rp".split()
)
_BLOCKS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption
    figure footer form header hr label legend main menu nav ol optgroup option p pre section select summary table td
    th tr ul""".split()
)
_ROLES: dict[str, Role] = {"li": "item", "title": "heading", **{f"h{rank}": "heading" for rank in range(1, 7)}}
_SEPARATORS = {"br": LINE_BREAK, "img": " ", "input": " "}
_ENTITY = re.compile(r"&(?:#\d+|#[xX][\da-fA-F]+|[a-zA-Z][a-zA-Z\d]{1,31});?")
# As in a browser, a tag that never closes hides the rest. Older parsers take quadratic time to find that out.
_UNCLOSED_TAG = re.compile(r"<[a-zA-Z/!?]")


def read_html(source: str) -> Prose:
    prose = ProseBuilder()
    HtmlParser(prose).read(source, 0)
    return prose.build(source, has_templates=True)


class HtmlParser(html.parser.HTMLParser):
    """Reads a page, or the scraps of HTML in a Markdown file."""

    def __init__(self, prose: ProseBuilder) -> None:
        super().__init__(convert_charrefs=False)
        self._prose = prose
        #: The element whose content is being passed over.
        self.skipping: str | None = None
        self._depth, self._markup, self._start = 0, "", 0

    def read(self, markup: str, offset: int) -> None:
        unclosed = _UNCLOSED_TAG.search(markup, markup.rfind(">") + 1)
        self._markup, self._start = markup[: unclosed.start()] if unclosed else markup, offset
        self.reset()
        # On one line, a column is an offset. Entities are found here, since the parser does not say how long they are.
        # A browser takes "<![" for a comment, and the parser may refuse it.
        self.feed(self._markup.replace("\n", " ").replace("&", " ").replace("<![", "<! "))
        self.close()

    def handle_data(self, data: str) -> None:
        if self.skipping in _INLINE_CODE or self.skipping == "pre":
            self._prose.code.append(data)
        if self.skipping:
            return
        done = self.getpos()[1]
        end = done + len(data)
        for entity in _ENTITY.finditer(self._markup, done, end):
            if (text := html.unescape(entity[0])) != entity[0]:
                self._prose.add(self._markup[done : entity.start()], self._start + done)
                # In "&notice", only "&not" is the entity.
                rest = len(text) - 1 if entity[0].endswith(text[1:]) else 0
                done = entity.end() - max(rest, 0)
                self._prose.add_entity(text[: len(text) - rest], self._start + entity.start(), self._start + done)
        self._prose.add(self._markup[done:end], self._start + done)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._read_tag(tag, opens=True)

    def handle_endtag(self, tag: str) -> None:
        self._read_tag(tag, opens=False)

    def handle_startendtag(self, tag: str, attrs: object) -> None:
        self._read_tag(tag, opens=True, is_empty=True)

    def _read_tag(self, tag: str, *, opens: bool, is_empty: bool = False) -> None:
        # An unclosed <code> ends with its paragraph, so that one slip does not hide the rest of the page.
        if self.skipping in _INLINE_CODE and not opens and (tag in _BLOCKS or tag in _ROLES):
            self.skipping = None
        if self.skipping:
            if tag == self.skipping and not is_empty:
                self._depth += 1 if opens else -1
                self.skipping = tag if self._depth else None
            return
        if tag in _BLOCKS:
            self._prose.start_block()
        elif tag in _ROLES:
            self._prose.start_block(_ROLES[tag] if opens else "paragraph")
        elif tag in _SEPARATORS:
            self._prose.insert(_SEPARATORS[tag])
        elif tag == "sup":
            self._prose.end_word()
        if opens and tag in _NOT_PROSE and not is_empty:
            self.skipping, self._depth = tag, 1
            if tag in _INLINE_CODE:
                self._prose.insert(OMITTED)
