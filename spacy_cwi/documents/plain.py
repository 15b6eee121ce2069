"""Plain text, where only the layout tells a wrapped line from one that was meant to end."""

import re
from itertools import groupby

from .prose import LINE_BREAK, Prose, ProseBuilder
from .switches import switches_in
from .templates import find_code, mask

# Nobody wraps text narrower or wider than this.
_NARROWEST, _WIDEST = 25, 160
# Lines wrapped by hand or for an even margin may end this far short of the width.
_RAGGED = 0.8
_SHORT_TITLE = 38
_OPENS_SENTENCE = frozenset("A An The This That These There It He She We They You In On At If When".split())
_LIST_ITEM = re.compile(r"\s*(?:[-*+•]|\(?(?:\d{1,2}|[a-z])[.)])\s")
_INNER_TAB = re.compile(r"(?<=\S)\t(?=\s*\S)")
_MAYBE_CODE = re.compile(r"```[^`]*```|`[^`\n]+`|<[a-zA-Z][^<>\n]*>|^[ \t]*(?:\$|>>>) .*", re.M)
_LEADS_ON = re.compile(r"(?:,|\b(?:a|an|the|and|or|of|to|in|by|with|from))$")


def read_plain(source: str, lang: str) -> Prose:
    prose = ProseBuilder()
    code, _ = find_code(source, prose, has_html=False)
    prose.fixed += code
    # A text file may be Markdown or a script under another name.
    prose.fixed += [found.span() for found in _MAYBE_CODE.finditer(source)]
    add_lines(prose, mask(source, switches_in(source), " "), 0)
    return prose.build(source)


def add_lines(prose: ProseBuilder, text: str, offset: int) -> None:
    for is_blank, group in groupby(text.splitlines(keepends=True), str.isspace):
        lines = list(group)
        if not is_blank:
            _add_block(prose, lines, offset)
        offset += sum(map(len, lines))


def _add_block(prose: ProseBuilder, lines: list[str], offset: int) -> None:
    prose.start_block()
    trimmed = [line.rstrip() for line in lines]
    # A line with no spaces is an address or a rule, and may overrun the margin.
    width = max((len(line) for line in trimmed if " " in line.lstrip()), default=0)
    for index, line in enumerate(lines):
        if index and not _is_wrapped(trimmed[index - 1], trimmed[index], width, is_first=index == 1):
            if width > _WIDEST:
                prose.start_block()
            prose.insert(LINE_BREAK)
        prose.add(_INNER_TAB.sub(LINE_BREAK, line) if "\t" in line else line, offset)
        offset += len(line)


def _is_wrapped(line: str, following: str, width: int, *, is_first: bool) -> bool:
    words, next_word = line.split(), following.split(maxsplit=1)[0]
    if len(line) > _WIDEST:
        return False
    if _LIST_ITEM.match(following) and (_LIST_ITEM.match(line) or line[-1] in ".:?!"):
        return False
    if len(words) > 1 and (next_word[0].islower() or _LEADS_ON.search(words[-1])):
        return True
    if is_first and next_word in _OPENS_SENTENCE and line[-1].isalnum():
        return False
    # A short title may be the longest line of its block.
    if not _NARROWEST <= width <= _WIDEST or (is_first and len(line) == width < _SHORT_TITLE and _is_title_case(words)):
        return False
    return len(line) + 1 + len(next_word) > (width * _RAGGED if words[-1].islower() else width)


def _is_title_case(words: list[str]) -> bool:
    return not words[-1].islower() and not any(word.islower() and len(word) > 4 for word in words)
