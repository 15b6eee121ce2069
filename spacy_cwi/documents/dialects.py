"""What MDX, MyST, MkDocs and their like add to Markdown, rewritten as CommonMark with every offset kept."""

import re
from collections.abc import Iterator, Sequence

from .prose import ProseBuilder
from .switches import switched_off, switches_in
from .templates import Range, braces, find_code, mask

#: Read as a space. After real spaces, the rest of the line would count as indented code.
BLANK = "\uffff"

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\r?\n(?P<body>.*?)^(?:\1|\.\.\.)[ \t]*\r?$", re.S | re.M)
_KEY = re.compile(r"""(?:[\w.$-]+|[\w-]+ [\w-]+|"[^"]*"|'[^']*')\s*(?::(?:\s|$)|=)|\[+[\w.-]+\]+\s*$|\{""")
_TITLE = re.compile(r"^title *[:=] *([^|>\s].*)", re.M)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_FENCE = re.compile(
    r"(?P<before>[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(?P<marks>`{3,}(?=[^`]*$)|~{3,}|:{3,})(?P<info>.*)", re.S
)
_PROSE_DIRECTIVE = re.compile(
    r"\s*\{(?:admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning|todo|topic|sidebar|margin"
    r"|epigraph|dropdown|card|grid[\w-]*|tab-\w+|figure|table|list-table|glossary|version\w+|deprecated|only|exercise)\}"
)
_DIRECTIVE_NAME = re.compile(r"\s*(?:\{[^}]*\}|[\w-]*)")
_CODE_DIRECTIVE = re.compile(r"\s*\{(?:code|math|raw|eval|literal|toctree|mermaid|include|csv)")
# A directive's options, and MyST's targets and comments.
_SETTING = re.compile(r"\s*(?::[\w-]+:(?:\s|$)|\([\w:.-]+\)=\s*$|% )")
_ADMONITION = re.compile(r"(?P<indent>[ \t]*)(?:(?:!!!|\?\?\?\+?) +[\w -]+?|===\+?)(?=\s*$| +\")")
_QUOTE_FOR_INDENT = "  > "
_CODE_SPAN = re.compile(r"(?<![`\\])(`{1,5})(?!`)(?:[^\n]|\n(?!\s*\n)){1,2000}?(?<!`)\1(?!`)")
_MATH = re.compile(r"\$\$(?:[^$\n]|\n(?!\s*\n))+\$\$|(?<![\w\\])\$(?![\s$])[^$\n]+(?<![\s\\(])\$(?!\w)")
_TWO_WORDS = re.compile(r"(?<![a-z])[a-z]{3,},? [a-z]{2,}")
_MODULE_CODE = re.compile(r"(?:\A|(?<=\n\n)|(?<=\n\r\n))(?:import|export)\s(?:[^\n]|\n(?!\s*\n))*")
_COMPONENT = re.compile(r"""<(?P<closes>/?)(?P<name>[A-Z][\w.]*|(?=>))(?:[^<>"']|"[^"]{0,2000}"|'[^']{0,2000}')*>""")
_TABLE = re.compile(r"^[ \t>]*\|?(?P<rule>(?: *:?-+:? *\|){8,}).*\n(?P<rows>(?:.*\S.*\n?)*)", re.M)


def as_commonmark(source: str, prose: ProseBuilder, *, is_mdx: bool) -> str:
    body = re.sub(r"\r(?!\n)", "\n", source)
    body = mask(body, _front_matter(body, prose), " ")
    body, fences = _with_plain_blocks(body, prose, is_mdx)
    # What is shown as code is no template.
    outside = mask(body, fences, " ")
    outside = mask(outside, (span.span() for span in _CODE_SPAN.finditer(outside)), " ")
    prose.switched_off += switched_off(
        outside, [span for span in switches_in(outside) if is_mdx and outside[span[0]] == "{"]
    )
    expressions, markup = _jsx(outside, prose) if is_mdx else ([], [])
    outside = mask(outside, expressions + markup, " ")
    code, raw = find_code(outside, prose, has_html=True)
    formulas = _MATH.finditer(mask(outside, code + raw, " "))
    # "$20, or less ($15)" is not one.
    code += [
        found.span() for found in formulas if "\\" in found[0] or found[0][1] == "$" or not _TWO_WORDS.search(found[0])
    ]
    return _without_ragged_tables(mask(mask(body, code + expressions), raw + markup, BLANK))


