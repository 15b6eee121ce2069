"""A text's level, and the share of its words that a reader at each level knows."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate, compress
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..backends.base import WordBackend
from ..lang.table import LEVELS
from .names import find_names
from .reader import READER_OF_DOC
from .scoring import TokenRater
from .text_level import Figures, figures_of, text_level_model
from .traits import SCORED


class Profile(NamedTuple):
    #: From 1 (A1) to 6 (C2). None with no words, or outside English.
    level: float | None
    #: The nearest level's name, or "".
    cefr: str
    #: Names and numbers are not counted.
    words: int
    #: For each level, the share of the words at or below it. Empty with no words, or in a language with no levels.
    coverage: dict[str, float]


class Tally(NamedTuple):
    """What a profile is made from. Those of a long text's parts add up."""

    #: How many words have each level. The key "" is for a language with no levels.
    levels: Counter[str]
    #: Those of them that the reader knows whatever their level.
    known: Counter[str]
    figures: list[Figures]

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        total = cls(Counter(), Counter(), [])
        for tally in tallies:
            total.levels.update(tally.levels)
            total.known.update(tally.known)
            total.figures.extend(tally.figures)
        return total

    def coverage(self, *, with_known_words: bool = False) -> dict[str, float]:
        words, known = self.levels.total(), self.known if with_known_words else Counter()
        if not words or self.levels[""]:
            return {}
        at_or_below = accumulate(self.levels[name] - known[name] for name in LEVELS)
        return {name: (known.total() + count) / words for name, count in zip(LEVELS, at_or_below, strict=True)}

    def profile(self) -> Profile:
        words, coverage = self.levels.total(), self.coverage()
        if not self.figures:
            return Profile(None, "", words, coverage)
        sentences, sizes, varieties = zip(*self.figures, strict=True)
        variety = float(np.average(varieties, weights=[part.sum() for part in sizes]))
        level = text_level_model().level(Figures(np.vstack(sentences), np.concatenate(sizes), variety))
        return Profile(level, LEVELS[int(level + 0.5) - 1], words, coverage)


def tally_of(text: Doc | Span, read: Callable[[str, np.ndarray], list[Any]], *, with_level: bool) -> Tally:
    """`read` gives an attribute of the tokens at some offsets."""
    doc = text[:].doc
    rater = READER_OF_DOC[doc].rater if doc in READER_OF_DOC else _rater_for_scored_docs(doc.lang_ or "en")
    batch = rater.batch_of([text])  # type: ignore[arg-type]
    is_name = np.zeros(len(batch.rows), bool)
    is_name[list(find_names(batch, rater.lang))] = True
    offsets = batch.offsets[(batch.flag_array & SCORED != 0) & ~is_name]
    levels = read("cefr", offsets)
    if levels and levels.count(None) == len(levels):
        raise ValueError("A profile needs a scored doc. Add 'complex_words' to the pipeline, and run it on the text.")
    if not rater.lang.has_levels:
        return Tally(Counter({"": len(levels)}), Counter(), [])
    # The second piece of a contraction has no level, and is no word.
    counts: Counter[str] = Counter(filter(None, levels))
    has_lists = doc in READER_OF_DOC and READER_OF_DOC[doc].lists
    known = (
        Counter(filter(None, compress(levels, map(operator.not_, read("complexity", offsets)))))
        if has_lists
        else Counter()
    )
    return Tally(counts, known, [figures_of(batch, is_name)] if with_level and counts and rater.lang.has_table else [])


class _NoScores(WordBackend):
    def score_words(self, words: Iterable[str]) -> list[float]:
        return [0.0 for _ in words]


@cache
def _rater_for_scored_docs(lang: str) -> TokenRater:
    """For docs that come from another process or a file."""
    backend = _NoScores()
    backend.prepare(lang, None)
    return TokenRater(backend, skip_names=True)
