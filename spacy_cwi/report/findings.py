"""What a pipeline flagged, in plain values that outlive its docs."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from spacy.attrs import IS_ALPHA, LENGTH
from spacy.tokens import Doc

from ..pipeline import attributes

SUBSTITUTES_SHOWN = 3
# The tokenizer leaves some punctuation on a word, as in "-based".
_FROM_FIRST_LETTER_TO_LAST = re.compile(r"[^\W_](?:.*[^\s!-/:-@\[-`{-~])?", re.S)


class Finding(NamedTuple):
    start: int
    end: int
    text: str
    complexity: float
    cefr: str
    #: How many words it has. A house swap that is not flagged has none.
    words: int
    #: "" stands for leaving it out.
    substitutes: Sequence[str]
    #: One definition, or the best two if the sense is unclear, or none.
    meanings: Sequence[str]
    #: What the dictionary lists it under, if it does.
    headword: str
    is_house_swap: bool

    @property
    def definition(self) -> str:
        return "; or ".join(self.meanings)

    @property
    def simpler(self) -> str:
        return ", ".join([text or "(leave it out)" for text in self.substitutes[:SUBSTITUTES_SHOWN]])

    def advice(self) -> list[str]:
        """A few lines for a reader."""
        lines = [f"{self.text}: level {self.cefr}" if self.cefr and self.words else self.text]
        lines += [f"Meaning: {self.definition}"] * bool(self.meanings)
        return lines + [f"{'House style' if self.is_house_swap else 'Simpler'}: {self.simpler}"] * bool(self.simpler)


def findings_in(doc: Doc, offset: int, text: str) -> tuple[list[Finding], int]:
    """The doc stands at an offset in the text. Also gives the number of its words."""
    offsets = attributes.token_offsets(doc)
    flags, levels = attributes.read(doc, "is_complex", offsets), attributes.read(doc, "cefr", offsets)
    if flags and flags[0] is None:
        raise ValueError("This doc has no complexity scores. Make it with a pipeline that has 'complex_words'.")
    is_word = doc.to_array(IS_ALPHA).astype(bool) | np.array(flags, bool) | np.array(levels, object).astype(bool)
    flagged = attributes.complex_ranges(doc, offsets, flags)
    house = attributes.house_swaps(doc, offsets)
    ranges = _outside(flagged, sorted(house)) if house else flagged
    if not ranges:
        return [], int(is_word.sum())
    firsts, ends = np.array(ranges).T
    is_flagged = np.zeros(len(doc), bool)
    for first, end in flagged:
        is_flagged[first:end] = True
    flagged_before = np.concatenate([[0], np.cumsum(is_word & is_flagged)])
    scores = attributes.read(doc, "complexity", offsets)
    names = ("substitutes", "definition", attributes.POSSIBLE_MEANINGS, attributes.HEADWORD)
    columns = zip(
        ranges,
        (offsets[firsts] + offset).tolist(),
        ((offsets + doc.to_array(LENGTH).view(np.int64))[ends - 1] + offset).tolist(),
        (flagged_before[ends] - flagged_before[firsts]).tolist(),
        *(attributes.read(doc, name, offsets[firsts]) for name in names),
        strict=True,
    )
    findings, flagged_ranges = [], set(flagged) if house else None
    for tokens, start, end, words, options, one, two, headword in columns:
        meanings = (one,) if one else two or ()
        if flagged_ranges is not None and tokens in house:
            options = [house[tokens]]
            # What its first token holds is for the flagged word that starts there.
            meanings, headword = (meanings, headword) if tokens in flagged_ranges else ((), "")
        # With a threshold of 0 even punctuation is flagged, and that is no finding.
        if word := _FROM_FIRST_LETTER_TO_LAST.search(text, start, end):
            score, level = max(scores[slice(*tokens)]), max(levels[slice(*tokens)])
            options, meanings = _shared(tuple(options or ()), tuple(meanings))
            place = word.start(), word.end(), sys.intern(word[0])
            findings.append(Finding(*place, score, level, words, options, meanings, headword or "", tokens in house))
    return findings, int(is_word.sum())


def _outside(flagged: Iterable[tuple[int, int]], house: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The house swaps, and the flagged ranges that touch none of them."""
    free = [
        (start, end) for start, end in flagged if not (at := bisect_left(house, (end,))) or house[at - 1][1] <= start
    ]
    return sorted(free + house)


@lru_cache(1 << 14)
def _shared(*values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """A book repeats its hard words, and their findings can share one copy of the advice."""
    return values
