"""From gold labels to a model. Only this needs scikit-learn."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...evaluation.tuning import check_both_classes
from ...extras import import_extra
from ...files import read_text
from ...gold import Gold, targets
from ...lang import get_lang
from ..odds import sigmoid
from .features import EDGE, Features, Tokens, word_of
from .model import Model
from .senses import Senses, read_wordnet
from .settings import Settings
from .vectors import Vectors, read_pretrained, train_word2vec

_FOLDS = 5
# Calibration may flatten the SVM's ranking, but never reverses it.
_LEAST_SLOPE = 1e-3


class Problem(NamedTuple):
    """A row for each gold label."""

    matrix: np.ndarray
    shares: np.ndarray
    #: The fold of each row. The rows of one doc share a fold.
    folds: np.ndarray
    vector_columns: int
    word_columns: int

    def select(self, rows: np.ndarray) -> "Problem":
        return self._replace(matrix=self.matrix[rows], shares=self.shares[rows], folds=self.folds[rows])


def train(labels: Sequence[Gold], settings: Settings, lang: str) -> Model:
    check_both_classes(targets(labels, settings.target))
    features = build_features(labels, settings, lang)
    problem = build_problem(labels, features, settings)
    weights, bias = fit_svm(problem, settings)
    slope, offset = _calibrate(held_out_margins(problem, settings), problem.shares)
    word_weights, context_weights = np.split(slope * weights, [problem.word_columns])
    boundary = float(sigmoid(np.array(offset)))
    return Model(features, word_weights, context_weights, slope * bias + offset, boundary).compacted()


def build_features(labels: Sequence[Gold], settings: Settings, lang: str) -> Features:
    docs = list(dict.fromkeys(gold.span.doc for gold in labels))
    tags = Counter(token.tag_ for doc in docs for token in doc if token.tag_ and settings.uses("tags"))
    if settings.uses("tags") and not tags:
        raise ValueError("The 'tags' feature needs tagged training docs. Run a tagger on them, or leave 'tags' out.")
    tags[EDGE] = len(docs)
    texts = [read_text(settings.text)] if settings.text else [doc.text for doc in docs]
    sentences = [words for text in texts for line in text.splitlines() if (words := get_lang(lang).words_in(line))]
    if not sentences:
        raise ValueError(f"{settings.text or 'The training text'} holds no words. Give a file of plain text.")
    return Features(
        settings.features,
        lang,
        _vectors(sentences, settings, lang),
        read_wordnet() if settings.uses("senses", "lemma_frequency") else Senses({}, {}, {}),
        dict(Counter(word for words in sentences for word in words)) if settings.uses("count") else {},
        {tag: count / tags.total() for tag, count in sorted(tags.items())},
    )


def build_problem(labels: Sequence[Gold], features: Features, settings: Settings) -> Problem:
    """A labelled phrase trains on its longest token."""
    docs = {doc: index for index, doc in enumerate(dict.fromkeys(gold.span.doc for gold in labels))}
    doc_of_label = np.array([docs[gold.span.doc] for gold in labels])
    tokens = Tokens.of_docs(list(docs))
    doc_starts = np.cumsum([0, *map(len, docs)])
    places = tokens.places[doc_starts[doc_of_label] + [max(gold.span, key=len).i for gold in labels]]
    words = [word_of(text, features.lang) for text in tokens.texts]
    of_words = features.of_words([words[index] for index in tokens.text_at[places]])
    matrix = np.hstack([of_words, features.of_contexts(tokens, features.vectors.find(words), places)])
    folds = (doc_of_label if len(docs) >= _FOLDS else np.arange(len(labels))) % _FOLDS
    return Problem(matrix, targets(labels, settings.target), folds, features.vector_columns, of_words.shape[1])


def fit_svm(problem: Problem, settings: Settings) -> tuple[np.ndarray, float]:
    """The weights and bias of the margin. Columns are standardised for the fit, and the weights undo that."""
    mean, spread = problem.matrix.mean(axis=0), problem.matrix.std(axis=0)
    scale = 1 / np.where(spread > 1e-9, spread, np.inf)
    scale[: problem.vector_columns] *= settings.vector_weight
    rows, classes, weights = _as_two_classes(problem.shares)
    if settings.balanced:
        weights = weights * len(problem.shares) / (2 * np.bincount(classes, weights)[classes])
    solvers = import_extra("sklearn.svm", "train")
    if settings.solver == "libsvm":
        svm = solvers.SVC(C=settings.cost, kernel="linear", tol=1e-2)
    else:
        svm = solvers.LinearSVC(C=settings.cost, dual=False)
    svm.fit(((problem.matrix - mean) * scale)[rows], classes, sample_weight=weights)
    coefficients = svm.coef_[0] * scale
    return coefficients, float(svm.intercept_[0] - coefficients @ mean)


def held_out_margins(problem: Problem, settings: Settings) -> np.ndarray:
    """Each row's margin from an SVM that did not see it. It is 0 where the other folds hold only one class."""
    margins = np.zeros(len(problem.shares))
    for fold in np.unique(problem.folds):
        is_held = problem.folds == fold
        rest = problem.select(~is_held)
        if 0 < rest.shares.sum() < len(rest.shares):
            weights, bias = fit_svm(rest, settings)
            margins[is_held] = problem.matrix[is_held] @ weights + bias
    return margins


def _calibrate(margins: np.ndarray, shares: np.ndarray) -> tuple[float, float]:
    """Platt scaling: the slope and offset that turn a margin into log odds."""
    rows, classes, weights = _as_two_classes(shares)
    curve = import_extra("sklearn.linear_model", "train").LogisticRegression()
    curve.fit(margins[rows, None], classes, sample_weight=weights)
    return max(float(curve.coef_[0, 0]), _LEAST_SLOPE), float(curve.intercept_[0])


def _as_two_classes(shares: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A row that a quarter of readers marked comes twice: as complex with weight 0.25, and as simple with 0.75."""
    weights = np.stack([1 - shares, shares])
    classes, rows = weights.nonzero()
    return rows, classes, weights[classes, rows]


def _vectors(sentences: list[list[str]], settings: Settings, lang: str) -> Vectors:
    if not settings.uses("vector", "similarity"):
        return Vectors({}, np.zeros((1, 1), np.float32))
    if settings.vectors:
        return read_pretrained(settings.vectors, lang)
    return train_word2vec(sentences, size=settings.vector_size, skip_gram=settings.skip_gram, seed=settings.seed)
