"""Palakurthi and Mamidi (2017), beside our runs."""

from typing import Any

from .tables import SEMEVAL_COLUMNS, number, semeval_cells, table, with_interval

_PUBLISHED_E1 = {
    "Newsela Simp-1": (0.926, 0.291, 0.402, 0.338, 0.561),
    "Newsela Simp-2": (0.917, 0.273, 0.462, 0.343, 0.614),
    "Newsela Simp-3": (0.894, 0.233, 0.545, 0.326, 0.677),
    "Newsela Simp-4": (0.864, 0.195, 0.607, 0.295, 0.713),
    "SubIMDB": (0.913, 0.217, 0.332, 0.262, 0.487),
    "Ogden": (0.248, 0.056, 0.947, 0.105, 0.393),
}
# E2's G, and E3 where the paper gives it.
_PUBLISHED_E2_E3 = {
    "Newsela Simp-1": (0.699, 137.69),
    "Newsela Simp-2": (0.678, 139.26),
    "Newsela Simp-3": (0.663, 141.28),
    "Newsela Simp-4": (0.649, 143.13),
    "SubIMDB": (0.598, None),
    "SUBTLEX": (0.636, None),
    "Wikipedia": (0.672, None),
    "Simple Wikipedia": (0.654, None),
}


def experiments(first_paper: dict[str, Any]) -> str:
    e1 = [[name, "published", *map(number, figures)] for name, figures in _PUBLISHED_E1.items()]
    e1 += [
        [name, "ours", *semeval_cells(run["e1"]), number(run["e1"]["component_g"])]
        for name, run in first_paper.items()
        if "e1" in run
    ]
    e2 = [[name, "published", "", number(g), _ratio(e3)] for name, (g, e3) in _PUBLISHED_E2_E3.items()]
    e2 += [
        [name, "ours", f"{run['e2']['cut_per_million']:.1f}", with_interval(run["e2"], "g"), _ratio(run["e3"])]
        for name, run in first_paper.items()
        if "e2" in run
    ]
    return f"""
## Palakurthi and Mamidi 2017

"New Data is Indeed Helping Lexical Simplification". Step `first-paper`, on the SemEval-2016 test set, with
`skip_names` off.

**What differs.** The project has no copy of Newsela, SubIMDB, SUBTLEX, Wikipedia or Simple Wikipedia. Of its public
corpora only Ogden is the paper's own. OneStopEnglish stands in for Newsela: it is also news rewritten at several
levels, but much smaller, and its Intermediate files have lost their apostrophes. Words are counted in lower case.
If you have Newsela, [one option](training.md#add-newsela-or-another-corpus) adds its rows.

### E1: a word is simple if the corpus has it

{table(["Corpus", "Run", *SEMEVAL_COLUMNS.values(), "Component's G"], e1)}

Our five measures are for the paper's plain look-up. The last column is for the `lexicon` backend with that corpus as
its source, where numbers and contractions are always simple.
The OpenSubtitles list stops at 50,000 words. wordfreq blends many corpora, so it has no row here.

### E2 and E3: a frequency threshold, and the simplicity of a corpus

E2 cuts the range of the training words' probabilities into 10,000 equal steps and keeps the step with the best
training G. A word above it is simple; the `frequency` backend applies that cut. E3 is the summed frequency of the
test set's simple words over that of its complex words. Ogden has no frequencies.

{table(["Corpus", "Run", "E2 cut, per million words", "E2 G", "E3"], e2)}
"""


def _ratio(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}"
