"""The teacher's second layer: one score for each audience, from the first layer's opinions and the counts."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from spacy_cwi.backends.learned.network import logit, sigmoid
from spacy_cwi.table import LEVELS, Usage

from .features import load_features
from .opinions import load_opinions, own_ratings
from .ratings import Ratings, all_ratings

Predict = Callable[[np.ndarray], np.ndarray]
# A word's own labels count as much as the model once it has this many.
_LABELS_TO_MATCH_MODEL = 4


class Inputs(NamedTuple):
    all: np.ndarray
    opinions: np.ndarray


@cache
def inputs() -> Inputs:
    opinions = list(load_opinions().values())
    joined = np.column_stack([*opinions, load_features().counts]).astype(np.float32)
    scaled = StandardScaler().fit(joined[all_ratings()["model"].rows]).transform(joined)
    return Inputs(scaled, scaled[:, : len(opinions)])


def soft_labels(features: np.ndarray, shares: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each row twice, as complex and as simple, so that a classifier can learn a share."""
    labels = np.repeat([1, 0], len(shares))
    return np.vstack([features, features]), labels, np.concatenate([shares * weights, (1 - shares) * weights])


def _weights(ratings: Ratings) -> np.ndarray:
    # Repeats of a word are far from independent.
    return 2 * ratings.counts / (1 + ratings.counts)


def _logistic(ratings: Ratings, features: np.ndarray, strength: float) -> Predict:
    doubled, labels, weights = soft_labels(features[ratings.rows], ratings.means, _weights(ratings))
    model = LogisticRegression(C=strength, max_iter=1000).fit(doubled, labels, weights)
    return lambda rows: model.predict_proba(features[rows])[:, 1]


def _regression(model, ratings: Ratings) -> Predict:
    model.fit(inputs().all[ratings.rows], ratings.means, _weights(ratings))
    return lambda rows: model.predict(inputs().all[rows])


def _forest(ratings: Ratings, leaf: int) -> Predict:
    return _regression(ExtraTreesRegressor(300, min_samples_leaf=leaf, max_features=0.3, random_state=0), ratings)


def _boosted(ratings: Ratings) -> Predict:
    settings = {"max_iter": 250, "learning_rate": 0.03, "max_leaf_nodes": 16, "max_features": 0.3}
    return _regression(HistGradientBoostingRegressor(**settings, early_stopping=False, random_state=0), ratings)


def _mean(*models: Predict) -> Predict:
    return lambda rows: np.mean([model(rows) for model in models], axis=0)


def _remembering(model: Predict, ratings: Ratings) -> Predict:
    """Moves a labelled word, and its inflections less so, toward its own labels."""
    base = load_features().base
    errors, counts = np.zeros(len(base)), np.zeros(len(base))
    errors[ratings.rows], counts[ratings.rows] = (ratings.means - model(ratings.rows)) * ratings.counts, ratings.counts
    errors, counts = ((own + np.bincount(base, own, len(base))[base]) / 2 for own in (errors, counts))
    return lambda rows: model(rows) + errors[rows] / (counts[rows] + _LABELS_TO_MATCH_MODEL)


def _near_base_word(model: Predict, gap: float) -> Predict:
    def predict(rows: np.ndarray) -> np.ndarray:
        features = load_features()
        needed, place = np.unique([features.american[rows], features.base[rows]], return_inverse=True)
        own, of_base = model(needed)[place.reshape(2, -1)]
        return of_base + np.clip(own - of_base, -gap, gap)

    return predict


def _general_difficulty(rows: np.ndarray) -> np.ndarray:
    """In standard deviations, by the two widest resources. It orders the words that a task's labels do not reach."""
    rated = all_ratings()["model"].rows
    opinions = [load_opinions()[name] for name in ("model_rated", "lexicon_rated")]
    return np.mean([(opinion[rows] - opinion[rated].mean()) / opinion[rated].std() for opinion in opinions], axis=0)


def fit_learner(ratings: Ratings) -> Predict:
    """Mostly linear: there are few labels, and trees cannot rank words rarer than those that they saw."""
    models = (_logistic(ratings, inputs().all, 0.1), _logistic(ratings, inputs().opinions, 0.5), _forest(ratings, 5))

    def logits(rows: np.ndarray) -> np.ndarray:
        return np.mean([logit(model(rows)) for model in models], axis=0) + 0.3 * _general_difficulty(rows)

    return lambda rows: sigmoid(_near_base_word(logits, 0.25)(rows))


def fit_plain(ratings: Ratings) -> Predict:
    forest = _forest(ratings, 3)
    model = _remembering(_mean(forest, forest, _boosted(ratings), _logistic(ratings, inputs().all, 0.3)), ratings)

    def with_rare_words(rows: np.ndarray) -> np.ndarray:
        # The panel saw news, where a short rare word is nearly always a name. The other rare words are hard.
        is_word = load_features().usage[rows] < Usage.NAME
        unknown_to_many = sigmoid(1.5 * (load_opinions()["model_rated"][rows] - 6.5)) * is_word
        marked = 1 - (1 - model(rows)) * (1 - 0.9 * unknown_to_many)
        return sigmoid(logit(np.clip(marked, 0.005, 0.93)) + 0.4 * is_word * (_general_difficulty(rows) + 0.5))

    return _near_base_word(with_rare_words, 0.12)


def fit_native(ratings: Ratings) -> Predict:
    opinions = inputs().opinions
    linear = Ridge(10).fit(opinions[ratings.rows], ratings.means, _weights(ratings))
    model = _mean(_forest(ratings, 5), _boosted(ratings), lambda rows: linear.predict(opinions[rows]))
    return _near_base_word(_remembering(model, ratings), 0.03)


def levels() -> np.ndarray:
    """Each form's level as a score: A1 fills the first sixth of the range, and C2 the last."""
    features, ratings = load_features(), all_ratings()["level"]
    opinions = load_opinions()
    # The lists hold no rare words, so the model-labelled ratings carry the scale past them.
    raw = 0.75 * opinions["level"] + 0.25 * (opinions["model_rated"] - 1)
    # Cuts that give each level its share of the listed words, since a regression avoids both ends.
    shares = np.cumsum(np.bincount(ratings.means.astype(int)))[:-1] / len(ratings.rows)
    cuts = [raw.min(), *np.quantile(raw[ratings.rows], shares), raw.max()]
    estimate = np.minimum(np.interp(raw, cuts, range(len(LEVELS) + 1)), len(LEVELS) - 0.01)[features.base]
    listed = np.floor(np.fmin(own_ratings("level"), own_ratings("level")[features.base]))
    return np.where(np.isnan(listed), estimate, np.clip(estimate, listed + 0.05, listed + 0.95)) / len(LEVELS)


FIT = {"learner": fit_learner, "plain": fit_plain, "native": fit_native}
