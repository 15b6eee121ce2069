"""Word files. The source is taken to be a line for each paragraph, so a line number is a paragraph number."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lxml.etree import strip_elements

from .prose import LINE_BREAK, OMITTED, Prose, ProseBuilder, Role
from .word_package import WordPackage, word_name

_PARAGRAPH, _RUN, _TEXT, _VALUE, _RUBY = map(word_name, ("p", "r", "t", "val", "ruby"))
_PARAGRAPH_FORMAT, _PARAGRAPH_STYLE, _NUMBERING = map(word_name, ("pPr", "pStyle", "numPr"))
_RUN_FORMAT, _RUN_STYLE, _HIDDEN, _ALIGNMENT = map(word_name, ("rPr", "rStyle", "vanish", "vertAlign"))
_DROP_CAP = f"{_PARAGRAPH_FORMAT}/{word_name('framePr')}[@{word_name('dropCap')}]"
# Deleted text, pronunciation guides, and the second copy that Word keeps of each text box.
_NOT_SHOWN = (
    *map(word_name, ("del", "moveFrom", "rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)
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
_HEADING_STYLE = re.compile(r"heading|title", re.I)
_OFF = ("0", "false", "off")
_DEEPEST_STYLE = 20


class _Style(NamedTuple):
    name: str = ""
    is_hidden: bool = False
    is_code: bool = False


def read_word(data: bytes, name: str) -> Prose:
    package = WordPackage(data, name)
    styles = _styles(package.related("styles"))
    prose, lines, offset, follows_drop_cap = ProseBuilder(), [], 0, False
    for part in [
        package.body,
        *(part for kind in ("footnotes", "endnotes", "header", "footer") for part in package.related(kind)),
    ]:
        strip_elements(part, *_NOT_SHOWN)
        for paragraph in part.iter(_PARAGRAPH):
            lines.append(_add_paragraph(prose, paragraph, styles, offset, is_joined=follows_drop_cap))
            offset += len(lines[-1]) + 1
            frame = paragraph.find(_DROP_CAP) if len(lines[-1]) < 4 else None
            follows_drop_cap = frame is not None and frame.get(word_name("dropCap")) != "none"
        if next(part.iter(word_name("altChunk")), None) is not None:
            prose.unread.append("a document embedded in it: save it again in Word, which merges that in")
    prose.unread += package.missing
    return prose.build("\n".join(lines))


def _styles(parts: list[Any]) -> dict[str, _Style]:
    """By id, since Word translates ids and not names."""
    elements = {style.get(word_name("styleId")): style for part in parts for style in part.iter(word_name("style"))}
    styles = {}
    for key, element in elements.items():
        name, hidden = _settings(element).get(word_name("name")) or "", None
        for _ in range(_DEEPEST_STYLE):
            if element is not None and hidden is None:
                hidden = element.find(f"{_RUN_FORMAT}/{_HIDDEN}")
                element = elements.get(_settings(element).get(word_name("basedOn"), ""))
        styles[key] = _Style(
            name, hidden is not None and hidden.get(_VALUE) not in _OFF, bool(_CODE_STYLE.fullmatch(name))
        )
    return styles


def _settings(element: Any) -> dict[str, str]:
    return {setting.tag: setting.get(_VALUE) for setting in element}


def _format(element: Any, tag: str) -> dict[str, str]:
    """The settings of a paragraph or run, which come first in it."""
    first = next(iter(element), None)
    return _settings(first) if first is not None and first.tag == tag else {}


def _add_paragraph(
    prose: ProseBuilder, paragraph: Any, styles: dict[str, _Style], offset: int, *, is_joined: bool
) -> str:
    settings = _format(paragraph, _PARAGRAPH_FORMAT)
    style = styles.get(settings.get(_PARAGRAPH_STYLE, ""), _Style())
    if style.is_code:
        return ""
    if not is_joined:
        prose.start_block(_role(style.name, _NUMBERING in settings))
    texts = []
    for run in _own_runs(paragraph):
        settings = _format(run, _RUN_FORMAT)
        run_style = styles.get(settings.get(_RUN_STYLE, ""), _Style())
        # Where both styles hide a run, Word shows it again.
        if settings[_HIDDEN] not in _OFF if _HIDDEN in settings else style.is_hidden != run_style.is_hidden:
            continue
        text = "".join([child.text or "" if child.tag == _TEXT else _CHARACTERS.get(child.tag, "") for child in run])
        if settings.get(_ALIGNMENT) == "superscript":
            prose.end_word()
        if run_style.is_code:
            prose.insert(OMITTED)
        elif text:
            prose.add(text, offset)
        texts.append(text)
        offset += len(text)
    return "".join(texts).replace("\n", " ").replace("\r", " ")


def _role(style: str, is_numbered: bool) -> Role:
    if _HEADING_STYLE.match(style):
        return "heading"
    return "item" if is_numbered or style.startswith("List") else "paragraph"


def _own_runs(element: Any) -> Iterator[Any]:
    """Runs inside links, tracked insertions and ruby too. A text box within a run has paragraphs of its own."""
    for child in element:
        if child.tag == _RUN:
            yield child
            for ruby in child.iterchildren(_RUBY):
                yield from _own_runs(ruby)
        elif child.tag not in (_PARAGRAPH, _PARAGRAPH_FORMAT):
            yield from _own_runs(child)
