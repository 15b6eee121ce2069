"""Word vectors, from word2vec or from a spaCy pipeline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import spacy

from ...dictionary.vectors import word_vectors
from ...extras import import_extra
from ...lang import ENGLISH, get_lang

SHIPPED = "spacy_cwi"


@dataclass(frozen=True)
class Vectors:
    rows: dict[str, int]
    #: Its last row is zero, and stands for every unknown word.
    matrix: np.ndarray

    @classmethod
    def at_unit_length(cls, rows: dict[str, int], matrix: np.ndarray) -> "Vectors":
        padded = np.pad(matrix.astype(np.float32, copy=False), ((0, 1), (0, 0)))
        padded /= np.maximum(np.linalg.norm(padded, axis=1, keepdims=True), 1e-12)
        return cls(rows, padded)

    def find(self, words: Sequence[str]) -> np.ndarray:
        return np.array([self.rows.get(word, -1) for word in words], np.intp)


def train_word2vec(sentences: Sequence[list[str]], *, size: int, skip_gram: bool, seed: int) -> Vectors:
    word2vec = import_extra("gensim.models", "train").Word2Vec
    # gensim repeats its results only with one worker.
    trained = word2vec(sentences, vector_size=size, sg=int(skip_gram), min_count=1, seed=seed, workers=1).wv
    return Vectors.at_unit_length(dict(trained.key_to_index), trained.vectors)


# Cross-validation fits several times in a row.
@lru_cache(maxsize=1)
def read_pretrained(pipeline: str, lang: str) -> Vectors:
    """The vectors of a pipeline's lower-case words."""
    if pipeline == SHIPPED:
        if get_lang(lang) is not ENGLISH:
            raise ValueError(f"The package's vectors are English. Name a pipeline that has vectors for {lang!r}.")
        shipped = word_vectors()
        rows_of_words = {word.decode(): row for row, word in enumerate(shipped.words.tolist())}
        return Vectors.at_unit_length(rows_of_words, shipped.matrix[1:])
    try:
        vocab = spacy.load(pipeline).vocab
    except OSError as error:
        raise OSError(f"Cannot load the vectors of {pipeline!r}. Run: python -m spacy download {pipeline}") from error
    texts = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items() if key in vocab.strings}
    words = {text: row for text, row in texts.items() if text.isalpha() and text == get_lang(lang).fold(text)}
    if not words:
        raise ValueError(f"{pipeline!r} has no table of word vectors. Use one that has, such as en_core_web_lg.")
    used, rows = np.unique(list(words.values()), return_inverse=True)
    return Vectors.at_unit_length(dict(zip(words, rows.tolist(), strict=True)), np.asarray(vocab.vectors.data)[used])
