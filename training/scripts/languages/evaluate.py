"""Measures the default backend outside English. CWI 2018 is measured with the English sets."""

from collections.abc import Callable

import numpy as np
import wordfreq
from scipy.stats import spearmanr

from spacy_cwi.backends.learned.abroad import learner_features
from spacy_cwi.lang import get_lang

from ..scoring import blank_pipeline
from ..step import write_metrics
from .datasets import lexcomspal2, text_complexity_de
from .models import fit_learner
from .ratings import languages, ratings

_HARDEST_WORDS = 3


def spanish_words() -> dict[str, float]:
    """Each fold is scored by weights fitted on the others, without the words that it holds."""
    words, values, folds = lexcomspal2()
    folded, scores = np.array(list(map(get_lang("es").longest_word, words))), np.zeros(len(words))
    for fold in np.unique(folds):
        is_held = folds == fold
        is_fitted = ~np.isin(folded, folded[is_held])
        weights = fit_learner(folded[is_fitted].tolist(), values[is_fitted])
        scores[is_held] = learner_features(folded[is_held].tolist(), "es") @ weights
    rarity = [-wordfreq.zipf_frequency(word, "es") for word in words]
    return {"words": len(words), "learned": spearmanr(values, scores)[0], "wordfreq": spearmanr(values, rarity)[0]}


def german_sentences() -> dict[str, dict[str, float]]:
    sentences, values = text_complexity_de()
    words = [[token for token in doc if token.is_alpha] for doc in blank_pipeline("de").pipe(sentences)]
    systems = {
        "learned": [[token._.complexity for token in own] for own in words],
        "wordfreq": [[8 - wordfreq.zipf_frequency(token.text, "de") for token in own] for own in words],
    }
    ways: dict[str, Callable[[list[float]], float]] = {
        "mean": np.mean,
        "hardest": lambda scores: np.mean(sorted(scores)[-_HARDEST_WORDS:]),
    }
    return {
        way: {name: spearmanr(values, list(map(combine, scores)))[0] for name, scores in systems.items()}
        for way, combine in ways.items()
    }


def main() -> None:
    with_levels = [lang for lang in languages() if get_lang(lang).has_levels]
    rated = {lang: sum(rating.level > 0 for rating in ratings(lang).values()) for lang in with_levels}
    write_metrics("languages", {"rated": rated, "spanish": spanish_words(), "german": german_sentences()})


if __name__ == "__main__":
    main()
