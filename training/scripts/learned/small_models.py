"""Fits what ships beside the table: thresholds, the phrase networks and the language-neutral word networks."""

import json
import warnings
from collections.abc import Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from spacy_cwi.backends.learned.backend import READERS
from spacy_cwi.backends.learned.features import phrase_features, word_features
from spacy_cwi.backends.learned.network import SMALL_MODELS, Network
from spacy_cwi.corpora.rows import Row
from spacy_cwi.table import COLUMNS, LEVELS, Usage, english_table
from spacy_cwi.tuning import best_threshold
from spacy_cwi.words import words_in

from .build_table import HELD_OUT, folds_of, labelled_rows, target
from .features import load_features
from .ratings import all_ratings, cwi2018_rows, table_row
from .teacher import soft_labels

OTHER_LANGUAGES = {"de": "German", "es": "Spanish"}
# CompLex's scale has "easy" at 0.25 and "neutral" at 0.5. From here up, a word is clearly nearer to neutral.
NATIVE_THRESHOLD = 0.4
_NETWORKS_AVERAGED = 4
_RESAMPLES = 200


def fit_network(features: np.ndarray, shares: np.ndarray, penalty: float, hidden: int = 6) -> Network:
    """Several small networks side by side, their logits averaged, with the scaling folded in."""
    mean, scale = features.mean(axis=0), np.maximum(features.std(axis=0), 0.1)
    rows, labels, weights = soft_labels((features - mean) / scale, shares, np.ones(len(shares)))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        members = [
            MLPClassifier((hidden,), "tanh", solver="lbfgs", alpha=penalty, max_iter=300, random_state=seed).fit(
                rows, labels, sample_weight=weights
            )
            for seed in range(_NETWORKS_AVERAGED)
        ]
    hidden_weights = np.hstack([member.coefs_[0] for member in members]) / scale[:, None]
    return Network(
        hidden_weights,
        np.concatenate([member.intercepts_[0] for member in members]) - mean @ hidden_weights,
        np.concatenate([member.coefs_[1][:, 0] for member in members]) / len(members),
        np.mean([member.intercepts_[1][0] for member in members]),
    )


def steady_threshold(gold: np.ndarray, scores: np.ndarray, measure: str) -> float:
    """The mean of the best threshold over resamples, since the measure is flat and jagged near its top."""
    samples = np.random.default_rng(0).integers(len(gold), size=(_RESAMPLES, len(gold)))
    return round(float(np.mean([best_threshold(gold[sample], scores[sample], measure) for sample in samples])), 4)


