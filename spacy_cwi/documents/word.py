"""Word files. The source is taken to be a line for each paragraph, so a line number is a paragraph number."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml.etree import XMLSyntaxError, strip_elements

from .prose import LINE_BREAK, OMITTED, Prose, ProseBuilder, Role

LARGEST_UNPACKED_BYTES = 200_000_000
LARGEST_XML_BYTES = 50_000_000

_PARAGRAPH, _RUN, _TEXT, _VALUE = qn("w:p"), qn("w:r"), qn("w:t"), qn("w:val")
_PARAGRAPH_FORMAT, _PARAGRAPH_STYLE, _NUMBERING = qn("w:pPr"), qn("w:pStyle"), qn("w:numPr")
_RUN_FORMAT, _RUN_STYLE, _HIDDEN, _ALIGNMENT = qn("w:rPr"), qn("w:rStyle"), qn("w:vanish"), qn("w:vertAlign")
# Deleted text, and the second copy that Word keeps of each text box.
_NOT_SHOWN = (qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_CHARACTERS = {
    **dict.fromkeys(map(qn, ("w:br", "w:cr", "w:tab", "w:ptab")), LINE_BREAK),
    qn("w:noBreakHyphen"): "-",
    qn("w:sym"): " ",
}
_CODE_STYLE = re.compile(r"\b(?:code|verbatim|preformatted)\b", re.I)
_HEADING_STYLE = re.compile(r"heading|title", re.I)


def read_word(data: bytes, name: str) -> Prose:
    try:
        _check_unpacked_size(data, name)
        parts, styles = _open(data, name)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, XMLSyntaxError) as error:
        raise _not_word(name) from error
    prose, lines, offset = ProseBuilder(), [], 0
    for part in parts:
        strip_elements(part, *_NOT_SHOWN)
        for paragraph in part.iter(_PARAGRAPH):
            lines.append(_add_paragraph(prose, paragraph, styles, offset))
            offset += len(lines[-1]) + 1
    return prose.build("\n".join(lines))


def _not_word(name: str) -> ValueError:
    return ValueError(f"{name} is damaged or is not a Word file. Save it again as a Word Document (.docx).")


def _check_unpacked_size(data: bytes, name: str) -> None:
    members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    for ending, limit in (("", LARGEST_UNPACKED_BYTES), (".xml", LARGEST_XML_BYTES)):
        if sum(member.file_size for member in members if member.filename.endswith(ending)) > limit:
            raise ValueError(f"{name} unpacks to over {limit // 10**6} MB. Split it into smaller files.")


def _open(data: bytes, name: str) -> tuple[list[Any], dict[str, str]]:
    """The body and the notes, and each style's name by its id, which Word translates."""
    try:
        document = docx.Document(io.BytesIO(data))
        styles = {style.style_id: style.name or "" for style in document.styles}
    # AttributeError: a part holds XML of another kind.
    except (ValueError, AttributeError) as error:
        raise _not_word(name) from error
    notes = [
        parse_xml(link.target_part.blob)
        for kind in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
        for link in document.part.rels.values()
        if link.reltype == kind and not link.is_external
    ]
    return [document.element, *notes], styles


def _format(element: Any, tag: str) -> dict[str, str]:
    """The settings of a paragraph or run, which come first in it."""
    first = next(iter(element), None)
    return {setting.tag: setting.get(_VALUE) for setting in first} if first is not None and first.tag == tag else {}


def _add_paragraph(prose: ProseBuilder, paragraph: Any, styles: dict[str, str], offset: int) -> str:
    settings = _format(paragraph, _PARAGRAPH_FORMAT)
    style = styles.get(settings.get(_PARAGRAPH_STYLE, ""), "")
    if _CODE_STYLE.search(style):
        return ""
    prose.start_block(_role(style, _NUMBERING in settings))
    texts = []
    for run in _own_runs(paragraph):
        settings = _format(run, _RUN_FORMAT)
        if settings.get(_HIDDEN, "0") not in ("0", "false", "off"):
            continue
        text = "".join([child.text or "" if child.tag == _TEXT else _CHARACTERS.get(child.tag, "") for child in run])
        if settings.get(_ALIGNMENT) == "superscript":
            prose.end_word()
        if _RUN_STYLE in settings and _CODE_STYLE.search(styles.get(settings[_RUN_STYLE], "")):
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
    """Runs inside links and tracked insertions too. A text box within a run has paragraphs of its own."""
    for child in element:
        if child.tag == _RUN:
            yield child
        elif child.tag not in (_PARAGRAPH, _PARAGRAPH_FORMAT):
            yield from _own_runs(child)
