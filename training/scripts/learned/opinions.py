"""The teacher's first layer: what each rated resource would say of every form.

Kernel ridge on the counts and the vectors gives each opinion. For a word that the resource rates, the
opinion is worked out with the word's whole family left out, so the second layer learns how far to trust
it on new words.
"""

from functools import cache

import numpy as np
from scipy import linalg
from tqdm import tqdm

from ..paths import CORPUS
from .features import load_features
from .ratings import Ratings, all_ratings
from .resources import vectors

OPINIONS = CORPUS / "learned" / "opinions.npz"
_COUNT_WIDTH, _VECTOR_WIDTH = 0.008, 0.2
_NOISE = {"model": 0.25, "lexicon": 0.4, "level": 0.5, "native": 0.8, "plain": 0.8, "plain_share": 0.6, "learner": 0.8}
CHUNK = 10_000


@cache
def load_opinions() -> dict[str, np.ndarray]:
    with np.load(OPINIONS) as arrays:
        return dict(arrays)


def own_ratings(name: str) -> np.ndarray:
    """The resource's rating of each form or else of its base word; NaN where it has neither."""
    features, ratings = load_features(), all_ratings()[name]
    values = np.full(len(features.words), np.nan)
    values[ratings.rows] = ratings.means
    return np.where(np.isnan(values[features.american]), values[features.base], values[features.american])


def kernel_inputs(extra: list[np.ndarray]) -> np.ndarray:
    features = load_features()
    counts = np.column_stack([features.counts, *extra]).astype(np.float32)
    rated = counts[all_ratings()["model"].rows]
    weights = np.sqrt([_COUNT_WIDTH] * features.counts.shape[1] + [4 * _COUNT_WIDTH] * len(extra), dtype=np.float32)
    scaled = (counts - rated.mean(axis=0)) / np.maximum(rated.std(axis=0), 0.3) * weights
    return np.hstack([scaled, vectors().unit[features.vector_rows] * np.float32(_VECTOR_WIDTH**0.5)])


def squared_distances(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    distances = left @ (-2 * right).T
    distances += np.square(left).sum(axis=1)[:, None]
    distances += np.square(right).sum(axis=1)
    return distances


def _kernel(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    distances = squared_distances(left, right)
    return np.exp(np.negative(distances, out=distances), out=distances)


def fit_opinion(inputs: np.ndarray, trend: np.ndarray, ratings: Ratings, noise: float, rows: np.ndarray) -> np.ndarray:
    """The opinion on `rows`. A linear trend carries it to words rarer than any that were rated."""
    slope = np.linalg.lstsq(trend[ratings.rows], ratings.means)[0]
    residuals = (ratings.means - trend[ratings.rows] @ slope).astype(np.float32)
    rated = inputs[ratings.rows]
    gram = _kernel(rated, rated)
    gram[np.diag_indices_from(gram)] += noise * (0.4 + 0.6 / ratings.counts)
    inverse = linalg.inv(gram, overwrite_a=True, check_finite=False, assume_a="pos")
    weights = inverse @ residuals
    opinion = np.full(len(inputs), np.nan)
    for first in range(0, len(rows), CHUNK):
        chunk = rows[first : first + CHUNK]
        opinion[chunk] = trend[chunk] @ slope + _kernel(inputs[chunk], rated) @ weights
    families = load_features().base[ratings.rows]
    order = np.argsort(families)
    for members in np.split(order, np.flatnonzero(np.diff(families[order])) + 1):
        left_out = np.linalg.solve(inverse[np.ix_(members, members)], weights[members])
        opinion[ratings.rows[members]] = ratings.means[members] - left_out
    return opinion


def build_opinions(rows: np.ndarray) -> dict[str, np.ndarray]:
    features = load_features()
    trend = [np.ones(len(features.words)), *map(features.column, ("family_zipf", "family_channels", "root", "length"))]
    opinions: dict[str, np.ndarray] = {}
    extra: list[np.ndarray] = []
    # The two widest resources go first, and the others see their ratings.
    for name in tqdm(_NOISE, "Fitting resources"):
        ratings, inputs = all_ratings()[name], kernel_inputs(extra)
        opinions[name] = fit_opinion(inputs, np.column_stack(trend + extra), ratings, _NOISE[name], rows)
        if name in ("model", "lexicon"):
            own = own_ratings(name)
            opinions[f"{name}_rated"] = np.where(np.isnan(own), opinions[name], (opinions[name] + own) / 2)
            extra.append(opinions[f"{name}_rated"])
    return opinions


if __name__ == "__main__":
    np.savez(OPINIONS, **build_opinions(np.arange(len(load_features().words))))
