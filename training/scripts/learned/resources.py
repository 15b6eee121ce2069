"""The dictionaries, counts and vectors that describe a word, each loaded once."""

import lzma
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np
import spacy
import wordfreq
from nltk.corpus import wordnet
from spacy.strings import get_string_id

from ..paths import ASSETS
from ..scale import LARGE_VECTORS, MOST_WORDS

UPOS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_RANK_OF_UNSEEN = 1_000_000


class WordNetLemmas(NamedTuple):
    #: Lower-case lemma to its synsets.
    common: dict[str, list]
    #: The words of capitalised lemmas, in lower case.
    proper: set[str]


@cache
def wordnet_lemmas() -> WordNetLemmas:
    common, proper = defaultdict(list), set()
    of_some = MOST_WORDS and {
        synset for word in wordfreq.top_n_list("en", MOST_WORDS) for synset in wordnet.synsets(word)[:1]
    }
    for synset in sorted(of_some) if of_some else wordnet.all_synsets():
        for name in synset.lemma_names():
            if name.islower():
                common[name].append(synset)
            elif "_" not in name:
                proper.add(name.lower())
    return WordNetLemmas(dict(common), proper)


def _tubelex_rows(kind: str) -> list[list[str]]:
    with lzma.open(ASSETS / f"tubelex/tubelex-en-{kind}-nfkc-lower.tsv.xz", "rt", encoding="utf-8") as lines:
        return [line.rstrip("\n").split("\t") for line in lines][1:]


@cache
def tubelex_forms() -> dict[str, np.ndarray]:
    """Occurrences, videos, channels, then occurrences in each of 15 categories."""
    rows = _tubelex_rows("regex")
    return dict(zip([row[0] for row in rows], np.array([row[1:] for row in rows], float), strict=True))


@cache
def tubelex_lemmas() -> dict[str, tuple[int, str]]:
    """Occurrences as a lemma, and the most frequent part of speech."""
    return {row[0]: (int(row[1]), row[4]) for row in _tubelex_rows("lemma-pos")}


class Vectors:
    """The vectors of en_core_web_lg. Its keys keep their case and come most frequent first."""

    def __init__(self) -> None:
        pipes = ["tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer", "ner"]
        vectors = spacy.load(LARGE_VECTORS, exclude=pipes).vocab.vectors
        self._rows = dict(vectors.key2row)
        self._ranks = {key: rank for rank, key in enumerate(self._rows, 1)}
        data = np.asarray(vectors.data)
        self.norms = np.append(np.linalg.norm(data, axis=1), np.float32(0))
        self.unit = np.vstack([data, np.zeros_like(data[:1])]) / np.maximum(self.norms, 1e-6)[:, None]

    def row(self, *spellings: str) -> int:
        """The row of the first spelling that has one, or -1, which holds zeros."""
        keys = (get_string_id(cased) for word in spellings for cased in (word, word.title(), word.upper()))
        return next((self._rows[key] for key in keys if key in self._rows), -1)

    def log_ranks(self, word: str) -> list[float]:
        """For the word in lower case, with a capital, and in capitals."""
        cases = (word, word.title(), word.upper())
        return [np.log(self._ranks.get(get_string_id(cased), _RANK_OF_UNSEEN)) for cased in cases]


@cache
def vectors() -> Vectors:
    return Vectors()
