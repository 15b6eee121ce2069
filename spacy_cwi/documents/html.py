"""HTML: the text that a browser shows, apart from code."""

from turbohtml import Token, TokenType, tokenize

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


def read_html(source: str) -> Prose:
    prose = ProseBuilder()
    HtmlParser(prose).feed(source, 0)
    return prose.build(source, has_templates=True)


class HtmlParser:
    """Reads a page, or the scraps of HTML in a Markdown file."""

    def __init__(self, prose: ProseBuilder) -> None:
        self._prose = prose
        #: The element whose content is being passed over.
        self.skipping: str | None = None
        self._depth = 0

    def feed(self, markup: str, offset: int) -> None:
        # On one line, a token's column is its offset. The tokenizer would drop "</>" from within a run of text.
        one_line = markup.replace("\n", " ").replace("\r", " ").replace("</>", "<!>")
        for token in tokenize(one_line, resolve_references=False):
            kind = token.type
            if kind in (TokenType.START_TAG, TokenType.END_TAG):
                self._read_tag(token, kind == TokenType.START_TAG)
            elif self.skipping:
                continue
            elif kind == TokenType.TEXT:
                self._prose.add(markup[token.col : token.col + len(token.data or "")], offset + token.col)
            elif kind == TokenType.CHARACTER_REFERENCE:
                start = offset + token.col
                self._prose.add_entity(token.data or "", start, start + len(token.source or ""))

    def _read_tag(self, token: Token, opens: bool) -> None:
        tag = token.tag
        # An unclosed <code> ends with its paragraph, so that one slip does not hide the rest of the page.
        if self.skipping in _INLINE_CODE and not opens and (tag in _BLOCKS or tag in _ROLES):
            self.skipping = None
        if self.skipping:
            if tag == self.skipping and not token.self_closing:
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
        if opens and tag in _NOT_PROSE and not (token.self_closing and tag != "script"):
            self.skipping, self._depth = tag, 1
            if tag in _INLINE_CODE:
                self._prose.insert(OMITTED)
