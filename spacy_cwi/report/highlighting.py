"""Text with its findings marked, for the HTML report and for notebooks."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from operator import itemgetter
from pathlib import Path

from markupsafe import Markup
from spacy.tokens import Doc

from ..documents.layout import BLOCKS, HEADINGS, UNSEEN, Mark
from .findings import Finding, findings_in

TEMPLATES = Path(__file__).parent / "templates"
#: By level, so that a shade means the same in every text. Any other level, or none, is "hard".
SHADES = {"C1": "harder", "C2": "hardest"}
# The page's own title is its only h1.
_SHOWN_AS = dict(zip(HEADINGS, [*HEADINGS[1:], "h6"], strict=True))
_SHOWN_AS_BLOCKS = ("pre", "h6")
# Browsers slow down and give up on deeper nesting.
_DEEPEST = 60
_END_OF_FINDING = Mark("close", "mark")


class Highlighted(Markup):
    """A string of HTML that a notebook displays."""

    def _repr_html_(self) -> str:
        return str(self)


def highlight(doc: Doc) -> Highlighted:
    """The doc's text as HTML, with its complex words shaded, and explained on hover or focus."""
    text = doc.text
    marked = "".join(marked_text(text, (), findings_in(doc, 0, text)[0]))
    style = (TEMPLATES / "marks.css").read_text("utf-8") + (TEMPLATES / "notebook.css").read_text("utf-8")
    # MathJax would typeset whatever stands between two dollar signs.
    classes = "cwi-text tex2jax_ignore mathjax_ignore"
    return Highlighted(f'<style>{style}</style><div class="{classes}" lang="{escape(doc.lang_)}">{marked}</div>')


def marked_text(
    text: str, layout: Iterable[tuple[int, Mark]], findings: Sequence[Finding], first_number: int | None = None
) -> Iterator[str]:
    """With a number, the findings get the ids that a glossary links to."""
    starts = ((found.start, 2, _opening(found, index, first_number)) for index, found in enumerate(findings))
    ends = ((found.end, 0, _END_OF_FINDING) for found in findings)
    writer, done = _Writer(), 0
    for offset, _, mark in heapq.merge(ends, ((at, 1, mark) for at, mark in layout), starts, key=itemgetter(0, 1)):
        yield from writer.text(text[done:offset])
        yield writer.mark(mark)
        done = offset
    yield from writer.text(text[done:])
    yield writer.close_to(0)


def _opening(found: Finding, index: int, first_number: int | None) -> Mark:
    name = "" if first_number is None else f' id="use-{first_number + index}"'
    note = escape("\n".join(found.advice()))
    return Mark("open", "mark", f'{name} class="cwi-{SHADES.get(found.cefr, "hard")}" tabindex="0" data-note="{note}"')


class _Writer:
    """Writes well-formed HTML whatever the marks. Each piece of text has its own styles, so findings may cross them."""

    def __init__(self) -> None:
        self._blocks: list[str] = []
        self._too_deep, self._in_paragraph, self._in_finding = 0, False, False
        self._styles: Counter[str] = Counter()

    def text(self, text: str) -> Iterator[str]:
        for index, piece in enumerate(text.split("\n\n") if text else ()):
            if index:
                yield self._end_paragraph()
            if piece and not self._styles[UNSEEN] and (self._in_paragraph or not piece.isspace()):
                yield self._start_paragraph() + self._styled(escape(piece))

    def mark(self, mark: Mark) -> str:
        kind, tag, text = mark
        if kind == "show":
            shown = f"<{tag}>{escape(text)}</{tag}>"
            return (
                self._end_paragraph() + shown
                if tag in _SHOWN_AS_BLOCKS
                else self._start_paragraph() + self._styled(shown)
            )
        if tag == "mark":
            if kind == "close":
                return self._end_finding()
            self._in_finding = True
            return f"{self._start_paragraph()}<mark{text}>"
        if tag not in BLOCKS:
            self._styles[tag] += 1 if kind == "open" else -1
            self._styles = +self._styles
            return ""
        return self._open(tag, text) if kind == "open" else self._close(tag)

    def close_to(self, depth: int) -> str:
        pieces = [self._end_paragraph()]
        while len(self._blocks) > depth:
            tag = self._blocks.pop()
            pieces.append(f"</{_SHOWN_AS.get(tag, tag)}>{'</div>' * (tag == 'table')}\n")
        return "".join(pieces)

    def _open(self, tag: str, attributes: str) -> str:
        ending = self._end_paragraph()
        if len(self._blocks) >= _DEEPEST:
            self._too_deep += 1
            return ending
        self._blocks.append(tag)
        # A wide table scrolls in its own box.
        return ending + '<div class="wide">' * (tag == "table") + f"<{_SHOWN_AS.get(tag, tag)}{attributes}>"

    def _close(self, tag: str) -> str:
        if self._too_deep or tag not in self._blocks:
            self._too_deep = max(self._too_deep - 1, 0)
            return self._end_paragraph()
        return self.close_to(len(self._blocks) - 1 - self._blocks[::-1].index(tag))

    def _styled(self, markup: str) -> str:
        for tag in self._styles:
            markup = markup if tag == UNSEEN else f"<{tag}>{markup}</{tag}>"
        return markup

    def _start_paragraph(self) -> str:
        was_in, self._in_paragraph = self._in_paragraph, True
        return "" if was_in or self._in_heading() else "<p>"

    def _end_paragraph(self) -> str:
        was_in, self._in_paragraph = self._in_paragraph, False
        return self._end_finding() + ("" if not was_in else " " if self._in_heading() else "</p>\n")

    def _end_finding(self) -> str:
        was_in, self._in_finding = self._in_finding, False
        return "</mark>" * was_in

    def _in_heading(self) -> bool:
        return bool(self._blocks) and self._blocks[-1] in HEADINGS
