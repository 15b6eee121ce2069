"""Labelled rows as the component sees them: which are names, and what the words of a phrase score."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import spacy

from spacy_cwi.backends import WordBackend
from spacy_cwi.corpora.rows import Row, to_spans
from spacy_cwi.identify.scoring import TokenRater

ScoreWords = Callable[[Sequence[str], bool], np.ndarray]


class Scored(NamedTuple):
    words: list[str]
    scores: list[float]

    @property
    def is_phrase(self) -> bool:
        return len(self.words) > 1 or "-" in "".join(self.words)


class _Given(WordBackend):
    follows_senses = True

    def __init__(self, lang: str, score: ScoreWords, idioms: Sequence[float]) -> None:
        self.lang, self._score, self._idioms = lang, score, idioms

    def score_words(self, words: Sequence[str]) -> np.ndarray:
        return self._score(words, False)

    def score_names(self, words: Sequence[str]) -> np.ndarray:
        return self._score(words, True)

    def idiom_scores(self) -> Sequence[float]:
        return self._idioms


def scored_by(score: ScoreWords, rows: Sequence[Row], lang: str, idioms: Sequence[float] = ()) -> list[Scored]:
    """`score` is given words, and whether they are used as names."""
    spans = to_spans(rows, spacy.blank(lang))
    docs = list(dict.fromkeys(span.doc for span in spans))
    rater = TokenRater(_Given(lang, score, idioms), skip_names=False)
    scored = rater.score_docs(docs)
    first = dict(zip(docs, scored.batch.starts, strict=False))
    return [Scored(*scored.words_between(first[s.doc] + s.start, first[s.doc] + s.end)) for s in spans]


def are_names(rows: Sequence[Row], lang: str) -> np.ndarray:
    probed = scored_by(lambda words, as_names: np.full(len(words), 1.0 if as_names else 0.5), rows, lang)
    return np.array([1.0 in target.scores for target in probed])
