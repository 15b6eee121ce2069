"""Scores every form and writes the shipped table. Also keeps held-out scores for the next step."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from spacy_cwi.backends.learned.network import in_steps
from spacy_cwi.backends.odds import logit, sigmoid
from spacy_cwi.corpora.rows import Row
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.table import ENGLISH_TABLE, LONGEST_ENTRY_BYTES, NAME_COLUMNS, STEPS

from ..datasets import semeval_train
from ..paths import CORPUS
from .features import load_features
from .ratings import complex_rows, cwi2018_rows, ratings_of, table_row
from .targets import are_names
from .teacher import FIT, Predict, levels, soft_labels

HELD_OUT = CORPUS / "learned" / "held_out.npz"
FOLDS = 5
_BEND = logit(np.array(0.15))
_SENTENCES_IN_A_BLOCK = 10


def labelled_rows(audience: str) -> list[Row]:
    if audience == "native":
        return complex_rows("single") + complex_rows("multi")
    return semeval_train() if audience == "learner" else cwi2018_rows()


def target(row: Row, audience: str) -> float:
    return float(row.is_complex) if audience == "plain" or row.value is None else row.value


def folds_of(rows: list[Row], audience: str) -> np.ndarray:
    """Runs of sentences, as an article repeats its words. CompLex is split by word, as its test set is."""
    keys = [row.text.lower() if audience == "native" else row.sentence for row in rows]
    order = {key: index for index, key in enumerate(dict.fromkeys(keys))}
    return np.array([order[key] for key in keys]) // _SENTENCES_IN_A_BLOCK % FOLDS


def calibration(scores: np.ndarray, shares: np.ndarray) -> Predict:
    """Platt scaling on held-out scores, with a second slope for the top, which the teacher stretches."""

    def terms(raw: np.ndarray) -> np.ndarray:
        return np.stack([logit(raw), np.logaddexp(0, 2 * (logit(raw) - _BEND)) / 2], axis=-1)

    model = LogisticRegression(C=100).fit(*soft_labels(terms(scores), shares, np.ones(len(shares))))
    slope, extra = model.coef_[0]
    # The order of the hardest words must survive.
    return lambda raw: sigmoid(terms(raw) @ [slope, max(extra, -0.5 * slope)] + model.intercept_[0])


def scores_for(audience: str) -> tuple[np.ndarray, np.ndarray]:
    """The score of each of the teacher's rows, and for each fold those of the labelled words if it is left out."""
    rows, fit, forms = labelled_rows(audience), FIT[audience], len(load_features().words)
    folds, shares = folds_of(rows, audience), np.array([target(row, audience) for row in rows])
    keys = np.array([table_row(row.text) for row in rows])
    words = np.setdiff1d([table_row(word) for row in rows for word in ENGLISH.words_in(row.text)], [-1])
    size, used = forms, words
    if audience in NAME_COLUMNS:
        keys[(keys >= 0) & are_names(rows, "en")] += forms
        size, used = 2 * forms, np.append(words, words + forms)
    scores, held_out = fit(ratings_of(keys, shares))(np.arange(size)), np.zeros((FOLDS, size))
    for fold in range(FOLDS):
        held_out[fold, used] = fit(ratings_of(keys[folds != fold], shares[folds != fold]))(used)
    if audience == "native":
        return scores, held_out
    calibrate = calibration(held_out[folds, keys][keys >= 0], shares[keys >= 0])
    return calibrate(scores), calibrate(held_out)


def main() -> None:
    features = load_features()
    columns, held_out = {"level": in_steps(levels())}, {}
    for audience in tqdm(FIT, "Fitting audiences"):
        scores, held_out[audience] = scores_for(audience)
        columns[audience], as_names = np.split(in_steps(scores), [len(features.words)])
        if audience in NAME_COLUMNS:
            # Two digits are enough for a score that is off by default, and they halve its size.
            columns[NAME_COLUMNS[audience]] = np.clip(np.round(as_names / 24) * 24, 1, STEPS - 1)
    steps = {name: column.astype(np.uint16) for name, column in columns.items()}
    # Uncompressed, as inflating it would slow every start.
    np.savez(ENGLISH_TABLE, words=features.words.astype(f"S{LONGEST_ENTRY_BYTES}"), usage=features.usage, **steps)
    np.savez_compressed(HELD_OUT, **held_out)


if __name__ == "__main__":
    main()
