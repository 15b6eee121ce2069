"""Stage three: the order in which substitutes are offered."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..lang.en.grammar import PARTICLES
from .target import Ranker, Selection, Target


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
    costs = [place + weight * scores[place] + phrase_penalty * (" " in text) for place, text in enumerate(substitutes)]
    # People put a phrasal verb first as readily as a word, but not other paraphrases.
    if selection.is_sure and (" " not in substitutes[0] or substitutes[0].rpartition(" ")[2] in PARTICLES):
        costs[0] = -1
    return [substitute for _, substitute in sorted(zip(costs, substitutes, strict=True))]
