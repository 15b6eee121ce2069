"""Fits the scores for languages with levels, and a threshold for every language."""

import json
from collections.abc import Sequence

import numpy as np
import wordfreq
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from spacy_cwi.backends.audiences import PANELS
from spacy_cwi.backends.learned import LearnedBackend
from spacy_cwi.backends.learned.abroad import MODELS_ABROAD, learner_features, models_abroad, plain_features
from spacy_cwi.backends.learned.backend import shipped_scores
from spacy_cwi.backends.learned.network import Network
from spacy_cwi.corpora.rows import Row
from spacy_cwi.lang import get_lang
from spacy_cwi.lang.detection import COMMONEST_WORDS
from spacy_cwi.lang.frequencies import wordfreq_language
from spacy_cwi.lang.table import Usage

from ..learned.ratings import cwi2018_rows
from ..learned.small_models import (
    OTHER_LANGUAGES,
    combined,
    fit_network,
    joined,
    phrases_in,
    single_words,
    steady_threshold,
)
from ..learned.targets import scored_by
from ..learned.teacher import soft_labels
from .datasets import lexcomspal2
from .ratings import everyday_words, languages, ratings

# The commonest words are all scored, and of the others one in so many.
_ALL_SCORED, _ONE_IN = 3_000, 25
_EVERYDAY_WORDS_SPARED = 0.98
_COMMONEST = 80


def fit_learner(words: Sequence[str], values: np.ndarray) -> np.ndarray:
    features = learner_features(list(map(get_lang("es").longest_word, words)), "es")
    rows, labels, weights = soft_labels(features, values, np.ones(len(values)))
    return LogisticRegression(C=100, fit_intercept=False).fit(rows, labels, sample_weight=weights).coef_[0]


def fit_plain(rows: dict[str, list[Row]]) -> tuple[dict[str, Network], float]:
    """The networks for words and for phrases, and their threshold."""
    for_words = fit_network(*joined([single_words(own, lang, plain_features) for lang, own in rows.items()]), 10.0)
    gold = {lang: np.array([row.is_complex for row in own], float) for lang, own in rows.items()}
    targets = {
        lang: scored_by(lambda words, as_names, lang=lang: for_words(plain_features(words, lang, as_names)), own, lang)
        for lang, own in rows.items()
    }
    for_phrases = fit_network(*joined([phrases_in(targets[lang], gold[lang], lang) for lang in rows]), 10.0)
    scored = joined([(gold[lang], combined(targets[lang], lang, for_phrases)) for lang in rows])
    return {"word_plain": for_words, "phrase_plain": for_phrases}, steady_threshold(*scored, "macro_f1")


def running_text(lang: str) -> tuple[list[str], np.ndarray]:
    """A sample of the language's words, each with the share of running text that it stands for. Names are left out."""
    shares = wordfreq.get_frequency_dict(wordfreq_language(lang))
    ranked = [word for word in shares if get_lang(lang).split_words(word) == [word]]
    words = ranked[:_ALL_SCORED] + ranked[_ALL_SCORED::_ONE_IN]
    weights = np.array([shares[word] * (1 if rank < _ALL_SCORED else _ONE_IN) for rank, word in enumerate(words)])
    weights *= get_lang(lang).grades_and_usage(words)[1] < Usage.NAME
    return words, weights / weights.sum()


def english_rates() -> dict[str, float]:
    (words, weights), backend, rates = running_text("en"), LearnedBackend(), {}
    for audience in PANELS:
        backend.prepare("en", audience)
        rates[audience] = weights @ (backend.score_words(words) >= backend.threshold)
    return rates


def thresholds_of(lang: str, rates: dict[str, float]) -> dict[str, float]:
    """Each flags as much of running text as the audience does in English, or less where that spares everyday words."""
    (words, weights), thresholds = running_text(lang), {}
    if get_lang(lang).has_levels:
        everyday = [word for word, rating in ratings(lang).items() if rating.level in (1, 2)]
    else:
        everyday = everyday_words(lang)
    for audience, rate in rates.items():
        scores = shipped_scores(words, lang, audience)
        order = scores.argsort()
        by_rate = scores[order][weights[order].cumsum().searchsorted(1 - rate)]
        spares_everyday = np.quantile(shipped_scores(everyday, lang, audience), _EVERYDAY_WORDS_SPARED) + 1e-3
        thresholds[audience] = round(float(max(by_rate, spares_everyday * (audience == "learner"))), 4)
    return thresholds


def _write(models: dict[str, object]) -> None:
    MODELS_ABROAD.write_text(json.dumps(models) + "\n", "utf-8")
    models_abroad.cache_clear()


def main() -> None:
    spanish = lexcomspal2()
    networks, for_plain = fit_plain({lang: cwi2018_rows((name,)) for lang, name in OTHER_LANGUAGES.items()})
    models = {
        "learner": fit_learner(spanish.words, spanish.ratings).round(6).tolist(),
        "networks": {name: [np.round(array, 6).tolist() for array in own] for name, own in networks.items()},
    }
    _write(models)
    rates, thresholds = english_rates(), {}
    for lang in tqdm(languages(), unit="language"):
        labelled = {"plain": for_plain} if get_lang(lang).has_levels else {}
        thresholds[wordfreq_language(lang)] = thresholds_of(lang, rates) | labelled
    _write(models | {"thresholds": thresholds})
    commonest = {
        lang: [word for word in wordfreq.top_n_list(wordfreq_language(lang), _COMMONEST) if not word.isdecimal()]
        for lang in ("en", *languages())
    }
    COMMONEST_WORDS.write_text(json.dumps(commonest, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
