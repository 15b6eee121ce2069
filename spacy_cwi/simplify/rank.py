"""Stage three: the order in which substitutes are offered."""

from collections.abc import Mapping, Sequence
from functools import partial

from spacy.util import registry

from .target import Ranker, Selection, Target


@registry.misc("spacy_cwi.simplicity_ranker.v1")
def make_ranker(simplicity_weight: float = 1.5) -> Ranker:
    return partial(rank, simplicity_weight=simplicity_weight)


def rank(
    target: Target, selection: Selection, difficulty: Mapping[str, float], *, simplicity_weight: float
) -> Sequence[str]:
    """By fit, except that the hardest substitute loses `simplicity_weight` places to one of no difficulty."""
    substitutes = selection.substitutes
    if len(substitutes) < 2:
        return substitutes
    scores = [difficulty[substitute] for substitute in substitutes]
    weight = simplicity_weight / (max(scores) or 1)
    costs = [place + weight * score for place, score in enumerate(scores)]
    if selection.is_sure:
        costs[0] = -1
    return [substitute for _, substitute in sorted(zip(costs, substitutes, strict=True))]
