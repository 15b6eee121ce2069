"""The `._` attributes, and the only place that knows how spaCy stores them.

Values go straight into `doc.user_data` under spaCy's own keys. That is several times faster than
`token._.name = value`, and survives DocBin, `n_process`, `as_doc`, `to_json` and Matcher.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import IDX
from spacy.tokens import Doc, Span, Token

from ..lang.text import HYPHENS

Key = tuple[str, str, int | None, None]

# True on a token that carries on an idiom or a user's phrase from the token before it.
CONTINUES_PHRASE = "cwi_continues_phrase"
# (characters replaced, new text) on the token where a replacement starts. Kept on tokens, not on the
# doc, so that it stays right when docs are sliced or joined.
REPLACEMENT = "cwi_replacement"

_SHARED_KEY_OFFSETS = 1 << 15


class Replacement(NamedTuple):
    start_char: int
    end_char: int
    original: str
    text: str


def _new_keys(name: str, offsets: Iterable[int]) -> Iterator[Key]:
    return zip(repeat("._."), repeat(name), offsets, repeat(None))


@cache
def _shared_keys(name: str) -> np.ndarray:
    """Making a key costs as much as storing it, so all docs of usual length share theirs."""
    return np.fromiter(_new_keys(name, range(_SHARED_KEY_OFFSETS)), object, _SHARED_KEY_OFFSETS)


def _keys(name: str, offsets: np.ndarray) -> Iterable[Key]:
    if len(offsets) and offsets.max() < _SHARED_KEY_OFFSETS:
        return _shared_keys(name)[offsets].tolist()
    return _new_keys(name, offsets.tolist())


def token_offsets(doc: Doc) -> np.ndarray:
    return doc.to_array(IDX).view(np.int64)


def write(doc: Doc, name: str, offsets: np.ndarray, values: Iterable[Any]) -> None:
    """Set an attribute on the tokens that start at `offsets`. Values are plain Python."""
    doc.user_data.update(zip(_keys(name, offsets), values, strict=False))  # type: ignore[arg-type]


def write_batch(
    docs: Sequence[Doc], ranges: Sequence[slice], name: str, offsets: np.ndarray, values: list[Any]
) -> None:
    """As `write`, where each doc owns a range of one long row. Short docs then share NumPy's fixed costs."""
    keys = list(_keys(name, offsets))
    for doc, own in zip(docs, ranges, strict=True):
        doc.user_data.update(zip(keys[own], values[own], strict=True))  # type: ignore[arg-type]


def read(doc: Doc, name: str, offsets: np.ndarray) -> list[Any]:
    return list(map(doc.user_data.get, _keys(name, offsets)))  # type: ignore[arg-type]


def clear(doc: Doc, name: str, offsets: np.ndarray) -> None:
    for key in doc.user_data.keys() & _keys(name, offsets):
        del doc.user_data[key]


def complex_ranges(doc: Doc, offsets: np.ndarray, flags: list[Any]) -> list[tuple[int, int]]:
    """Token ranges of the flagged words, each grown to its whole hyphenated word or phrase."""
    flagged = np.flatnonzero(np.array(flags, bool))
    continuing = read(doc, CONTINUES_PHRASE, offsets[flagged])
    ranges: list[tuple[int, int]] = []
    last_end = 0
    for index, continues in zip(flagged.tolist(), continuing, strict=True):
        if index < last_end:
            continue
        start, end = index, index + 1
        while start - 2 >= last_end and _joins_words(doc, start - 1):
            start -= 2
        while end + 1 < len(flags) and _joins_words(doc, end):
            end += 2
        if continues and ranges and _only_links(doc, last_end, start):
            start = ranges.pop()[0]
        ranges.append((start, end))
        last_end = end
    return ranges


def _joins_words(doc: Doc, index: int) -> bool:
    hyphen = doc[index]
    if hyphen.text not in HYPHENS or hyphen.whitespace_:
        return False
    left, right = doc[index - 1], doc[index + 1]
    return not left.whitespace_ and left.text[-1].isalnum() and right.text[0].isalnum()


def _only_links(doc: Doc, start: int, end: int) -> bool:
    return not any(doc[index].is_alpha for index in range(start, end))


def _complex_spans(doc: Doc) -> list[Span]:
    offsets = token_offsets(doc)
    ranges = complex_ranges(doc, offsets, read(doc, "is_complex", offsets))
    return [Span(doc, start, end) for start, end in ranges]


def _substitutes(token: Token) -> list[str]:
    """Always a list, although DocBin and workers hand back a tuple."""
    return list(token.doc.user_data.get(("._.", "substitutes", token.idx, None), ()))  # type: ignore[call-overload]


def _set_substitutes(token: Token, substitutes: Iterable[str]) -> None:
    write(token.doc, "substitutes", np.array([token.idx]), [list(substitutes)])


def _replacements(doc: Doc) -> list[Replacement]:
    text, offsets = doc.text, token_offsets(doc)
    return [
        Replacement(start, start + stored[0], text[start : start + stored[0]], stored[1])
        for start, stored in zip(offsets.tolist(), read(doc, REPLACEMENT, offsets), strict=True)
        if stored and start + stored[0] <= len(text)
    ]


def _simplified(doc: Doc) -> str:
    text, pieces, done = doc.text, [], 0
    for replacement in _replacements(doc):
        pieces += [text[done : replacement.start_char], replacement.text]
        done = replacement.end_char
    return "".join(pieces) + text[done:]


for _name in ("complexity", "is_complex", CONTINUES_PHRASE, REPLACEMENT):
    Token.set_extension(_name, default=None, force=True)
Token.set_extension("cefr", default="", force=True)
Token.set_extension("substitutes", getter=_substitutes, setter=_set_substitutes, force=True)
Doc.set_extension("complex_spans", getter=_complex_spans, force=True)
Doc.set_extension("replacements", getter=_replacements, force=True)
Doc.set_extension("simplified", getter=_simplified, force=True)
