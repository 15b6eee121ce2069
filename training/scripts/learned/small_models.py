"""Fits what ships beside the table: thresholds, the phrase networks and the language-neutral word networks."""

import json
import warnings
from collections.abc import Callable, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from spacy_cwi.backends.audiences import PANELS
from spacy_cwi.backends.learned.features import phrase_features, word_features
from spacy_cwi.backends.learned.network import SMALL_MODELS, Network
from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import auc, binary_measures, pearson
from spacy_cwi.evaluation.tuning import best_threshold
from spacy_cwi.lang import get_lang
from spacy_cwi.lang.table import LEVELS, NAME_COLUMNS, Usage, english_table

from .build_table import HELD_OUT, folds_of, labelled_rows, target
from .features import load_features
from .ratings import GENRES, all_ratings, cwi2018_rows, table_row
from .targets import Scored, are_names, scored_by
from .teacher import soft_labels

OTHER_LANGUAGES = {"de": "German", "es": "Spanish"}
# CompLex's scale has "easy" at 0.25 and "neutral" at 0.5. From here up, a word is clearly nearer to neutral.
NATIVE_THRESHOLD = 0.4
# Idioms and senses have a learner's level. The plain-language panel marked only the hardest, and natives know most.
_IDIOM_LEVELS_EASIER = {"learner": 0, "level": 0, "plain": 3, "native": 2}
_PHRASE_PENALTIES = {"plain": 30.0, "native": 2.0}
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


def held_out_targets(audience: str, idioms: Sequence[float], outside: Network) -> tuple[list[Scored], np.ndarray]:
    """English targets scored by teachers that never saw them, as new text will be, and their gold values."""
    rows, by_fold = labelled_rows(audience), np.load(HELD_OUT)[audience]
    folds, forms = folds_of(rows, audience), len(english_table().words)
    targets, gold = [], []
    for fold, held_out in enumerate(by_fold):

        def score(words: Sequence[str], as_names: bool, held_out: np.ndarray = held_out) -> np.ndarray:
            keys = np.array([table_row(word) for word in words])
            in_table = held_out[keys + forms * (as_names and audience in NAME_COLUMNS)].clip(0.001, 0.999)
            return np.where(keys >= 0, in_table, outside(word_features(words, "en", as_names, unseen=True)))

        chosen = [row for row, own in zip(rows, folds, strict=True) if own == fold]
        targets += scored_by(score, chosen, "en", idioms)
        gold += [target(row, audience) for row in chosen]
    return targets, np.array(gold)


def phrases_in(targets: Sequence[Scored], gold: np.ndarray, lang: str) -> tuple[np.ndarray, np.ndarray]:
    features = [phrase_features(*scored, lang) for scored in targets if scored.is_phrase]
    return np.array(features), gold[[scored.is_phrase for scored in targets]]


def combined(targets: Sequence[Scored], lang: str, combine: Network | None) -> np.ndarray:
    return np.array(
        [
            combine(phrase_features(*scored, lang)) if combine and scored.is_phrase else max(scored.scores, default=0)
            for scored in targets
        ]
    )


def distilled(audience: str) -> Network:
    """Learns the English table from features that any language has."""
    features, table = load_features(), english_table()
    is_word = features.usage == Usage.WORD
    bands = np.minimum(features.column("zipf"), 5).astype(int)
    random = np.random.default_rng(0)
    rows = np.concatenate(
        [random.choice(np.flatnonzero(is_word & (bands == band)), 1500) for band in (0, 1, 2, 3, 4, 5)]
    )
    seen = word_features([word.decode() for word in table.words[rows]], "en", False)
    # Each is in the English table, which says nothing about words of other languages.
    seen[:, 6:] = 0
    network = fit_network(seen, table.scores(rows, audience), 1.0, hidden=3)
    network.hidden_weights[6:] = 0
    return network


def single_words(rows: Sequence[Row], lang: str, describe: Callable[..., np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    rows = [row for row in rows if len(get_lang(lang).words_in(row.text)) == 1]
    features = describe([get_lang(lang).words_in(row.text)[0] for row in rows], lang, are_names(rows, lang))
    return features, np.array([row.is_complex for row in rows], float)


def joined(pairs: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    return tuple(np.concatenate(part) for part in zip(*pairs, strict=True))


def idiom_scores() -> dict[str, list[float]]:
    """For each level, the median score of the listed words of that level, or of an easier one."""
    ratings, table = all_ratings()["level"], english_table()
    of_level = [ratings.rows[ratings.means.astype(int) == level] for level in range(len(LEVELS))]
    return {
        column: [
            float(np.median(table.scores(of_level[max(level - easier, 0)], column))) for level in range(len(LEVELS))
        ]
        for column, easier in _IDIOM_LEVELS_EASIER.items()
    }


def outside_the_table() -> Network:
    """For `plain`. It learns from German and Spanish, where no word is in the table."""
    abroad = [single_words(cwi2018_rows((name,)), lang, word_features) for lang, name in OTHER_LANGUAGES.items()]
    return fit_network(*joined(abroad), 10.0)


def _equal_genres(gold: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Repeats the rows of the smaller genres, so that the threshold does not suit news alone."""
    sizes = [len(cwi2018_rows((genre,))) for genre in GENRES]
    repeats = np.repeat([round(2 * max(sizes) / size) for size in sizes], sizes)
    repeats = repeats[np.argsort(folds_of(labelled_rows("plain"), "plain"), kind="stable")]
    return gold.repeat(repeats), scores.repeat(repeats)


def main() -> None:
    networks = {"word_plain": outside_the_table()}
    networks |= {f"word_{audience}": distilled(audience) for audience in ("learner", "native")}
    idioms, held_out = idiom_scores(), {}
    for audience in PANELS:
        targets, gold = held_out_targets(audience, idioms[audience], networks[f"word_{audience}"])
        if audience in _PHRASE_PENALTIES:
            networks[f"phrase_{audience}"] = fit_network(*phrases_in(targets, gold, "en"), _PHRASE_PENALTIES[audience])
        held_out[audience] = gold, combined(targets, "en", networks.get(f"phrase_{audience}"))
    plain = _equal_genres(*held_out["plain"])
    thresholds = {
        "learner": steady_threshold(*held_out["learner"], "g"),
        "plain": steady_threshold(*plain, "macro_f1"),
        "native": NATIVE_THRESHOLD,
    }
    weights = {name: [np.round(array, 6).tolist() for array in network] for name, network in networks.items()}
    SMALL_MODELS.write_text(
        json.dumps({"thresholds": thresholds, "idioms": idioms, "networks": weights}) + "\n", "utf-8"
    )
    for audience, (gold, scores) in held_out.items():
        measures = binary_measures(gold, scores >= thresholds[audience])
        print(
            f"{audience}, held out: threshold {thresholds[audience]}, G {measures['g']:.4f}, "
            f"macro-F1 {measures['macro_f1']:.4f}, AUC {auc(gold, scores):.4f}, Pearson {pearson(gold, scores):.4f}"
        )


if __name__ == "__main__":
    main()
