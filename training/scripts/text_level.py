"""Fits the model of a sentence's and a text's level, and measures it."""

import csv
import json
from collections.abc import Sequence

import numpy as np
import spacy
import textstat
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold
from spacy.language import Language

from spacy_cwi.evaluation.metrics import pearson
from spacy_cwi.files import read_text
from spacy_cwi.identify.text_level import TEXT_LEVEL, Figures, TextLevelModel, text_level_model
from spacy_cwi.lang.table import LEVELS
from spacy_cwi.pipeline.attributes import tally

from .paths import ASSETS
from .step import write_metrics

_PENALTY = 30.0
_FOLDS = 5
_FORMULAS = ("flesch_kincaid_grade", "dale_chall_readability_score", "automated_readability_index", "gunning_fog")


def sentences(split: str) -> tuple[list[str], np.ndarray]:
    """With the mean of two teachers' levels."""
    rows = [line.split("\t") for line in read_text(ASSETS / "cefr_sp" / f"CEFR-SP_Wikiauto_{split}.txt").splitlines()]
    return [row[0] for row in rows], np.array([row[1:3] for row in rows], float).mean(axis=1)


def texts() -> tuple[list[str], np.ndarray]:
    with (ASSETS / "cefr_texts" / "train.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["text"] for row in rows], np.array([LEVELS.index(row["label"]) + 1 for row in rows])


def figures_with_levels(nlp: Language, items: Sequence[str], levels: np.ndarray) -> tuple[list[Figures], np.ndarray]:
    """Of those that have a word."""
    found = [tally(doc).figures for doc in nlp.pipe(items)]
    return [figures[0] for figures in found if figures], levels[[bool(figures) for figures in found]]


def ridge(features: np.ndarray, levels: np.ndarray, penalty: float) -> np.ndarray:
    """Weights for the unscaled features, then the bias. None is negative, so harder words never lower a level."""
    scale = np.maximum(features.std(axis=0), 0.05)
    fitted = Ridge(penalty, positive=True).fit(features / scale, levels)
    return np.append(fitted.coef_ / scale, fitted.intercept_)


def with_text_scale(model: TextLevelModel, figures: Sequence[Figures], levels: np.ndarray) -> TextLevelModel:
    """Regression crowds texts into the middle levels, so the knots go halfway to the teachers' share of each."""
    features = np.array([model.text_features(own) for own in figures])
    weights = ridge(features, levels, 1.0)
    shares_below = [np.mean(levels <= level) for level in range(1, len(LEVELS))]
    knots = np.quantile(features @ weights[:-1] + weights[-1], [0.02, *shares_below, 0.98])
    knots[1:-1] = (knots[1:-1] + np.arange(1.5, len(LEVELS))) / 2
    return model._replace(text_weights=weights, knots=knots)


def cross_validated(model: TextLevelModel, figures: Sequence[Figures], levels: np.ndarray) -> dict[str, float]:
    found = np.zeros(len(levels))
    for train, held in KFold(_FOLDS, shuffle=True, random_state=0).split(levels):
        fitted = with_text_scale(model, [figures[index] for index in train], levels[train])
        found[held] = [fitted.level(figures[index]) for index in held]
    errors = np.abs(np.floor(found + 0.5) - levels)
    return {"texts": len(levels), "exact": np.mean(errors == 0), "within_one": np.mean(errors <= 1)}


def on_sentences(nlp: Language, split: str) -> dict[str, float]:
    items, levels = sentences(split)
    found = np.array([doc._.profile.level or 1 for doc in nlp.pipe(items)])
    formulas = [pearson(levels, np.array(list(map(getattr(textstat, name), items)))) for name in _FORMULAS]
    return {"sentences": len(items), "pearson": pearson(levels, found), "textstat": max(formulas)}


def main() -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words")
    figures, levels = figures_with_levels(nlp, *sentences("train"))
    features = np.array([np.average(own.sentences, axis=0, weights=own.words) for own in figures])
    model = TextLevelModel(ridge(features, levels, _PENALTY), np.zeros(0), np.zeros(0))
    whole_texts = figures_with_levels(nlp, *texts())
    fitted = with_text_scale(model, *whole_texts)._asdict()
    TEXT_LEVEL.write_text(json.dumps({name: array.round(6).tolist() for name, array in fitted.items()}) + "\n", "utf-8")
    text_level_model.cache_clear()
    measured = {split: on_sentences(nlp, split) for split in ("dev", "test")}
    write_metrics("text_level", measured | {"texts": cross_validated(model, *whole_texts)})


if __name__ == "__main__":
    main()
