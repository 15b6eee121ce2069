"""Groups a language's word forms by lemma, and sums how often each family is used."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

import regex
import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from spacy_cwi.lang.frequencies import wordfreq_language
from spacy_cwi.lang.lemmas import lemmatizer_code, plain_spelling

from ..scale import MOST_WORDS

_WORD = regex.compile(r"[\p{L}\p{M}]+")


class Families(NamedTuple):
    """Every word is in its plain spelling."""

    #: For each form that the lemmatizer lists.
    lemma_of: dict[str, str]
    #: For each form that wordfreq has.
    shares: dict[str, float]
    #: For each lemma. A form that the lemmatizer lacks is its own lemma.
    family_shares: Counter[str]
    #: How the lemmatizer spells each lemma, with any capital.
    spellings: dict[str, str]


def families(lang: str) -> Families:
    shares: Counter[str] = Counter()
    for word, share in islice(wordfreq.get_frequency_dict(wordfreq_language(lang)).items(), MOST_WORDS):
        shares[plain_spelling(word)] += share
    lemma_of: dict[str, str] = {}
    spellings: dict[str, str] = {}
    code = lemmatizer_code(lang)
    for form, written in DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code).items() if code else ():
        if _WORD.fullmatch(form) and _WORD.fullmatch(written):
            key, lemma = plain_spelling(form), plain_spelling(written)
            # German "Weine" and "weine" have different lemmas. The commoner one speaks for both.
            if key not in lemma_of or shares[lemma] > shares[lemma_of[key]]:
                lemma_of[key] = lemma
            if lemma not in spellings or written.islower():
                spellings[lemma] = written
    family_shares: Counter[str] = Counter()
    for word, share in shares.items():
        family_shares[lemma_of.get(word, word)] += share
    return Families(lemma_of, dict(shares), family_shares, spellings)