def _front_matter(body: str, prose: ProseBuilder) -> list[Range]:
    """Between two rules there may be prose instead."""
    found = _FRONT_MATTER.match(body)
    lines = [line for line in found["body"].splitlines() if line.strip()[:1] not in ("", "#")] if found else []
    if not (found and lines and _KEY.match(lines[0].strip())):
        return []
    if title := _TITLE.search(found["body"]):
        prose.title = title[1].strip().strip("\"'")
    if all(line[0] in " \t-]}" or _KEY.match(line) for line in lines):
        return [found.span()]
    prose.fixed.append(found.span())
    return []


def _with_plain_blocks(body: str, prose: ProseBuilder, is_mdx: bool) -> tuple[str, list[Range]]:
    """Admonitions become quotations, and directives lose their fences. Also returns the ranges of fenced code."""
    lines, fences = [], []
    directives: list[str] = []
    indents: list[int] = []
    code_marks, code_start, code_indent, is_nested = "", 0, "", False
    for found in _LINE.finditer(body):
        line, fence = found[0], _FENCE.match(found[0])
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip(" "))
        while indents and line.strip() and indent < indents[-1] + 4 and not code_marks:
            indents.pop()
        marks, info = (fence["marks"], fence["info"].strip()) if fence else ("", "")
        is_code, hidden = bool(code_marks), 0
        if code_marks:
            code_marks *= not (marks.startswith(code_marks) and not info)
        elif marks and not info and (marks[0] == ":" or directives and marks.startswith(directives[-1])):
            del directives[-1:]
            hidden = len(line)
        elif fence and (_PROSE_DIRECTIVE.match(info) or marks[0] == ":" and not _CODE_DIRECTIVE.match(info)):
            directives.append(marks)
            hidden = _DIRECTIVE_NAME.match(line, fence.start("info")).end()  # type: ignore[union-attr]
            prose.fixed.append(found.span())
        elif marks:
            is_code, code_marks, code_start, code_indent = True, marks, found.start(), line[: line.index(marks)]
            # The parser would not see these as fences.
            is_nested = bool(indents or is_mdx or marks[0] == ":")
        elif admonition := _ADMONITION.match(line):
            indents.append(indent)
            hidden = admonition.end()
            prose.fixed.append(found.span())
        elif _SETTING.match(line) and (directives or line.lstrip()[0] != ":"):
            hidden = len(line)
        if is_code:
            fences.append(found.span())
            prose.code += [line] * is_nested
            line = mask(line, [(0, len(line) * is_nested)], " ")
        elif hidden:
            line = mask(line, [(0, hidden)], BLANK if line[hidden:].strip() else " ")
        else:
            line = _unindented(line, range(0, indent - 3, 4) if is_mdx else indents)
        lines.append(line)
    if code_marks and not code_indent:
        prose.skip_rest(body, code_start, "a code fence")
    return "".join(lines), fences


def _unindented(line: str, columns: Sequence[int]) -> str:
    if line.startswith("\t"):
        return line.replace("\t", ">", min(len(columns), len(line) - len(line.lstrip("\t"))))
    for column in columns[:20] if line.strip() else ():
        if line.startswith("    ", column):
            line = line[:column] + _QUOTE_FOR_INDENT + line[column + 4 :]
    return line


def _jsx(text: str, prose: ProseBuilder) -> tuple[list[Range], list[Range]]:
    """The ranges of expressions, and of imports and components' tags. Only a component knows what its children are."""
    markup = [found.span() for found in _MODULE_CODE.finditer(text)]
    expressions = list(braces(text))
    starts: dict[str, list[int]] = {}
    for tag in _COMPONENT.finditer(mask(text, expressions + markup, " ")):
        markup.append(tag.span())
        if not tag["closes"] and not tag[0].endswith("/>"):
            starts.setdefault(tag["name"], []).append(tag.start())
        elif tag["closes"] and starts.get(tag["name"]):
            (markup if "Code" in tag["name"] else prose.fixed).append((starts[tag["name"]].pop(), tag.end()))
    return expressions, markup


def _without_ragged_tables(body: str) -> str:
    """The parser pads every row to the header's width, which may take far more memory than the text."""

    def rules() -> Iterator[Range]:
        for table in _TABLE.finditer(body):
            if table["rule"].count("|") * table["rows"].count("\n") > 2 * len(table[0]):
                yield table.span("rule")

    return mask(body, rules(), BLANK) if "|" in body else body
