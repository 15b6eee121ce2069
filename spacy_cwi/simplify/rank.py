"""Stage three: the order in which substitutes are offered."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from ..dictionary.vectors import word_vectors
from ..lang.en.grammar import PARTICLES
from .target import Ranker, Selection, Target

# The places that a substitute gains for a cosine of 1 with its target. People name the closest word first.
_CLOSENESS_WEIGHT = 3.0


def make_ranker(simplicity_weight: float = 1.0, phrase_penalty: float = 5.0) -> Ranker:
    return partial(rank, simplicity_weight=simplicity_weight, phrase_penalty=phrase_penalty)


def rank(
    target: Target,
    selection: Selection,
    difficulty: Mapping[str, float],
    *,
    simplicity_weight: float,
    phrase_penalty: float,
) -> Sequence[str]:
    """By fit, with each weight the number of places that a substitute can lose."""
    substitutes = selection.substitutes
    if len(substitutes) < 2:
        return substitutes
    scores = [difficulty[substitute] for substitute in substitutes]
    weight = simplicity_weight / (max(scores) or 1)
    closeness = _closeness(target.text, substitutes)
    costs = [
        place + weight * scores[place] + phrase_penalty * (" " in text) - _CLOSENESS_WEIGHT * closeness[place]
        for place, text in enumerate(substitutes)
    ]
    # People put a phrasal verb first as readily as a word, but not other paraphrases.
    if selection.is_sure and (" " not in substitutes[0] or substitutes[0].rpartition(" ")[2] in PARTICLES):
        costs[0] = -math.inf
    return [substitute for _, substitute in sorted(zip(costs, substitutes, strict=True))]


@lru_cache(1 << 15)
def _closeness(text: str, substitutes: tuple[str, ...]) -> list[float]:
    """A phrase or a rare word has no vector, and counts as average."""
    vectors = word_vectors()
    rows = vectors.rows_of([text, *substitutes])
    units = vectors.units(rows)
    cosines, is_known = units[1:] @ units[0], rows[1:] > 0
    cosines[~is_known] = cosines[is_known].mean() if is_known.any() else 0
    return cosines.tolist()
