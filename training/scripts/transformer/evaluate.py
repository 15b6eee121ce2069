"""The exported pipeline on the test sets, beside the `learned` backend, through the public API."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from tqdm import tqdm

from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import pearson

from ..bootstrap import interval
from ..datasets import semeval_test
from ..learned.ratings import GENRES, complex_rows, cwi2018_rows
from ..scoring import blank_pipeline, evaluate, score_rows
from ..step import run, write_metrics
from .pipelines import MODEL, overrides

SYSTEMS: dict[str, Callable[[str], Language]] = {
    "learned": lambda audience: blank_pipeline(audience=audience, skip_names=False),
    "transformer": lambda audience: spacy.load(MODEL, config=overrides(audience)),
}


def _correlation(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    values, scores = np.array([row.value for row in rows]), score_rows(nlp, rows)
    bounds = interval(rows, lambda drawn: pearson(values[drawn], scores[drawn]))
    return {"pearson": pearson(values, scores), "intervals": {"pearson": bounds}}


def _figures(pipeline_for: Callable[[str], Language]) -> dict[str, Any]:
    plain, native = pipeline_for("plain"), pipeline_for("native")
    by_genre = {genre: evaluate(plain, cwi2018_rows((genre,), ("Test",))) for genre in GENRES}
    return {
        "semeval": evaluate(pipeline_for("learner"), semeval_test()),
        "cwi2018": by_genre | {"mean": {"macro_f1": np.mean([genre["macro_f1"] for genre in by_genre.values()])}},
        "complex": {kind: _correlation(native, complex_rows(kind, ("test",))) for kind in ("single", "multi")},
    }


def main() -> None:
    results = {name: _figures(SYSTEMS[name]) for name in tqdm(SYSTEMS, unit="backend")}
    write_metrics("transformer", results)
    for name, result in results.items():
        print(
            f"{name:<12} SemEval-2016 G {result['semeval']['g']:.4f}  "
            f"CWI 2018 macro-F1 {result['cwi2018']['mean']['macro_f1']:.4f}  "
            f"CompLex Pearson {result['complex']['single']['pearson']:.4f}"
        )


if __name__ == "__main__":
    run(main)
