"""The exported pipeline on the test sets, through the public API."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import spacy
from spacy.language import Language

from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import pearson

from ..bootstrap import interval
from ..datasets import semeval_test
from ..learned.ratings import GENRES, complex_rows, cwi2018_rows
from ..scoring import evaluate, score_rows
from ..step import run, write_metrics
from .pipelines import MODEL, overrides


def _pipeline_for(audience: str) -> Language:
    return spacy.load(MODEL, config=overrides(audience))


def _correlation(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    values, scores = np.array([row.value for row in rows]), score_rows(nlp, rows)
    bounds = interval(rows, lambda drawn: pearson(values[drawn], scores[drawn]))
    return {"pearson": pearson(values, scores), "intervals": {"pearson": bounds}}


def _figures() -> dict[str, Any]:
    plain, native = _pipeline_for("plain"), _pipeline_for("native")
    by_genre = {genre: evaluate(plain, cwi2018_rows((genre,), ("Test",))) for genre in GENRES}
    return {
        "semeval": evaluate(_pipeline_for("learner"), semeval_test()),
        "cwi2018": by_genre | {"mean": {"macro_f1": np.mean([genre["macro_f1"] for genre in by_genre.values()])}},
        "complex": {kind: _correlation(native, complex_rows(kind, ("test",))) for kind in ("single", "multi")},
    }


def main() -> None:
    result = _figures()
    write_metrics("transformer", result)
    print(
        f"SemEval-2016 G {result['semeval']['g']:.4f}  "
        f"CWI 2018 macro-F1 {result['cwi2018']['mean']['macro_f1']:.4f}  "
        f"CompLex Pearson {result['complex']['single']['pearson']:.4f}"
    )


if __name__ == "__main__":
    run(main)
