"""Template and server code, in any format. It is masked before parsing, with every offset kept."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from .prose import MASK, ProseBuilder
from .switches import switched_off, switches_in

Range = tuple[int, int]

_CLOSERS = {"{{": "}}", "{%": "%}", "{#": "#}", "{!!": "!!}", "${": "}", "<?": "?>", "<%": "%>", "<!--": "-->"}
_RAW_ELEMENTS = ("script", "style", "pre", "textarea")
_TEMPLATE_OPENER = r"\{\{|\{%|\{#(?![\w-]+\})|\{!!|\$\{|<\?|<%|\\begin\{\w+\*?\}"
_OPENER = {
    False: re.compile(_TEMPLATE_OPENER),
    True: re.compile(rf"{_TEMPLATE_OPENER}|<!--|<(?:{'|'.join(_RAW_ELEMENTS)})(?=[\s>])(?![^<>]{{0,500}}/>)", re.I),
}
_STRING = r""""(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'"""
_BLOCK_TAG = re.compile(r"\{(?:%|\{[<%#]?)[-+~]?\s*(?P<closes>end_?|/)?\s*(?P<name>\w+)")
_BLOCKS_OF_CODE = re.compile(r"highlight|code\w*|comment|javascript|script|style(?:sheet)?|schema|mermaid|katex|math")
_BLOCKS_OF_PROSE = frozenset("if unless for each with block blocktrans trans hint note tab tabs callout".split())
# Razor and Blade mark code only by an "@" where it starts.
_RAZOR_LINE = re.compile(r"(?<![\w.])@(?:[\w.]*[({]|(?:if|for|foreach|php|model|using|section)\b).*")
_BRACE = re.compile(r"[{}]")
_NOT_LINE_END = re.compile(r"[^\r\n]+")


def mask(text: str, ranges: Iterable[Range], filler: str = MASK) -> str:
    """Ranges may overlap. Line ends stay."""
    pieces, done = [], 0
    for start, end in sorted(ranges):
        if end > done:
            start = max(start, done)
            pieces += [text[done:start], _NOT_LINE_END.sub(lambda line: filler * len(line[0]), text[start:end])]
            done = end
    return "".join(pieces) + text[done:]


def find_code(text: str, prose: ProseBuilder, *, has_html: bool) -> tuple[list[Range], list[Range]]:
    """The ranges of template code, and of HTML's comments and raw elements. What may be either is marked as fixed."""
    code: list[Range] = []
    raw: list[Range] = []
    open_blocks = defaultdict(list)
    for opener, start, end in _delimited(text, prose, has_html):
        is_raw = opener == "<!--" or opener[1:] in _RAW_ELEMENTS or text.startswith("<?xml", start)
        (raw if is_raw else code).append((start, end))
        if opener == "<pre":
            prose.code.append(text[start:end])
        tag = _BLOCK_TAG.match(text, start, end)
        if tag and not tag["closes"]:
            open_blocks[tag["name"]].append(start)
        elif tag and open_blocks[tag["name"]] and tag["name"] not in _BLOCKS_OF_PROSE:
            (code if _BLOCKS_OF_CODE.fullmatch(tag["name"]) else prose.fixed).append(
                (open_blocks[tag["name"]].pop(), end)
            )
    # A comment that is shown as code has been masked by now, and one in a script is part of the script.
    prose.switched_off += switched_off(text, raw if has_html else switches_in(text))
    rest = mask(text, code + raw)
    prose.fixed += [*braces(rest), *(line.span() for line in _RAZOR_LINE.finditer(rest))]
    return code, raw


def braces(text: str) -> Iterator[Range]:
    """Each balanced pair, inner ones first."""
    starts = []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            starts.append(brace.start())
        elif starts:
            yield starts.pop(), brace.end()


def _delimited(text: str, prose: ProseBuilder, has_html: bool) -> Iterator[tuple[str, int, int]]:
    done = 0
    never_closed: set[str] = set()
    while found := _OPENER[has_html].search(text, done):
        opener, done = found[0].lower(), found.end()
        # Each search for a missing end reads the whole text, so only a few are made.
        end = None if opener in never_closed or len(never_closed) > 20 else _end_of(opener, text, done)
        if end is None and (opener == "<!--" or text.startswith(("<?php", "<?="), found.start())):
            end = len(text)
            if opener == "<!--":
                prose.skip_rest(text, found.start(), "a comment")
        if end is None:
            never_closed.add(opener)
            # It may be a slip in prose, or broken code.
            prose.fixed.append((found.start(), found.end() + len(text[done : done + 500].partition("\n")[0])))
        else:
            yield opener, found.start(), end
            done = end


def _end_of(opener: str, text: str, start: int) -> int | None:
    if opener.startswith("\\"):
        closer = re.escape(opener.replace("begin", "end", 1))
    else:
        closer = re.escape(_CLOSERS[opener]) if opener in _CLOSERS else rf"</{opener[1:]}\s*>"
    # In code, a string may hold the closing mark.
    strings = _STRING + "|" if opener in ("{{", "{%", "<?", "${") else ""
    ends = (
        found.end()
        for found in re.compile(rf"{strings}(?P<end>{closer}\}}*)", re.I).finditer(text, start)
        if found["end"]
    )
    return next(ends, None)
