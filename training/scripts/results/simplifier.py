"""The simplifier's section."""

from typing import Any

from .tables import number, table

_MEASURES = {"acc@1": "ACC@1", "acc@1@top1": "ACC@1@top1", "map@3": "MAP@3", "potential@3": "Potential@3"}
_SETS = {"benchls": "BenchLS, reported half", "tsar_trial": "TSAR-2022 trial"}


def suggestions_and_rewrites(simplifier: dict[str, Any]) -> str:
    suggested = [
        [f"{title}, {figures['cases']} cases", f"`{name}`", *(number(figures[measure]) for measure in _MEASURES)]
        for key, title in _SETS.items()
        for name, figures in simplifier[key].items()
    ]
    rewritten = [
        [f"`{name}`", *(f"{share:.1%}" for share in shares.values())]
        for name, shares in simplifier["rewritten"].items()
    ]
    audiences = [f"`{audience}`" for audience in next(iter(simplifier["rewritten"].values()))]
    judged = simplifier["judged"]
    return f"""
## The simplifier

Step `evaluate-thesaurus`. `suggest` is measured with the default audience. BenchLS is split in two by target word:
the rankers were tuned on one half, and this is the other. Many of its targets are everyday words with no easier
substitute. The TSAR-2022 test set is not among the project's assets; the best published ACC@1 on it is .818.

{table(["Test set", "Pipeline", *_MEASURES.values()], suggested)}

The share of flagged tokens that `doc._.simplified` replaces, in the {simplifier["articles"]}
Advanced OneStopEnglish articles that were not used to check the thesaurus:

{table(["Pipeline", *audiences], rewritten)}

Of {judged["rewrites"]} rewrites drawn at random from those articles (`en_core_web_sm`, `learner`),
{judged["kept"]:.1%} keep grammar and meaning. They are model-judged, by a model that had no part in writing the
entries; no person has checked them. The verdicts are in `training/thesaurus/judged_rewrites.tsv`, and the shipped
thesaurus makes {judged["still_made"]} of those rewrites.
"""
