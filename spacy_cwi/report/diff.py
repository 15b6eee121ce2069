"""A rewritten document's changes as a unified diff.

Rewriting keeps every line end, so lines pair off by number. difflib would search for the pairing, which takes
quadratic time.
"""

import codecs
import re
from itertools import groupby

from ..documents.escaping import printable
from ..documents.reading import Document

_CONTEXT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def unified_diff(document: Document, rewritten: str) -> str:
    mark = "\ufeff" if document.data.startswith(codecs.BOM_UTF8) else ""
    old, new = _LINE.findall(mark + document.prose.source), _LINE.findall(mark + rewritten)
    hunks: list[list[int]] = []
    for index in (index for index, (before, after) in enumerate(zip(old, new, strict=True)) if before != after):
        if not hunks or index - _CONTEXT > hunks[-1][1]:
            hunks.append([max(index - _CONTEXT, 0), 0])
        hunks[-1][1] = min(index + _CONTEXT + 1, len(old))
    name = printable(document.name)
    lines = [f"--- {name}\n", f"+++ {name}\n"] if hunks else []
    for start, end in hunks:
        lines.append(f"@@ -{start + 1},{end - start} +{start + 1},{end - start} @@\n")
        for is_same, group in groupby(range(start, end), lambda index: old[index] == new[index]):
            indices = list(group)
            for sign, side in [(" ", old)] if is_same else [("-", old), ("+", new)]:
                lines += [sign + side[index] for index in indices]
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
