"""Chooses the config's weights, bias and thresholds on labels that neither the encoder nor the word scores saw."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from scipy.optimize import brentq
from spacy.training import Example
from tqdm import tqdm

from spacy_cwi.backends.audiences import PANELS
from spacy_cwi.backends.learned import LearnedBackend
from spacy_cwi.backends.odds import logit, sigmoid
from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import auc, binary_measures, pearson
from spacy_cwi.lang.table import NAME_COLUMNS, english_table

from ..learned.build_table import HELD_OUT, folds_of, labelled_rows, target
from ..learned.ratings import table_row
from ..learned.small_models import steady_threshold
from ..paths import MODELS
from ..scoring import blank_pipeline, score_rows
from ..step import run, write_metrics
from .convert import audience_docs
from .pipelines import configured, overrides

_WEIGHTS = (0.0, 0.3, 0.4, 0.5, 0.6, 1.0)


class HeldOutWords(LearnedBackend):
    """The shipped table was fitted to every fold, so its scores would look better than they are."""

    def __init__(self, audience: str, fold: int) -> None:
        super().__init__()
        self.prepare("en", audience)
        self._held_out = np.load(HELD_OUT)[audience][fold]

    def score_words(self, words: Sequence[str]) -> np.ndarray:
        return self._replace(super().score_words(words), words, 0)

    def score_names(self, words: Sequence[str]) -> np.ndarray:
        first_row = len(english_table().words) * (self.audience in NAME_COLUMNS)
        return self._replace(super().score_names(words), words, first_row)

    def _replace(self, shipped: np.ndarray, words: Sequence[str], first_row: int) -> np.ndarray:
        rows = np.array([table_row(word) for word in words])
        return np.where(rows >= 0, self._held_out[first_row + rows].clip(0.001, 0.999), shipped)


def _split(audience: str, fold: int) -> tuple[list[Row], list[Row]]:
    """The rows outside the fold, and those in it."""
    rows, parts = labelled_rows(audience), ([], [])
    for row, own in zip(rows, folds_of(rows, audience).tolist(), strict=True):
        parts[own == fold].append(row)
    return parts


def _train_without(fold: int, path: Path) -> None:
    nlp, blank = configured(), spacy.blank("en")
    docs = [doc for audience in PANELS for doc in audience_docs(_split(audience, fold)[0], audience, blank)]
    nlp.get_pipe("complex_words").initialize(lambda: [Example(doc, doc) for doc in docs])
    path.parent.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(path)


def _held_out_scores(rows_by_fold: dict[Path, list[Row]], audience: str, weight: float, bias: float) -> np.ndarray:
    backend, scores = "components.complex_words.backend", []
    settings = overrides(audience) | {f"{backend}.weights.{audience}": weight, f"{backend}.biases.{audience}": bias}
    for fold, (path, rows) in enumerate(rows_by_fold.items()):
        nlp = configured(path, settings)
        nlp.get_pipe("complex_words").backend.words = HeldOutWords(audience, fold)
        scores.append(score_rows(nlp, rows))
    return np.concatenate(scores)


def _bias(rows_by_fold: dict[Path, list[Row]]) -> float:
    """Brings the encoder's mean `plain` score up to the share of words marked. Its softened labels lie lower."""
    words = {path: [row for row in rows if row.text.isalpha()] for path, rows in rows_by_fold.items()}
    marked = np.mean([row.is_complex for rows in words.values() for row in rows])
    logits = logit(_held_out_scores(words, "plain", 1.0, 0.0))
    return round(brentq(lambda bias: sigmoid(logits + bias).mean() - marked, -5, 5), 2)


def _measures(audience: str, gold: np.ndarray, scores: np.ndarray, of_words: np.ndarray) -> dict[str, float]:
    """The measure that chooses the weight, and the threshold. G and macro-F1 are too jagged to choose by."""
    if audience == "plain":
        threshold = steady_threshold(gold, scores, "macro_f1")
        macro_f1 = binary_measures(gold, scores >= threshold)["macro_f1"]
        return {"fit": auc(gold, scores), "threshold": threshold, "macro_f1": macro_f1}
    words_threshold = blank_pipeline(audience=audience).get_pipe("complex_words").threshold
    if audience == "native":
        return {"fit": pearson(gold, scores), "threshold": words_threshold}
    # These folds hold too few labels to tune on, so flag as many words as the threshold tuned on all five does.
    threshold = round(float(np.quantile(scores, np.mean(of_words < words_threshold))), 4)
    return {"fit": auc(gold, scores), "threshold": threshold, "g": binary_measures(gold, scores >= threshold)["g"]}


def _try_weights(audience: str, paths: Sequence[Path]) -> list[dict[str, float]]:
    rows_by_fold = {
        # CompLex rates its two-word terms as a task apart.
        path: [row for row in _split(audience, fold)[1] if audience != "native" or " " not in row.text]
        for fold, path in enumerate(paths)
    }
    gold = np.array([target(row, audience) for rows in rows_by_fold.values() for row in rows])
    bias = _bias(rows_by_fold) if audience == "plain" else 0.0
    scores = {weight: _held_out_scores(rows_by_fold, audience, weight, bias) for weight in tqdm(_WEIGHTS, audience)}
    return [
        {"weight": weight, "bias": bias, **_measures(audience, gold, scores[weight], scores[0])} for weight in _WEIGHTS
    ]


def main(folds: int, reuse: bool = False) -> None:
    """Fine-tunes once for each of the first FOLDS of five folds. With --reuse, only where no encoder is saved."""
    if not HELD_OUT.is_file():
        raise OSError(f"{HELD_OUT} is missing. Run: spacy project run learned training")
    paths = [MODELS / "transformer_folds" / str(fold) for fold in range(folds)]
    for fold, path in enumerate(paths):
        if not (reuse and path.is_dir()):
            _train_without(fold, path)
    results: dict[str, Any] = {"folds": folds}
    for audience in PANELS:
        tried = _try_weights(audience, paths)
        best = max(tried, key=lambda measures: measures["fit"])
        results[audience] = {"tried": tried, "best": best}
        print(f"{audience}: weight {best['weight']}, bias {best['bias']}, threshold {best['threshold']}")
    write_metrics("transformer_tuning", results)


if __name__ == "__main__":
    run(main)
