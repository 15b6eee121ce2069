"""Sanjay, Anand Kumar and Soman (2016), beside our runs."""

from pathlib import Path
from typing import Any

from spacy_cwi.extras import import_extra

from .tables import SEMEVAL_COLUMNS, number, semeval_cells, table

_PUBLISHED = {
    "w2vec_sim": ("w2vecSim", (0.627, 0.061, 0.486, 0.109, 0.547)),
    "w2vec_sim_pos": ("w2vecSimPos", (0.743, 0.060, 0.306, 0.100, 0.434)),
}


def systems(semeval: dict[str, Any]) -> str:
    rows = []
    for key, (title, published) in _PUBLISHED.items():
        rows += [[title, "published", *map(number, published)], [title, "ours", *semeval_cells(semeval[key])]]
    return f"""
## Sanjay, Anand Kumar and Soman 2016

"AmritaCEN at SemEval-2016 Task 11". Steps `train-w2vec-sim`, `train-w2vec-sim-pos` and `evaluate`, on the
SemEval-2016 test set, with `skip_names` off.

{table(["System", "Run", *SEMEVAL_COLUMNS.values()], rows)}

As in the paper, the vectors and word counts of these two systems **see the text of the test sentences**, though
not their labels. Those of `configs/svm.cfg` do not.

**What differs.** Tags come from spaCy's `en_core_web_sm`, and syllables from pyphen's hyphenation. These settings are
ours: CBOW with gensim's defaults and no least count, lower-case words without punctuation, logarithms of the two
counts, standardised features, and LIBSVM's default C of 1.
"""


def vector_sizes(sweep: dict[str, Any]) -> str:
    rows = [
        [str(runs[0]["size"]), *(f"{number(run['training_f'])} / {number(run['cross_validated_f'])}" for run in runs)]
        for runs in zip(*sweep.values(), strict=True)
    ]
    best = max(run["training_f"] for runs in sweep.values() for run in runs)
    return f"""
### Table 1: vector size and features

Step `sweep`. Each cell is the F on the training data, then the F from five-fold cross-validation by sentence.
The paper reports only the first: .28 to .38 at size 20, and about .95 from size 150 up. Our highest is
{number(best)}. That figure is a fit to the training data; the second one estimates F on new sentences.

![Training and cross-validated F by vector size](images/sweep.png)

{table(["Size", *map(str.capitalize, sweep)], rows)}
"""


def speed(svm_speed: dict[str, Any]) -> str:
    rows = [
        [f"`{name}`", f"{times['first_pass']:.1f}", f"{times['second_pass']:.1f}"]
        for name, times in svm_speed["microseconds"].items()
    ]
    return f"""
### Cost of the SVMs

Step `time-svm`: microseconds of processor time that the component adds to a token, on one {svm_speed["machine"]} core,
over the {svm_speed["tokens"]:,} tokens of OneStopEnglish Advanced. The first pass meets every word for the first time.
`w2vec_sim_pos` also needs spaCy's tagger, which is not counted.

{table(["Pipeline", "First pass", "Second pass"], rows)}
"""


def plot_sweep(sweep: dict[str, Any], path: Path) -> None:
    figure = import_extra("matplotlib.figure", "train").Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, runs in sweep.items():
        sizes = [run["size"] for run in runs]
        (line,) = axes.plot(sizes, [run["training_f"] for run in runs], label=name)
        axes.plot(sizes, [run["cross_validated_f"] for run in runs], "--", color=line.get_color())
    axes.set(xlabel="Vector size", ylabel="F", ylim=(0, 1), title="F on training data (solid) and held out (dashed)")
    axes.legend(loc="upper left", frameon=False)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=110, metadata={"Software": None})
