"""The SVM's features, the same for training and for running."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import ORTH, TAG
from spacy.tokens import Doc

from ...extras import import_extra
from ...lang import get_lang
from ...lang.frequencies import zipf_lookup
from .senses import Senses
from .settings import WORD_FEATURES
from .vectors import Vectors

WINDOW = 2
#: The tag of the places before and after a doc.
EDGE = "<edge>"
# Beyond the longest real words, more letters would only push the score to 1.
_LONGEST_COUNTED = 30
_HYPHENATION_CODES = {"en": "en_US"}


class Tokens(NamedTuple):
    """Docs in one row, with a window of empty tokens around each."""

    texts: list[str]
    tags: list[str]
    #: For each place, an index into `texts` and one into `tags`.
    text_at: np.ndarray
    tag_at: np.ndarray
    #: The places of the real tokens.
    places: np.ndarray

    @classmethod
    def of_docs(cls, docs: Sequence[Doc]) -> "Tokens":
        strings = docs[0].vocab.strings
        pieces: list[np.ndarray] = [np.zeros((WINDOW, 2), np.uint64)] * (2 * len(docs) + 1)
        pieces[1::2] = [doc.to_array([ORTH, TAG]) for doc in docs]
        text_keys, tag_keys = np.concatenate(pieces).T
        texts, text_at = np.unique(text_keys, return_inverse=True)
        tags, tag_at = np.unique(tag_keys, return_inverse=True)
        tag_at[text_keys == 0] = len(tags)
        return cls(
            [strings[key] for key in texts.tolist()],
            [*(strings[key] for key in tags.tolist()), EDGE],
            text_at,
            tag_at,
            text_keys.nonzero()[0],
        )


def word_of(text: str, lang: str) -> str:
    """The word that stands for a token: its longest, if it has several. Empty for punctuation and numbers."""
    return get_lang(lang).longest_word(text)


@dataclass(frozen=True)
class Features:
    names: Sequence[str]
    lang: str
    vectors: Vectors
    senses: Senses
    counts: dict[str, int]
    #: How often each tag came in training. A token with no tag, or a new one, counts as this average.
    tag_shares: dict[str, float]

    @property
    def vector_columns(self) -> int:
        return self.vectors.matrix.shape[1] if "vector" in self.names else 0

    def of_words(self, words: Sequence[str]) -> np.ndarray:
        """A row for each word: its vector, then one column for each other feature."""
        measures = [self._measure(name) for name in WORD_FEATURES[1:] if name in self.names]
        columns = np.array([[measure(word) for measure in measures] for word in words], float)
        vectors = self.vectors.matrix[self.vectors.find(words), : self.vector_columns]
        return np.hstack([vectors, columns.reshape(len(words), len(measures))])

    def of_contexts(self, tokens: Tokens, vector_rows: np.ndarray, places: np.ndarray) -> np.ndarray:
        """A row for each place: the similarities to its neighbours, then the tags around it.

        `vector_rows` gives the row of the vectors for each of `tokens.texts`.
        """
        offsets = range(-WINDOW, WINDOW + 1)
        blocks = [np.zeros((len(places), 0), np.float32)]
        if "similarity" in self.names:
            around = {offset: self.vectors.matrix[vector_rows[tokens.text_at[places + offset]]] for offset in offsets}
            own = around.pop(0)
            blocks += [np.einsum("ij,ij->i", own, neighbour)[:, None] for neighbour in around.values()]
        if "tags" in self.names:
            one_hot = np.equal.outer(np.array(tokens.tags), np.array(list(self.tag_shares))).astype(np.float32)
            one_hot[~one_hot.any(axis=1)] = list(self.tag_shares.values())
            blocks += [one_hot[tokens.tag_at[places + offset]] for offset in offsets]
        return np.hstack(blocks)

    def _measure(self, name: str) -> Callable[[str], float]:
        match name:
            case "length":
                return lambda word: min(len(word), _LONGEST_COUNTED)
            case "syllables":
                hyphens = hyphenator(self.lang)
                return lambda word: len(hyphens.positions(word[:_LONGEST_COUNTED])) + 1
            case "senses":
                return lambda word: math.log1p(sum(self.senses.of_lemmas(word).values()))
            case "count":
                return lambda word: math.log1p(self.counts.get(word, 0))
            case "frequency":
                return zipf_lookup(self.lang)
        zipf = zipf_lookup(self.lang)
        return lambda word: max([zipf(word), *(zipf(lemma) for lemma, _ in self.senses.of_lemmas(word))])


@cache
def hyphenator(lang: str) -> Any:
    pyphen = import_extra("pyphen", "svm")
    dictionary = pyphen.language_fallback(_HYPHENATION_CODES.get(lang, lang))
    if dictionary is None:
        raise ValueError(f"pyphen cannot hyphenate the language {lang!r}. Leave 'syllables' out of the features.")
    return pyphen.Pyphen(lang=dictionary)
