"""The backends on the SemEval-2016 test set."""

from typing import Any

from .tables import SEMEVAL_COLUMNS, number, semeval_cells, table, with_interval

# Each row's key and title, and the best G that its paper gives for the method.
_ROWS = [
    ("lexicon", "`lexicon`, as shipped", 0.713),
    ("frequency", "`frequency`, as shipped", 0.699),
    ("svm", "`svm`, as shipped", 0.547),
    ("flag_everything", "Flag every word", 0.089),
]
_TARGETS = {"label": "Any of 20 readers", "share": "Share of readers"}


def backends(semeval: dict[str, Any], lexicon: dict[str, Any]) -> str:
    rows = [
        [title, *semeval_cells(semeval[key]), number(published), with_interval(semeval[key], "auc")]
        for key, title, published in _ROWS
    ]
    return f"""
## The papers' methods on SemEval-2016

Step `evaluate`. The test set has 88,221 words, each judged by one non-native reader; 4.7% are complex. Every
choice was made on the 2,237 training words. The component has its default settings, so names score 0.

{table(["System", *SEMEVAL_COLUMNS.values(), "Published G", "AUC"], rows)}

The published G is the best that the method's paper reports. The shared task's best G was .774. Our SVM differs
from the paper's in using the package's word vectors, wordfreq and OneStopEnglish frequencies, no context, and the share
of readers as its target.

The shipped lexicon holds the {lexicon["words"]:,} words that OneStopEnglish uses {lexicon["least_count"]} or more
times (levels: {", ".join(lexicon["levels"])}). Step `lexicon` chooses the levels and the count on the training set.
"""


def threshold_tuning(tuning: dict[str, Any]) -> str:
    rows = [
        [_TARGETS[target], measure.upper(), number(figures["threshold"]), *semeval_cells(figures)]
        for target, by_measure in tuning.items()
        for measure, figures in by_measure.items()
    ]
    return f"""
### What to tune a threshold on

A training word is labelled complex if any of 20 readers marked it, but a test word has one reader. Tuning on the
share of readers removes that mismatch. This is the `frequency` backend, which ships the threshold for G on shares.

{table(["Training target", "Tuned for", "Threshold", *SEMEVAL_COLUMNS.values()], rows)}
"""
