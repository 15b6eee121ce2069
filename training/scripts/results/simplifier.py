"""The sections on the dictionary and the simplifier."""

from typing import Any

from .tables import number, table

_MEASURES = {"acc@1": "ACC@1", "acc@1@top1": "ACC@1@top1", "map@3": "MAP@3", "potential@3": "Potential@3"}
_SETS = {"tsar": "TSAR-2022 test", "benchls": "BenchLS, reported half"}
_COUNTS = {
    "headwords": "Headwords with a definition",
    "senses": "Their senses",
    "common_with_hard_sense": "Common words (Zipf 3 and up) with a harder sense",
    "phrases": "Headwords of several words",
    "terms": "Of those, terms of a field",
    "wordy": "Of those, wordy phrases",
    "safe": "Senses with a safe swap",
    "safe_anywhere": "Of those, safe in every field",
}
_VERDICTS = ("sound", "awkward", "wrong", "dangerous")


def _share(counts: dict[str, int], verdict: str = "yes") -> str:
    return f"{counts.get(verdict, 0) / counts['judged']:.0%} of {counts['judged']}"


def _total(fields: dict[str, Any], kind: str, key: str) -> int:
    return sum(figures[kind].get(key, 0) for figures in fields.values())


def senses_and_rewrites(simplifier: dict[str, Any]) -> str:
    fields, counts, public = simplifier["fields"], simplifier["dictionary"], simplifier["public"]
    kinds = ("definitions", "suggestions", "sense_flags")
    senses = [
        [
            field.capitalize(),
            *(f"{figures['coverage'][name]:.1%}" for name in ("flagged", "defined")),
            " / ".join(f"{share:.0%}" for share in figures["senses"].values()),
            *(_share(figures[kind]) for kind in kinds),
        ]
        for field, figures in fields.items()
    ]
    rewrites = [
        [
            field.capitalize(),
            *(f"{figures['coverage'][name]:.1%}" for name in ("rewritten", "helped")),
            str(figures["rewrites"]["judged"]),
            *(str(figures["rewrites"].get(verdict, 0)) for verdict in _VERDICTS),
        ]
        for field, figures in fields.items()
    ]
    rewrites.append(["All", "", "", *(str(_total(fields, "rewrites", key)) for key in ("judged", *_VERDICTS))])
    judged, still = (
        sum(_total(fields, kind, key) for kind in (*kinds, "rewrites")) for key in ("judged", "still_given")
    )
    sense_header = [
        "Field",
        "Words flagged",
        "Flagged spans defined",
        "Right sense, blank / tagged",
        "Definition true",
        "First suggestion fits",
        "Hard, if flagged only for its sense",
    ]
    rewrite_header = ["Field", "Flagged words rewritten", "Flagged spans rewritten or defined", "Judged"]
    return f"""
## Senses, definitions and rewrites

Step `evaluate-dictionary`, with the default settings on a blank pipeline, on
[held-out files](../training/dictionary/README.md#texts) that no writer or checker saw. Samples are random, and are
model-judged by a model that wrote no entry; no person has checked them. A share of 100 items has a 95% interval
of about 6 points either way. The shipped pipeline gives {still:,} of the {judged:,} judged outputs.

{table(sense_header, senses)}

"Right sense" is for 100 different ambiguous words in each field, easy ones included.

A rewrite is *sound* if it is grammatical and means the same, *awkward* if an editor would undo it, *wrong* if it is
ungrammatical or means something else, and *dangerous* if it is wrong and could do harm.

{table([*rewrite_header, *map(str.capitalize, _VERDICTS)], rewrites)}

`public` flags {public["guidelines_flagged"]:.1%} of the words in the US plain-language guidelines.
Of the {public["entries"]} entries in their list of words to avoid, each given alone, it finds {public["found"]:.1%}.
No writer saw that list.

{table(["In the dictionary", "Count"], [[title, f"{counts[key]:,}"] for key, title in _COUNTS.items()])}

{counts["unfit_definitions"]:.1%} of the definitions repeat their headword, or have a word that is above B1 and no
easier than their sense.
"""


def suggestions(simplifier: dict[str, Any]) -> str:
    rows = [
        [f"{title}, {figures['cases']} cases", f"`{name}`", *(number(figures[measure]) for measure in _MEASURES)]
        for key, title in _SETS.items()
        for name, figures in simplifier[key].items()
    ]
    return f"""
### Suggestions

`suggest`, with the default audience. ACC@1 is the share of cases in which some person also gave the first suggestion;
the best published on TSAR-2022 is .818. BenchLS is split in two by target word: the rankers were tuned on one half,
and this is the other. Many of its targets are everyday words with no easier substitute.

{table(["Test set", "Pipeline", *_MEASURES.values()], rows)}
"""
