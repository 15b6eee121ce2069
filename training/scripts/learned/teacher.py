"""The teacher's second layer: one score for each audience, from the first layer's opinions and the counts.

Each form has two rows here: its table row for its use as vocabulary, and that plus the table's length
for its use as a name.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import StandardScaler

from spacy_cwi.backends.odds import logit, sigmoid
from spacy_cwi.lang.table import LEVELS

from .features import load_features
from .opinions import CHUNK, kernel_inputs, load_opinions, own_ratings, squared_distances
from .ratings import Ratings, all_ratings

Predict = Callable[[np.ndarray], np.ndarray]
# A word's own labels count as much as the model once it has this many.
_LABELS_TO_MATCH_MODEL = 6
_WIDEST_RESOURCES = ("model_rated", "lexicon_rated")


class Inputs(NamedTuple):
    all: np.ndarray
    opinions: np.ndarray
    is_name: np.ndarray
    american: np.ndarray
    base: np.ndarray


@cache
def inputs() -> Inputs:
    features, opinions = load_features(), list(load_opinions().values())
    joined = np.column_stack([*opinions, features.counts]).astype(np.float32)
    scaled = StandardScaler().fit(joined[all_ratings()["model"].rows]).transform(joined)
    is_name = np.repeat([False, True], len(scaled))
    # Several copies of the flag, since each split of a tree sees only some of the columns.
    both = np.column_stack([*[is_name] * 4, np.vstack([scaled, scaled])])
    american, base = (np.append(rows, rows + len(rows)) for rows in (features.american, features.base))
    return Inputs(both, both[:, 3 : 4 + len(opinions)], is_name, american, base)


def soft_labels(features: np.ndarray, shares: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each row twice, as complex and as simple, so that a classifier can learn a share."""
    labels = np.repeat([1, 0], len(shares))
    return np.vstack([features, features]), labels, np.concatenate([shares * weights, (1 - shares) * weights])


def _weights(ratings: Ratings) -> np.ndarray:
    # Repeats of a word are far from independent.
    return np.sqrt(ratings.counts)


def _logistic(ratings: Ratings, features: np.ndarray, strength: float) -> Predict:
    doubled, labels, weights = soft_labels(features[ratings.rows], ratings.means, _weights(ratings))
    model = LogisticRegression(C=strength, max_iter=1000).fit(doubled, labels, weights)
    return lambda rows: model.predict_proba(features[rows])[:, 1]


def _regression(model, ratings: Ratings) -> Predict:
    model.fit(inputs().all[ratings.rows], ratings.means, _weights(ratings))
    return lambda rows: model.predict(inputs().all[rows])


def _forest(ratings: Ratings, leaf: int) -> Predict:
    return _regression(ExtraTreesRegressor(200, min_samples_leaf=leaf, max_features=0.3, random_state=0), ratings)


def _boosted(ratings: Ratings) -> Predict:
    settings = {"max_iter": 350, "learning_rate": 0.03, "max_leaf_nodes": 20, "max_features": 0.3}
    return _regression(HistGradientBoostingRegressor(**settings, early_stopping=False, random_state=0), ratings)


@cache
def _points() -> np.ndarray:
    return kernel_inputs([load_opinions()[name] for name in _WIDEST_RESOURCES])


