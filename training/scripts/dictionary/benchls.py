"""BenchLS in two halves, and TSAR-2022's measures."""

import zlib
from collections.abc import Sequence

import numpy as np

from spacy_cwi.corpora.substitutes import Case, read_substitutes

from ..paths import ASSETS

_TOP = 3


def benchls_half(*, for_tuning: bool) -> list[Case]:
    """Split by target word, so that no word is both tuned on and reported."""
    cases = read_substitutes(ASSETS / "benchls" / "BenchLS.txt")
    return [case for case in cases if (zlib.crc32(case.target.text.lower().encode()) % 2 == 0) == for_tuning]


def tsar_measures(cases: Sequence[Case], suggestions: Sequence[Sequence[str]]) -> dict[str, float]:
    """A case with no suggestion counts as wrong."""
    by_case = []
    for case, suggested in zip(cases, suggestions, strict=True):
        top = [text.lower() for text in suggested[:_TOP]]
        hits = np.array([text in case.gold for text in top], bool)
        precisions = np.cumsum(hits) / np.arange(1, len(hits) + 1)
        is_best = bool(top) and top[0] in case.best
        by_case.append((hits[:1].any(), is_best, precisions[hits].sum() / _TOP, hits.any(), bool(top)))
    names = ("acc@1", "acc@1@top1", "map@3", "potential@3", "answered")
    return {"cases": len(cases), **dict(zip(names, np.mean(by_case, axis=0).tolist(), strict=True))}
