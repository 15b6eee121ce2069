"""The text that Word shows, run by run. Reading and writing both go through it, so their offsets agree."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .prose import LINE_BREAK
from .word_package import WordPackage, word_name

PARAGRAPH, RUN, TEXT, VALUE, RUBY = map(word_name, ("p", "r", "t", "val", "ruby"))
PARAGRAPH_FORMAT, RUN_FORMAT = map(word_name, ("pPr", "rPr"))
_PARAGRAPH_STYLE, _RUN_STYLE, _HIDDEN, _NUMBERING = map(word_name, ("pStyle", "rStyle", "vanish", "numPr"))
# Deleted text, pronunciation guides, and the second copy that Word keeps of each text box.
_NOT_SHOWN = (
    *map(word_name, ("del", "moveFrom", "rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
_NO_OWN_RUNS = frozenset({PARAGRAPH, PARAGRAPH_FORMAT, *_NOT_SHOWN})
_CHARACTERS = {
    **dict.fromkeys(map(word_name, ("br", "cr", "tab", "ptab")), LINE_BREAK),
    word_name("noBreakHyphen"): "-",
    word_name("sym"): " ",
}
# Not "Code of Conduct".
_CODE_STYLE = re.compile(
    r"(?:(?:source|inline|html|program) ?)?(?:code|verbatim|preformatted)"
    r"(?:[ _-]?(?:block|char|character|text|listing|sample|snippet|example|inline|paragraph|\d))*",
    re.I,
)
OFF = ("0", "false", "off")
_DEEPEST_STYLE = 20


class Style(NamedTuple):
    name: str = ""
    is_hidden: bool = False
    is_code: bool = False
    #: The element that makes its paragraphs list items.
    numbering: Any = None


class Run(NamedTuple):
    element: Any
    #: In the source, which has a line for each paragraph.
    start: int
    text: str
    settings: dict[str, str]
    is_code: bool


class Paragraph(NamedTuple):
    element: Any
    style: Style
    runs: list[Run]


def paragraphs_of(package: WordPackage) -> Iterator[Paragraph]:
    """Those of the body, then those of the notes, headers and footers."""
    styles, offset = _styles(package.related("styles")), 0
    for part in package.text_parts():
        not_shown = {inner for element in part.iter(*_NOT_SHOWN) for inner in element.iter(PARAGRAPH)}
        for element in part.iter(PARAGRAPH):
            if element not in not_shown:
                style = styles.get(_format(element, PARAGRAPH_FORMAT).get(_PARAGRAPH_STYLE, ""), Style())
                runs = [] if style.is_code else list(_shown_runs(element, style, styles, offset))
                yield Paragraph(element, style, runs)
                offset += sum(len(run.text) for run in runs) + 1


def text_of(child: Any) -> str:
    """What one child of a run shows."""
    return child.text or "" if child.tag == TEXT else _CHARACTERS.get(child.tag, "")


def settings_of(element: Any) -> dict[str, str]:
    return {setting.tag: setting.get(VALUE) for setting in element}


def _shown_runs(paragraph: Any, style: Style, styles: dict[str, Style], offset: int) -> Iterator[Run]:
    for run in _own_runs(paragraph):
        settings = _format(run, RUN_FORMAT)
        run_style = styles.get(settings.get(_RUN_STYLE, ""), Style())
        # Where both styles hide a run, Word shows it again.
        is_hidden = settings[_HIDDEN] not in OFF if _HIDDEN in settings else style.is_hidden != run_style.is_hidden
        if not is_hidden and (text := "".join(map(text_of, run))):
            yield Run(run, offset, text, settings, run_style.is_code)
            offset += len(text)


def _own_runs(element: Any) -> Iterator[Any]:
    """Runs inside links, tracked insertions and ruby too. A text box within a run has paragraphs of its own."""
    for child in element:
        if child.tag == RUN:
            yield child
            for ruby in child.iterchildren(RUBY):
                yield from _own_runs(ruby)
        elif child.tag not in _NO_OWN_RUNS:
            yield from _own_runs(child)


def _styles(parts: list[Any]) -> dict[str, Style]:
    """By id, since Word translates ids and not names."""
    elements = {style.get(word_name("styleId")): style for part in parts for style in part.iter(word_name("style"))}
    styles = {}
    for key, element in elements.items():
        name, hidden = settings_of(element).get(word_name("name")) or "", None
        numbering = element.find(f"{PARAGRAPH_FORMAT}/{_NUMBERING}")
        for _ in range(_DEEPEST_STYLE):
            if element is not None and hidden is None:
                hidden = element.find(f"{RUN_FORMAT}/{_HIDDEN}")
                element = elements.get(settings_of(element).get(word_name("basedOn"), ""))
        is_hidden = hidden is not None and hidden.get(VALUE) not in OFF
        styles[key] = Style(name, is_hidden, bool(_CODE_STYLE.fullmatch(name)), numbering)
    return styles


def _format(element: Any, tag: str) -> dict[str, str]:
    """The settings of a paragraph or run, which come first in it."""
    first = next(iter(element), None)
    return settings_of(first) if first is not None and first.tag == tag else {}
