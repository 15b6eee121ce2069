"""Writes each language's table of word families."""

import numpy as np
from sklearn.linear_model import LinearRegression
from tqdm import tqdm

from spacy_cwi.lang import get_lang
from spacy_cwi.lang.families import level_features
from spacy_cwi.lang.family_table import GAIN_STEPS, Listed, table_path, write_table
from spacy_cwi.lang.frequencies import zipf, zipf_lookup
from spacy_cwi.lang.lemmas import lemmatizer
from spacy_cwi.lang.table import LONGEST_ENTRY_BYTES, Usage

from .families import Families, families
from .ratings import Rating, everyday_words, languages, ratings

# Rarer families are hard whatever their forms add up to.
_LEAST_ZIPF = 3.0
# A beginner's word counts as this common, however seldom it is written.
_EVERYDAY_ZIPF = 5.2


def gain(lang: str, lemma: str, family_zipf: float) -> float:
    return max(family_zipf - zipf_lookup(lang)(lemma), 0)


def with_levels(lang: str, known: Families) -> tuple[dict[str, Listed], np.ndarray]:
    """Every form that is in use and every form of a rated lemma, so that the package need not load the lemmatizer."""
    rated = ratings(lang)
    lemma_of = {word: word for word in rated} | {
        form: lemma for form, lemma in known.lemma_of.items() if form in known.shares or lemma in rated
    }
    lemma_of = {
        form: lemma for form, lemma in lemma_of.items() if max(map(_bytes, (form, lemma))) <= LONGEST_ENTRY_BYTES
    }
    listed = {}
    for word, lemma in ({lemma: lemma for lemma in lemma_of.values()} | lemma_of).items():
        is_capitalised = not (get_lang(lang).capitalises_nouns or known.spellings.get(word, word).islower())
        unrated = Rating(
            0, 0, (Usage.NAME if is_capitalised else Usage.WORD) if word in known.spellings else Usage.UNKNOWN
        )
        listed[word] = Listed(lemma, gain(lang, word, zipf(known.family_shares[word])), *rated.get(word, unrated))
    levels = {word: rating.level for word, rating in rated.items() if rating.level and word in known.family_shares}
    features = [level_features(word, zipf(known.family_shares[word])) for word in levels]
    return listed, LinearRegression(fit_intercept=False).fit(features, list(levels.values())).coef_


def without_levels(lang: str, known: Families) -> dict[str, Listed]:
    """Only the lemmas whose family is commoner than they are."""
    zipfs = {lemma: zipf(known.family_shares[lemma]) for lemma in known.spellings}
    for word in everyday_words(lang):
        for lemma in filter(None, (get_lang(lang).plain_spelling(word), lemmatizer(lang)(word))):
            zipfs[lemma] = max(zipfs.get(lemma, 0), _EVERYDAY_ZIPF)
    gains = {lemma: gain(lang, lemma, own) for lemma, own in zipfs.items() if own >= _LEAST_ZIPF}
    return {lemma: Listed(lemma, own, 0, 0, Usage.WORD) for lemma, own in gains.items() if own * GAIN_STEPS >= 1}


def _bytes(word: str) -> int:
    return len(word.encode())


def main() -> None:
    for lang in tqdm(languages(), unit="language"):
        known = families(lang)
        if get_lang(lang).has_levels:
            write_table(table_path(lang), *with_levels(lang, known))
        else:
            write_table(table_path(lang), without_levels(lang, known))


if __name__ == "__main__":
    main()
