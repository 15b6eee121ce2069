"""Write docs/results.md."""

import inspect
from collections.abc import Callable

import srsly

from ..bootstrap import RESAMPLES
from ..paths import DOCS, METRICS
from . import first_paper, languages, learned, second_paper, semeval, simplifier, text_level, transformer

INTRODUCTION = f"""\
# Results

`spacy project run results training` writes this page from the files in `training/metrics/`.
The [training guide](training.md) has the commands that make those files.

Brackets hold 95% intervals from {RESAMPLES:,} bootstrap resamples of the test sentences. They show the luck of the
test sample, not that of training. G, the measure of SemEval-2016, is the harmonic mean of accuracy and recall.
Precision, recall and F are those of the complex class, and macro-F1 is the mean F of both classes. AUC is the chance
that a complex word scores above a simple one."""

#: A parameter named NAME is given metrics/NAME.json. A section is left out until its files exist.
SECTIONS: list[Callable[..., str]] = [
    learned.benchmarks,
    learned.ordinary_text,
    simplifier.senses_and_rewrites,
    simplifier.suggestions,
    text_level.levels,
    languages.abroad,
    transformer.context,
    semeval.backends,
    semeval.threshold_tuning,
    first_paper.experiments,
    second_paper.systems,
    second_paper.vector_sizes,
    second_paper.speed,
]


def render() -> str:
    parts = [INTRODUCTION]
    for section in SECTIONS:
        files = [METRICS / f"{name}.json" for name in inspect.signature(section).parameters]
        if all(file.is_file() for file in files):
            parts.append(section(*map(srsly.read_json, files)).strip())
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    (DOCS / "images").mkdir(parents=True, exist_ok=True)
    (DOCS / "results.md").write_text(render(), encoding="utf-8")
    if (METRICS / "sweep.json").is_file():
        second_paper.plot_sweep(srsly.read_json(METRICS / "sweep.json"), DOCS / "images" / "sweep.png")
    if (METRICS / "learned.json").is_file():
        learned.plot_reliability(srsly.read_json(METRICS / "learned.json"), DOCS / "images" / "reliability.png")
