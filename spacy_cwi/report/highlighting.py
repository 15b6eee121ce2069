"""Text with its findings marked, for the HTML report and for notebooks."""

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from markupsafe import Markup
from spacy.tokens import Doc

from ..documents.prose import Block
from .findings import Finding, Summary, collect_findings
from .text import SUBSTITUTES_SHOWN

TEMPLATES = Path(__file__).parent / "templates"
_SHADES = ("hard", "harder", "hardest")
_TAGS = {"paragraph": ("<p>", "</p>"), "heading": ("<h3>", "</h3>"), "item": ("<ul><li>", "</li></ul>")}


class Highlighted(Markup):
    """A string of HTML that a notebook displays."""

    def _repr_html_(self) -> str:
        return str(self)


def highlight(doc: Doc) -> Highlighted:
    """The doc's text as HTML, with its complex words shaded, and explained on hover or focus."""
    text = doc.text
    findings = collect_findings([(0, doc)], text, Summary())
    marked = "".join(marked_blocks(text, [Block(0, len(text), "paragraph")], findings))
    style = (TEMPLATES / "marks.css").read_text("utf-8")
    # MathJax would typeset whatever stands between two dollar signs.
    classes = "cwi-text tex2jax_ignore mathjax_ignore"
    return Highlighted(f'<style>{style}</style><div class="{classes}" lang="{escape(doc.lang_)}">{marked}</div>')


def marked_blocks(text: str, blocks: Iterable[Block], findings: list[Finding]) -> Iterator[str]:
    # Each audience has its own range of scores, so the shades divide the scores that this text has.
    scores = sorted({finding.complexity for finding in findings})
    shades = {score: _SHADES[rank * len(_SHADES) // len(scores)] for rank, score in enumerate(scores)}
    remaining = iter(findings)
    finding = next(remaining, None)
    for done, end, role in blocks:
        opening, closing = _TAGS[role]
        pieces = [opening]
        while finding and finding.start < end:
            pieces += [escape(text[done : finding.start]), _mark(finding, shades[finding.complexity])]
            done, finding = finding.end, next(remaining, None)
        yield "".join([*pieces, escape(text[done:end]), closing, "\n"])


def _mark(finding: Finding, shade: str) -> str:
    note = f"score {finding.complexity:.2f}"
    note = f"Level {finding.cefr}, {note}" if finding.cefr else note.capitalize()
    if finding.meanings:
        note += f"\nMeaning: {finding.definition}"
    if finding.substitutes:
        note += f"\nSimpler: {', '.join(finding.substitutes[:SUBSTITUTES_SHOWN])}"
    return f'<mark class="cwi-{shade}" tabindex="0" data-note="{escape(note)}">{escape(finding.text)}</mark>'
