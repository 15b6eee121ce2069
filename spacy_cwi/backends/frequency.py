"""Backend `frequency`: rare words are hard."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..corpora.counts import Source
from ..lang.frequencies import wordfreq_language, zipf, zipf_lookup
from .base import GetExamples, WordBackend

# No word makes up a tenth of a language.
_HIGHEST_ZIPF = 8.0


def score_of_zipf(zipfs: np.ndarray) -> np.ndarray:
    return np.maximum(1 - zipfs / _HIGHEST_ZIPF, 0)


class FrequencyBackend(WordBackend):
    """Scores 1 - Zipf / 8, from wordfreq or from the counts of a user's source."""

    # The best G on the share of SemEval-2016 training readers: `spacy project run train-frequency training`.
    threshold = 0.494375

    def __init__(self, source: Source | None = None) -> None:
        self.source = source
        self._shares: dict[str, float] | None = None

    def prepare(self, lang: str, audience: str | None) -> None:
        super().prepare(lang, audience)
        if self.source is None:
            wordfreq_language(lang)

    def fit(self, get_examples: GetExamples) -> None:
        self._own_shares()

    def score_words(self, words: Sequence[str]) -> np.ndarray:
        shares = self._own_shares()
        lookup = zipf_lookup(self.lang) if shares is None else lambda word: zipf(shares.get(word, 0))
        return score_of_zipf(np.fromiter(map(lookup, words), float, len(words)))

    def get_state(self) -> dict[str, Any]:
        return {"shares": self._own_shares()}

    def set_state(self, state: dict[str, Any]) -> None:
        self._shares = state["shares"]

    def _own_shares(self) -> dict[str, float] | None:
        if self._shares is None and self.source is not None:
            counts = self.source.count(self.lang, needs_counts=True)
            total = sum(counts.values())
            self._shares = {word: count / total for word, count in counts.items()}
        return self._shares
