"""The `._` attributes, and the only place that knows how spaCy stores them.

Values go straight into `doc.user_data` under spaCy's own keys. That is several times faster than
`token._.name = value`, and survives DocBin, `n_process`, `as_doc`, `to_json` and Matcher.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, partial
from itertools import compress, count, islice, product, repeat
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from spacy.attrs import IDX, ORTH
from spacy.strings import get_string_id
from spacy.tokens import Doc, Span, Token

from ..gold import COMPLEX
from ..lang.text import HYPHENS, spliced

if TYPE_CHECKING:
    from ..identify.profile import Profile, Tally

Key = tuple[str, str, int | None, None]

# True on a token that carries on an idiom or a user's phrase from the token before it.
CONTINUES_PHRASE = "cwi_continues_phrase"
# (characters replaced, new text) on the token where a replacement starts. Kept on tokens, not on the
# doc, so that it stays right when docs are sliced or joined.
REPLACEMENT = "cwi_replacement"
# The best two definitions, on a token that gets no single one because its sense is unclear.
POSSIBLE_MEANINGS = "cwi_possible_meanings"
# What the dictionary lists a flagged word or phrase under.
HEADWORD = "cwi_headword"
# (tokens matched, new text) on the token where one of the user's own swaps starts.
HOUSE_SWAP = "cwi_house_swap"
SIMPLIFIER_VALUES = frozenset({"substitutes", "definition", POSSIBLE_MEANINGS, HEADWORD, HOUSE_SWAP, REPLACEMENT})

_SHARED_KEY_OFFSETS = 1 << 14
_HYPHEN_HASHES = np.array([get_string_id(hyphen) for hyphen in HYPHENS], np.uint64)


class Replacement(NamedTuple):
    start_char: int
    end_char: int
    original: str
    text: str


def _new_keys(name: str, offsets: Iterable[int]) -> Iterator[Key]:
    return product(["._."], [name], offsets, [None])


@cache
def _shared_keys(name: str) -> np.ndarray:
    """Making a key costs as much as storing it, so all docs of usual length share theirs."""
    return np.fromiter(_new_keys(name, range(_SHARED_KEY_OFFSETS)), object)


@cache
def _key_table(names: tuple[str, ...]) -> np.ndarray:
    return np.stack(list(map(_shared_keys, names)))


def _keys(names: tuple[str, ...], offsets: np.ndarray) -> Sequence[Iterable[Key]]:
    """For each name, those of the tokens."""
    try:
        return _key_table(names).take(offsets, 1).tolist()
    except IndexError:
        starts = offsets.tolist()
        return [_new_keys(name, starts) for name in names]


def token_offsets(doc: Doc) -> np.ndarray:
    return doc.to_array(IDX).view(np.int64)


def write(doc: Doc, name: str, offsets: np.ndarray, values: Iterable[Any]) -> None:
    """Set an attribute on the tokens that start at `offsets`. Values are plain Python."""
    doc.user_data.update(zip(*_keys((name,), offsets), values, strict=False))  # type: ignore[arg-type]


def write_batch(docs: Sequence[Doc], offsets: np.ndarray, columns: Mapping[str, Iterable[Any]]) -> None:
    """As `write`, for one long row with a gap before each doc. Short docs then share NumPy's fixed costs."""
    for pairs in map(zip, _keys(tuple(columns), offsets), columns.values()):
        for doc in docs:
            doc.user_data.update(islice(pairs, 1, len(doc) + 1))  # type: ignore[arg-type]


def read(doc: Doc, name: str, offsets: np.ndarray) -> list[Any]:
    return list(map(doc.user_data.get, *_keys((name,), offsets)))  # type: ignore[arg-type]


def write_one(doc: Doc, name: str, offset: int, value: Any) -> None:
    doc.user_data["._.", name, offset, None] = value  # type: ignore[index]


def read_one(doc: Doc, name: str, offset: int) -> Any:
    return doc.user_data.get(("._.", name, offset, None))  # type: ignore[call-overload]


def clear(doc: Doc, names: Set[str]) -> None:
    for key in [key for key in doc.user_data if type(key) is tuple and len(key) == 4 and key[1] in names]:
        del doc.user_data[key]


def join(doc: Doc, offsets: np.ndarray) -> None:
    """Mark the tokens that carry on a phrase."""
    write(doc, CONTINUES_PHRASE, offsets, repeat(True))


def complex_ranges(doc: Doc, offsets: np.ndarray, flags: list[Any]) -> list[tuple[int, int]]:
    """Token ranges of the flagged words, each grown to its whole hyphenated word or phrase."""
    flagged = np.flatnonzero(np.array(flags, bool))
    if not len(flagged):
        return []
    carries_on = _carries_on(doc, offsets)
    ranges: list[tuple[int, int]] = []
    end = 0
    for index in flagged.tolist():
        if index >= end:
            start, end = index, index + 1
            while start and start in carries_on:
                start -= 1
            while end in carries_on:
                end += 1
            ranges.append((start, end))
    return ranges


def _carries_on(doc: Doc, offsets: np.ndarray) -> set[int]:
    """The tokens that belong with the one before."""
    indices = set(compress(count(), read(doc, CONTINUES_PHRASE, offsets)))
    texts = doc.to_array(ORTH)[1:-1]
    for index in ((texts[:, None] == _HYPHEN_HASHES).nonzero()[0] + 1).tolist():
        if _is_inner_hyphen(doc, index):
            indices.update((index, index + 1))
    return indices