class Targets:
    """Labelled words and phrases, with a score for each of their words."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.words: list[list[str]] = []
        self.scores: list[list[float]] = []
        self.gold: list[float] = []

    def add(self, row: Row, gold: float, score_of: dict[str, float]) -> None:
        scored = [
            (chunk, max(map(score_of.get, words)))
            for chunk in row.text.split()
            if (words := words_in(chunk, self.lang))
        ]
        if scored:
            self.words.append([chunk for chunk, _ in scored])
            self.scores.append([score for _, score in scored])
            self.gold.append(gold)

    def phrases(self) -> tuple[np.ndarray, np.ndarray]:
        chosen = [index for index, words in enumerate(self.words) if len(words) > 1]
        features = [phrase_features(self.words[index], self.scores[index], self.lang) for index in chosen]
        return np.array(features), np.array(self.gold)[chosen]

    def singles(self) -> tuple[np.ndarray, np.ndarray]:
        pairs = [(gold, scores[0]) for gold, scores in zip(self.gold, self.scores, strict=True) if len(scores) == 1]
        return tuple(np.array(pairs).T)


def held_out_targets(audience: str, fallback: Network) -> Targets:
    """English targets scored by teachers that never saw them, as new text will be."""
    rows, by_fold = labelled_rows(audience), np.load(HELD_OUT)[audience]
    targets = Targets("en")
    for row, fold in zip(rows, folds_of(rows, audience), strict=True):
        score_of = {
            word: by_fold[fold, table_row(word)]
            if table_row(word) >= 0
            else float(fallback(word_features([word], "en", lambda _: 0.0))[0])
            for word in words_in(row.text, "en")
        }
        targets.add(row, target(row, audience), score_of)
    return targets


def distilled(audience: str) -> Network:
    """Learns the English table from features that any language has."""
    features, table = load_features(), english_table()
    is_word = features.usage == Usage.WORD
    bands = np.minimum(features.column("zipf"), 5).astype(int)
    random = np.random.default_rng(0)
    rows = np.concatenate(
        [random.choice(np.flatnonzero(is_word & (bands == band)), 1500) for band in (0, 1, 2, 3, 4, 5)]
    )
    seen = word_features([word.decode() for word in table.words[rows]], "en")
    # Each is in the English table, which says nothing about words of other languages.
    seen[:, 6:] = 0
    network = fit_network(seen, table.scores(rows, audience), 1.0, hidden=3)
    network.hidden_weights[6:] = 0
    return network


def single_words(rows: Sequence[Row], lang: str) -> tuple[np.ndarray, np.ndarray]:
    chosen = [(words[0], row.is_complex) for row in rows if len(words := words_in(row.text, lang)) == 1]
    return word_features([word for word, _ in chosen], lang), np.array([label for _, label in chosen], float)


def other_language_targets(rows: Sequence[Row], lang: str, network: Network) -> Targets:
    words = sorted({word for row in rows for word in words_in(row.text, lang)})
    score_of = dict(zip(words, network(word_features(words, lang)).tolist(), strict=True))
    targets = Targets(lang)
    for row in rows:
        targets.add(row, float(row.is_complex), score_of)
    return targets


def _joined(pairs: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    return tuple(np.concatenate(part) for part in zip(*pairs, strict=True))


def _threshold_with_phrases(targets: list[Targets], combine: Network) -> float:
    phrases, gold = _joined([of_language.phrases() for of_language in targets])
    pairs = [of_language.singles() for of_language in targets] + [(gold, combine(phrases))]
    return steady_threshold(*_joined(pairs), "macro_f1")


def typical_scores() -> dict[str, list[float]]:
    ratings, table = all_ratings()["level"], english_table()
    of_level = [ratings.rows[ratings.means.astype(int) == level] for level in range(len(LEVELS))]
    typical = {column: [float(np.median(table.scores(rows, column))) for rows in of_level] for column in COLUMNS}
    # An idiom at C2 is hard for a learner, but it is not jargon to a native reader.
    typical["native"][-1] = typical["native"][-2]
    return typical


def main() -> None:
    abroad = {lang: cwi2018_rows((name,)) for lang, name in OTHER_LANGUAGES.items()}
    networks = {
        "word_learner": distilled("learner"),
        "word_native": distilled("native"),
        "word_plain": fit_network(*_joined([single_words(rows, lang) for lang, rows in abroad.items()]), 10.0),
    }
    english = {audience: held_out_targets(audience, networks[f"word_{audience}"]) for audience in READERS}
    others = [other_language_targets(rows, lang, networks["word_plain"]) for lang, rows in abroad.items()]
    networks["phrase_plain"] = fit_network(*english["plain"].phrases(), 30.0)
    networks["phrase_native"] = fit_network(*english["native"].phrases(), 2.0)
    networks["phrase_plain_other"] = fit_network(*_joined([targets.phrases() for targets in others]), 10.0)
    for_g = steady_threshold(*english["learner"].singles(), "g")
    thresholds = {
        "learner": for_g,
        "learner_for_f": steady_threshold(*english["learner"].singles(), "f"),
        "learner_other": for_g,
        "plain": _threshold_with_phrases([english["plain"]], networks["phrase_plain"]),
        "plain_other": _threshold_with_phrases(others, networks["phrase_plain_other"]),
        "native": NATIVE_THRESHOLD,
        "native_other": NATIVE_THRESHOLD,
    }
    weights = {name: [np.round(array, 6).tolist() for array in network] for name, network in networks.items()}
    models = {"thresholds": thresholds, "typical_scores": typical_scores(), "networks": weights}
    SMALL_MODELS.write_text(json.dumps(models) + "\n", "utf-8")
    print(thresholds)


if __name__ == "__main__":
    main()