def _neighbours(ratings: Ratings) -> Predict:
    """Kernel ridge with a sharp kernel, which follows near neighbours more closely than the first layer does."""

    def points(rows: np.ndarray) -> np.ndarray:
        return np.column_stack([_points()[rows % len(_points())], np.float32(0.45) * inputs().is_name[rows]])

    def kernel(rows: np.ndarray) -> np.ndarray:
        return np.exp(-0.8 * np.sqrt(np.abs(squared_distances(points(rows), points(ratings.rows)))))

    mean = ratings.means.mean()
    noise = np.diag(0.1 + 0.35 / ratings.counts).astype(np.float32)
    weights = np.linalg.solve(kernel(ratings.rows) + noise, (ratings.means - mean).astype(np.float32))
    return lambda rows: (
        mean + np.concatenate([kernel(part) @ weights for part in np.array_split(rows, len(rows) // CHUNK + 1)])
    )


def _mean(*models: Predict) -> Predict:
    return lambda rows: np.mean([model(rows) for model in models], axis=0)


def _remembering(model: Predict, ratings: Ratings) -> Predict:
    """Moves a labelled word, and its inflections less so, toward its own labels."""
    base = inputs().base
    errors, counts = np.zeros(len(base)), np.zeros(len(base))
    errors[ratings.rows], counts[ratings.rows] = (ratings.means - model(ratings.rows)) * ratings.counts, ratings.counts
    errors, counts = ((own + np.bincount(base, own, len(base))[base]) / 2 for own in (errors, counts))
    return lambda rows: model(rows) + errors[rows] / (counts[rows] + _LABELS_TO_MATCH_MODEL)


def _near_base_word(model: Predict, gap: float | np.ndarray) -> Predict:
    """Keeps an inflection within `gap` of its base word, and gives a British spelling the American one's score."""

    def predict(rows: np.ndarray) -> np.ndarray:
        needed, place = np.unique([inputs().american[rows], inputs().base[rows]], return_inverse=True)
        own, of_base = model(needed)[place.reshape(2, -1)]
        widest = np.broadcast_to(gap, len(inputs().base))[inputs().american[rows]]
        return of_base + np.clip(own - of_base, -widest, widest)

    return predict


def _general_difficulty(rows: np.ndarray) -> np.ndarray:
    """In standard deviations, by the two widest resources. It orders the words that a task's labels do not reach."""
    columns = [1 + list(load_opinions()).index(name) for name in _WIDEST_RESOURCES]
    return inputs().opinions[rows][:, columns].mean(axis=1)


def _ramp(values: np.ndarray, start: float) -> np.ndarray:
    return np.logaddexp(0, 4 * (values - start)) / 4


def fit_learner(ratings: Ratings) -> Predict:
    """Mostly linear: there are few labels, and trees cannot rank words rarer than those that they saw."""
    models = (_logistic(ratings, inputs().all, 0.1), _logistic(ratings, inputs().opinions, 0.5), _forest(ratings, 5))

    def logits(rows: np.ndarray) -> np.ndarray:
        fitted = np.mean([logit(model(rows)) for model in (*models, models[-1])], axis=0)
        # Near the threshold the labels know best; well above it they are too few.
        return fitted + 0.6 * _ramp(_general_difficulty(rows), 0)

    return lambda rows: sigmoid(_near_base_word(logits, 0.4)(rows))


def fit_plain(ratings: Ratings) -> Predict:
    model = _remembering(_mean(_forest(ratings, 3), _boosted(ratings), _neighbours(ratings)), ratings)

    def with_rare_words(rows: np.ndarray) -> np.ndarray:
        # The panel saw news, where a short rare word is nearly always a name. The other rare words are hard.
        lift = _ramp(_general_difficulty(rows), 0) * ~inputs().is_name[rows]
        return sigmoid(logit(np.clip(model(rows), 0.005, 0.93)) + 0.9 * lift)

    # A common participle may have a life of its own: the panel marked "shelled" and not "shell".
    is_own_word = (load_features().column("zipf") >= 3) & ~np.char.endswith(load_features().words, b"s")
    return _near_base_word(with_rare_words, np.tile(np.where(is_own_word, 0.5, 0.2), 2))


def fit_native(ratings: Ratings) -> Predict:
    opinions = inputs().opinions
    linear = Ridge(10).fit(opinions[ratings.rows], ratings.means, _weights(ratings))
    model = _mean(
        _forest(ratings, 5), _boosted(ratings), _neighbours(ratings), lambda rows: linear.predict(opinions[rows])
    )
    return _near_base_word(_remembering(model, ratings), 0.06)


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
