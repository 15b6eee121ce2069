"""What a pipeline flagged, in plain values that outlive its docs."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from spacy.attrs import IS_ALPHA, LENGTH
from spacy.tokens import Doc

from ..pipeline import attributes

# The tokenizer leaves some punctuation on a word, as in "-based".
_FROM_FIRST_LETTER_TO_LAST = re.compile(r"[^\W_](?:.*[^\s!-/:-@\[-`{-~])?", re.S)


class Finding(NamedTuple):
    start: int
    end: int
    text: str
    complexity: float
    cefr: str
    substitutes: Sequence[str]
    #: One definition, or the best two if the sense is unclear, or none.
    meanings: Sequence[str]

    @property
    def definition(self) -> str:
        return "; or ".join(self.meanings)


@dataclass
class Summary:
    files: int = 0
    words: int = 0
    flagged_words: int = 0
    #: Occurrences of each flagged word or phrase, in lower case.
    occurrences: Counter[str] = field(default_factory=Counter)
    #: Words at each CEFR level.
    levels: Counter[str] = field(default_factory=Counter)

    #: A message for each file, or part of one, that could not be read.
    unread: list[str] = field(default_factory=list)

    @property
    def share_flagged(self) -> float:
        return self.flagged_words / max(self.words, 1)

    def level_shares(self, levels: Iterable[str]) -> dict[str, float]:
        """Empty if no word has a level, as in any language but English."""
        total = self.levels.total()
        return {level: self.levels[level] / total for level in levels} if total else {}


def collect_findings(docs: Iterable[tuple[int, Doc]], text: str, summary: Summary) -> list[Finding]:
    """The findings of one text, given as docs with their offsets. Adds the text's counts to the summary."""
    findings = [finding for offset, doc in docs for finding in _findings_in(doc, offset, text, summary)]
    summary.files += 1
    summary.occurrences.update(finding.text.lower() for finding in findings)
    return findings


@lru_cache(1 << 14)
def _shared(*values: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """A book repeats its hard words, and their findings can share one copy of the advice."""
    return values


def _findings_in(doc: Doc, offset: int, text: str, summary: Summary) -> list[Finding]:
    offsets = attributes.token_offsets(doc)
    flags, levels = attributes.read(doc, "is_complex", offsets), attributes.read(doc, "cefr", offsets)
    if flags and flags[0] is None:
        raise ValueError("This doc has no complexity scores. Make it with a pipeline that has 'complex_words'.")
    is_word = doc.to_array(IS_ALPHA).astype(bool) | np.array(flags, bool) | np.array(levels, object).astype(bool)
    summary.words += int(is_word.sum())
    summary.levels.update(filter(None, levels))
    ranges = attributes.complex_ranges(doc, offsets, flags)
    if not ranges:
        return []
    firsts, ends = np.array(ranges).T
    words_before = np.concatenate([[0], np.cumsum(is_word)])
    summary.flagged_words += int((words_before[ends] - words_before[firsts]).sum())
    scores = attributes.read(doc, "complexity", offsets)
    substitutes = attributes.read(doc, "substitutes", offsets[firsts])
    sure, possible = (
        attributes.read(doc, name, offsets[firsts]) for name in ("definition", attributes.POSSIBLE_MEANINGS)
    )
    advice = [
        _shared(tuple(options or ()), (one,) if one else tuple(two or ()))
        for options, one, two in zip(substitutes, sure, possible, strict=True)
    ]
    char_starts = (offsets[firsts] + offset).tolist()
    char_ends = ((offsets + doc.to_array(LENGTH).view(np.int64))[ends - 1] + offset).tolist()
    findings = []
    for (first, last), start, end, offered in zip(ranges, char_starts, char_ends, advice, strict=True):
        # With a threshold of 0 even punctuation is flagged, and that is no finding.
        if word := _FROM_FIRST_LETTER_TO_LAST.search(text, start, end):
            level = max(levels[first:last])
            findings.append(Finding(*word.span(), sys.intern(word[0]), max(scores[first:last]), level, *offered))
    return findings
