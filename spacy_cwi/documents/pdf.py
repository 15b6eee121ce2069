"""PDF files, through PDFium. A finding's line is its page."""

import re
from dataclasses import replace
from itertools import accumulate

import pypdfium2

from ..lang import get_lang
from .plain import add_lines
from .prose import Prose, ProseBuilder

MOST_PAGES = 10_000
MOST_CHARACTERS = 20_000_000
# PDFium puts one of these in place of a hyphen and line end that it takes for a break in a word.
_BREAK_MARKS = re.compile("[\ufffe\x02]\n?")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_PAGE_BREAK = "\x1e"
_BROKEN_WORD = re.compile(rf"\b([^\W\d_]+)([-\u2010\u00ad]) ?([\n{_PAGE_BREAK}])([^\W\d_]+)(\S*) ?")
_CONJUNCTIONS = frozenset("and or und oder bzw of".split())


def read_pdf(data: bytes, name: str, lang: str) -> Prose:
    prose = ProseBuilder()
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            prose.title = pdf.get_metadata_value("Title")
            pages, scans = _pages(pdf, name)
    except pypdfium2.PdfiumError as error:
        cause = "needs a password. Save a copy without one" if "password" in str(error) else "is damaged or is no PDF"
        raise ValueError(f"{name} {cause}.") from error
    if not any(map(str.strip, pages)):
        raise ValueError(f"{name} has no text, so it may be a scan. Run it through text recognition (OCR) first.")
    if scans:
        listed = ", ".join(map(str, scans[:20])) + ", ..." * (len(scans) > 20)
        prose.unread.append(f"page{'s' * (len(scans) > 1)} {listed}, which may be scanned: there is no text")
    pages = _BROKEN_WORD.sub(lambda broken: _rejoined(broken, lang), _PAGE_BREAK.join(pages)).split(_PAGE_BREAK)
    starts = list(accumulate([len(page) + 1 for page in pages[:-1]], initial=0))
    for number, (page, start) in enumerate(zip(pages, starts, strict=True), 1):
        prose.start_block()
        prose.show("h6", f"Page {number}")
        add_lines(prose, page, start)
    return replace(prose.build("\n".join(pages)), page_starts=starts)


def _pages(pdf: pypdfium2.PdfDocument, name: str) -> tuple[list[str], list[int]]:
    """Each page's text, and the numbers of those that have only pictures."""
    pages, scans, characters = [], [], 0
    for number, page in enumerate(pdf, 1):
        text = page.get_textpage().get_text_range().replace("\r\n", "\n")
        pages.append(_CONTROLS.sub(" ", _BREAK_MARKS.sub("-\n", text)).strip())
        if not pages[-1] and next(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]), None):
            scans.append(number)
        page.close()
        characters += len(text)
        if characters > MOST_CHARACTERS or len(pdf) > MOST_PAGES:
            raise ValueError(f"{name} is over the limit of {MOST_PAGES:,} pages or {MOST_CHARACTERS:,} characters.")
    return pages, scans


def _rejoined(broken: re.Match[str], lang: str) -> str:
    """The line now ends after the whole word. "Well-known" keeps its hyphen, and "pre- and" its space."""
    first, hyphen, line_end, second, rest = broken.groups()
    if second in _CONJUNCTIONS and not get_lang(lang).is_word(first + second):
        return broken[0]
    is_word = get_lang(lang).is_word
    keeps_hyphen = hyphen != "\u00ad" and (
        (second[0].isupper() and not first.isupper())
        or (not is_word(first + second) and is_word(first) and is_word(second))
    )
    return first + "-" * keeps_hyphen + second + rest + line_end * broken[0].endswith(" ")
