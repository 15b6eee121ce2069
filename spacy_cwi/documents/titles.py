"""What a document is called."""

from pathlib import Path

from .layout import HEADINGS
from .prose import OMITTED
from .reading import STANDARD_INPUT, Document

_LONGEST_TITLE = 150
# A heading further in is a section's.
_NEAR_THE_START = 200


def title_of(document: Document) -> str:
    """The title that it declares, its opening heading, a first line that looks like a title, or its file's name."""
    prose, (first_line, _, rest) = document.prose, document.prose.text[: 2 * _LONGEST_TITLE].partition("\n")
    looks_like_title = rest and (first_line[-1].isalnum() or first_line[-1] in "?)") and first_line != OMITTED
    for title in (prose.title, _opening_heading(document), first_line * bool(looks_like_title)):
        if 0 < len(title) <= _LONGEST_TITLE:
            return title
    return "Text" if document.name == STANDARD_INPUT else Path(document.name).stem


def _opening_heading(document: Document) -> str:
    prose, pieces, start = document.prose, [], None
    for offset, (kind, tag, text) in zip(map(int, prose.mark_offsets), prose.marks, strict=True):
        if start is None:
            if offset > _NEAR_THE_START:
                break
            start = offset if (kind, tag in HEADINGS) == ("open", True) else None
        elif kind == "show" or tag in HEADINGS:
            pieces += [prose.text[start:offset].removesuffix(OMITTED), text * (kind == "show")]
            start = offset
            if kind == "close":
                return " ".join("".join(pieces).split())
    return ""
