"""A Word file's headings, lists, tables and type styles. Word keeps lists flat, so their nesting is worked out here."""

import re
from collections.abc import Hashable
from contextlib import suppress
from typing import Any, NamedTuple

from .prose import ProseBuilder
from .word_package import WordPackage, word_name
from .word_text import OFF, PARAGRAPH_FORMAT, VALUE, Paragraph, Run, settings_of

_TABLE_TAGS = {word_name("tbl"): "table", word_name("tr"): "tr", word_name("tc"): "td"}
_TYPE_STYLES = {word_name("b"): "strong", word_name("i"): "em", word_name("strike"): "s", word_name("dstrike"): "s"}
_ALIGNMENT, _SCRIPTS = word_name("vertAlign"), {"superscript": "sup", "subscript": "sub"}
_NUMBERING, _LIST, _DEPTH = f"{PARAGRAPH_FORMAT}/{word_name('numPr')}", word_name("numId"), word_name("ilvl")
_COLUMNS = f"{word_name('tcPr')}/{word_name('gridSpan')}"
_LIST_TYPES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_HEADING = re.compile(r"title|heading ?(\d)?", re.I)
_LIST_STYLE = re.compile(r"list (?:bullet|number) ([2-5])", re.I)


class _Box(NamedTuple):
    """An element that a paragraph stands in. Paragraphs share it while the key is the same."""

    key: Hashable
    tag: str
    attributes: dict[str, str] = {}


def styles_of(run: Run) -> list[str]:
    tags = [_TYPE_STYLES[name] for name, value in run.settings.items() if name in _TYPE_STYLES and value not in OFF]
    return tags + [_SCRIPTS[run.settings[_ALIGNMENT]]] if run.settings.get(_ALIGNMENT) in _SCRIPTS else tags


class WordLayout:
    def __init__(self, package: WordPackage, prose: ProseBuilder) -> None:
        self._prose, self._formats = prose, {}
        # The text can be read without its list numbers.
        with suppress(ValueError):
            self._formats = _list_formats(package.related("numbering"))
        self._open: list[_Box] = []
        #: A list and an item for each depth of the list that the last paragraph was in.
        self._items: list[_Box] = []
        self._counts: dict[str, dict[int, int]] = {}

    def start(self, paragraph: Paragraph) -> None:
        element = paragraph.element
        boxes = [_table_box(outer) for outer in element.iterancestors(*_TABLE_TAGS)][::-1]
        if heading := _HEADING.fullmatch(paragraph.style.name):
            # The title stands above the first rank of headings.
            boxes.append(_Box(element, f"h{min(int(heading[1] or 0) + 1, 6)}"))
            self._items = []
        else:
            self._items = self._list_boxes(paragraph)
        boxes += self._items
        shared = next((at for at, pair in enumerate(zip(boxes, self._open, strict=False)) if pair[0] != pair[1]), None)
        shared = min(len(boxes), len(self._open)) if shared is None else shared
        for box in reversed(self._open[shared:]):
            self._prose.close(box.tag)
        for box in boxes[shared:]:
            self._prose.open(box.tag, box.attributes)
        self._open = boxes

    def _list_boxes(self, paragraph: Paragraph) -> list[_Box]:
        numberings = (paragraph.style.numbering, paragraph.element.find(_NUMBERING))
        settings = {name: value for own in numberings if own is not None for name, value in settings_of(own).items()}
        name, level = settings.get(_LIST) or "0", _number(settings.get(_DEPTH), 0)
        if name == "0":
            return []
        kind, first = self._formats.get((name, level), ("bullet", 1))
        counts = self._counts[name] = {at: count for at, count in self._counts.get(name, {}).items() if at <= level}
        counts[level] = counts.get(level, first - 1) + 1
        by_style = _LIST_STYLE.fullmatch(paragraph.style.name)
        outer = self._items[: 2 * max(level, int(by_style[1]) - 1 if by_style else 0)]
        is_bulleted = kind in ("bullet", "none")
        return [
            *outer,
            _Box((name, level), "ul" if is_bulleted else "ol", {"type": _LIST_TYPES.get(kind, "")}),
            _Box(paragraph.element, "li", {} if is_bulleted else {"value": str(counts[level])}),
        ]


def _table_box(element: Any) -> _Box:
    columns = element.find(_COLUMNS) if _TABLE_TAGS[element.tag] == "td" else None
    return _Box(element, _TABLE_TAGS[element.tag], {} if columns is None else {"colspan": columns.get(VALUE, "")})


def _list_formats(parts: list[Any]) -> dict[tuple[str, int], tuple[str, int]]:
    """For each list and depth, the kind of its numbers and its first number."""
    formats, key = {}, word_name("abstractNumId")
    for part in parts:
        abstract = {element.get(key): element for element in part.iter(word_name("abstractNum"))}
        for element in part.iter(word_name("num")):
            for level in abstract.get(settings_of(element).get(key), element).iter(word_name("lvl")):
                settings = settings_of(level)
                own = settings.get(word_name("numFmt"), "decimal"), _number(settings.get(word_name("start")), 1)
                formats[element.get(_LIST), _number(level.get(_DEPTH), 0)] = own
    return formats


def _number(text: str | None, default: int) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else default
