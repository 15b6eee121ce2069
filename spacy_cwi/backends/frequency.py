"""Backend `frequency`: rare words are hard."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..corpora.counts import Source
from ..lang.frequencies import wordfreq_language, zipf, zipf_lookup
from .base import GetExamples
from .counted import CountedBackend

# No word makes up a tenth of a language.
_HIGHEST_ZIPF = 8.0
# The best G on the share of SemEval-2016 training readers: `spacy project run train-frequency training`.
WORDFREQ_THRESHOLD = 0.494375
# The words that it flags make up about this much of wordfreq's English.
_FLAGGED_SHARE = 0.1
# In a corpus with fewer distinct words, being seen at all marks a word as easy.
_FEWEST_WORDS = 100


def score_of_zipf(zipfs: np.ndarray) -> np.ndarray:
    return np.maximum(1 - zipfs / _HIGHEST_ZIPF, 0)


class FrequencyBackend(CountedBackend):
    """Scores 1 - Zipf / 8, from wordfreq or from the counts of a user's source."""

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(source)
        self.needs_whole_words = source is None
        self._shares: dict[str, float] | None = None
        self._own_threshold: float | None = None

    @property
    def threshold(self) -> float:  # type: ignore[override]
        if self.source is not None and self._own_threshold is None:
            self._own_threshold = _threshold_for(self._own_shares() or {})
        return WORDFREQ_THRESHOLD if self._own_threshold is None else self._own_threshold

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
        self._shares, self._own_threshold = state["shares"], None

    def _own_shares(self) -> dict[str, float] | None:
        if self._shares is None and self.source is not None:
            counts = self.source.count(self.lang, needs_counts=True)
            total = sum(counts.values())
            self._shares = {word: count / total for word, count in counts.items()}
        return self._shares


def _threshold_for(shares: dict[str, float]) -> float:
    """Flags the rarest words, up to the share of new text that wordfreq's threshold does, and every unseen word."""
    distinct, words = np.unique(list(shares.values()), return_counts=True)
    mass = distinct * words
    # New text has about as many unseen words as the corpus has words seen once (Good and Turing).
    flagged = np.count_nonzero(mass[0] + mass.cumsum() <= _FLAGGED_SHARE) if len(shares) >= _FEWEST_WORDS else 0
    scores = score_of_zipf(np.array([0, *map(zipf, distinct.tolist())]))
    return float(scores[flagged : flagged + 2].mean())
