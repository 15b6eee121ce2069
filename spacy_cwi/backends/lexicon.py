"""Backend `lexicon`: a word is simple if a corpus of simple text contains it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import srsly

from ..corpora.counts import Source
from ..lang import ENGLISH, get_lang
from ..lang.table import DATA
from .base import GetExamples
from .counted import CountedBackend

SHIPPED_LEXICON = DATA / "lexicon.json.gz"


class LexiconBackend(CountedBackend):
    """Scores 1 outside the lexicon. Inside it, 0.4 for a word met once and less the more it is met."""

    threshold = 0.5

    def __init__(self, source: Source | None = None) -> None:
        super().__init__(source)
        self._counts: dict[str, float] | None = None

    def prepare(self, lang: str, audience: str | None) -> None:
        super().prepare(lang, audience)
        if self.source is None and get_lang(lang) is not ENGLISH:
            raise ValueError(
                f"The shipped lexicon is English, and the pipeline's language is {lang!r}. Give your own: "
                '{"backend": {"@misc": "spacy_cwi.lexicon.v1", "source": "my_words.txt"}}.'
            )

    def fit(self, get_examples: GetExamples) -> None:
        self._lexicon()

    def score_words(self, words: Sequence[str]) -> np.ndarray:
        lexicon = self._lexicon()
        counts = np.array([lexicon.get(word, 0) for word in words], float)
        return np.where(counts > 0, 0.4 / (1 + np.log(np.maximum(counts, 1))), 1.0)

    def get_state(self) -> dict[str, Any]:
        return {"counts": self._lexicon()}

    def set_state(self, state: dict[str, Any]) -> None:
        self._counts = state["counts"]

    def _lexicon(self) -> dict[str, float]:
        if self._counts is None:
            self._counts = self.source.count(self.lang) if self.source else srsly.read_gzip_json(SHIPPED_LEXICON)
        return self._counts