def _is_inner_hyphen(doc: Doc, index: int) -> bool:
    if not 0 < index < len(doc) - 1 or doc[index].text not in HYPHENS:
        return False
    left, hyphen, right = doc[index - 1 : index + 2]
    return not (left.whitespace_ or hyphen.whitespace_) and left.text[-1].isalnum() and right.text[0].isalnum()


def house_swaps(doc: Doc, offsets: np.ndarray) -> dict[tuple[int, int], str]:
    """The new text for each range of tokens."""
    stored = read(doc, HOUSE_SWAP, offsets)
    return {(start, min(start + stored[start][0], len(doc))): stored[start][1] for start in compress(count(), stored)}


def _complex_spans(doc: Doc) -> list[Span]:
    offsets = token_offsets(doc)
    ranges = complex_ranges(doc, offsets, read(doc, "is_complex", offsets))
    return [Span(doc, start, end, COMPLEX) for start, end in ranges]


def _span_complexity(span: Span) -> float | None:
    scores = (read_one(span.doc, "complexity", token.idx) for token in span)
    return max((score for score in scores if score is not None), default=None)


def _span_substitutes(span: Span) -> list[str]:
    return _substitutes(span[0]) if _is_one_item(span) else []


def _span_definition(span: Span) -> str:
    return _is_one_item(span) and read_one(span.doc, "definition", span.start_char) or ""


def _is_one_item(span: Span) -> bool:
    """Whether it is one whole word or phrase. What its first token holds is for that, and for no other span."""
    doc = span.doc

    def carries_on(index: int) -> bool:
        if index >= len(doc):
            return False
        is_hyphenated = _is_inner_hyphen(doc, index) or _is_inner_hyphen(doc, index - 1)
        return is_hyphenated or bool(read_one(doc, CONTINUES_PHRASE, doc[index].idx))

    return len(span) > 0 and all(map(carries_on, range(span.start + 1, span.end))) and not carries_on(span.end)


def tally(text: Doc | Span, *, with_level: bool = True) -> "Tally":
    from ..identify.profile import tally_of

    return tally_of(text, partial(read, text[:].doc), with_level=with_level)


def _profile(text: Doc | Span) -> "Profile":
    return tally(text).profile()


def _substitutes(token: Token) -> list[str]:
    """Always a list, although DocBin and workers hand back a tuple."""
    return list(read_one(token.doc, "substitutes", token.idx) or ())


def _set_substitutes(token: Token, substitutes: Iterable[str]) -> None:
    write_one(token.doc, "substitutes", token.idx, list(substitutes))


def _replacements(doc: Doc) -> list[Replacement]:
    text, offsets = doc.text, token_offsets(doc)
    return [
        Replacement(start, start + stored[0], text[start : start + stored[0]], stored[1])
        for start, stored in zip(offsets.tolist(), read(doc, REPLACEMENT, offsets), strict=True)
        if stored and start + stored[0] <= len(text)
    ]


def _simplified(doc: Doc) -> str:
    return spliced(doc.text, ((start, end, text) for start, end, _, text in _replacements(doc)))


def meanings_used(doc: Doc, offset: int = 0) -> Iterator[tuple[int, str, str]]:
    """For each flagged word or phrase that has a definition: where it ends, its headword, and the definition."""
    for span in _complex_spans(doc):
        if definition := read_one(doc, "definition", span.start_char):
            yield offset + span.end_char, read_one(doc, HEADWORD, span.start_char) or span.text.lower(), definition


def _glossed(doc: Doc) -> str:
    from ..simplify.gloss import glosses

    text = doc.text
    return spliced(text, ((at, at, gloss) for at, gloss in glosses(text, meanings_used(doc))))


_ATTRIBUTES: list[tuple[Any, str, dict[str, Any]]] = [
    *(
        (Token, name, {"default": None})
        for name in ("complexity", "is_complex", CONTINUES_PHRASE, REPLACEMENT, POSSIBLE_MEANINGS, HEADWORD, HOUSE_SWAP)
    ),
    *((Token, name, {"default": ""}) for name in ("cefr", "definition")),
    (Token, "substitutes", {"getter": _substitutes, "setter": _set_substitutes}),
    (Span, "complexity", {"getter": _span_complexity}),
    (Span, "substitutes", {"getter": _span_substitutes}),
    (Span, "definition", {"getter": _span_definition}),
    *((owner, "profile", {"getter": _profile}) for owner in (Doc, Span)),
    (Doc, "complex_spans", {"getter": _complex_spans}),
    (Doc, "replacements", {"getter": _replacements}),
    (Doc, "glossed", {"getter": _glossed}),
    (Doc, "simplified", {"getter": _simplified}),
]


def register(*, replace: bool) -> None:
    """Someone else's attribute of the same name is replaced only for a component that was asked for."""
    for owner, name, options in _ATTRIBUTES:
        ours = tuple(map(options.get, ("default", "method", "getter", "setter")))
        theirs = owner.get_extension(name)
        if theirs is None or (replace and theirs != ours):
            if theirs is not None:
                warnings.warn(f"spacy_cwi replaces the attribute {owner.__name__}._.{name}.", stacklevel=1)
            owner.set_extension(name, force=True, **options)
