"""95% intervals. They resample whole sentences, because one reader judged all the words of a sentence."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import Confusion

RESAMPLES = 1000


def binary_intervals(rows: Sequence[Row], flagged: np.ndarray) -> dict[str, list[float]]:
    """An interval for each of accuracy, precision, recall, F, G and macro-F1."""
    sentence_of_row = _number_sentences(rows)
    counts = Confusion.of_rows([row.is_complex for row in rows], flagged)
    by_sentence = np.array([np.bincount(sentence_of_row, column) for column in counts])
    totals = np.array([by_sentence @ draws for draws in _draws(by_sentence.shape[1])])
    return {name: _central(values) for name, values in Confusion(*totals.T).measures().items()}


def interval(rows: Sequence[Row], statistic: Callable[[np.ndarray], float | None]) -> list[float] | None:
    """The interval of any statistic, which is given the indices of the resampled rows."""
    sentence_of_row, indices = _number_sentences(rows), np.arange(len(rows))
    values = [statistic(indices.repeat(draws[sentence_of_row])) for draws in _draws(sentence_of_row.max() + 1)]
    defined = [value for value in values if value is not None]
    return _central(np.array(defined)) if defined else None


def _number_sentences(rows: Sequence[Row]) -> np.ndarray:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(row.sentence, len(numbers)) for row in rows])


def _draws(sentences: int) -> Iterator[np.ndarray]:
    """For each resample, how often it holds each sentence."""
    random = np.random.default_rng(0)
    for _ in range(RESAMPLES):
        yield np.bincount(random.integers(sentences, size=sentences), minlength=sentences)


def _central(values: np.ndarray) -> list[float]:
    return np.percentile(values, [2.5, 97.5]).tolist()
