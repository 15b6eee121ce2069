"""Fits what neighbours say of a word's tag, by imitating a tagger, and what a text's vector says of its field."""

import csv
from collections import Counter, defaultdict

import numpy as np
import spacy
from sklearn.linear_model import LogisticRegression
from spacy.tokens import DocBin

from spacy_cwi.dictionary.context import CLASS_OF_TAG, CONTEXT_MODELS, LEAST_CONTENT_WEIGHT, TAG_CLASSES
from spacy_cwi.dictionary.entries import FIELDS
from spacy_cwi.dictionary.vectors import unit_rows, word_vectors
from spacy_cwi.files import read_text
from spacy_cwi.identify.traits import vector_key
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.en.inflection import inflections, readings

from ..paths import ASSETS, CORPUS
from ..step import run
from .texts import NEWS, TEXT_FIELDS, files_of

_TAGGED = CORPUS / "dictionary" / "tagged.spacy"
_OWN_CLASSES = 900
_EPOCHS, _BATCH, _STEP, _PENALTY = 6, 4000, 0.5, 2.0
_STRETCHES = (40, 80, 160)


def _general_texts() -> list[str]:
    rows = csv.DictReader(read_text(ASSETS / "cefr_texts" / "train.csv").splitlines(keepends=True))
    return [row["text"] for row in rows]


def _rows(texts: list[str]) -> np.ndarray:
    folded = map(ENGLISH.fold, texts)
    return word_vectors().rows_of([text if text.isalpha() else vector_key(text) for text in folded])


def _tagged_tokens(tagger: str) -> tuple[np.ndarray, np.ndarray]:
    """Each token's row in the vectors, and its tag class."""
    nlp = spacy.load(tagger, enable=["tok2vec", "tagger"])
    if not _TAGGED.exists():
        texts = [read_text(file) for field in (*TEXT_FIELDS, NEWS) for file in files_of(field, held_out=False)]
        _TAGGED.parent.mkdir(parents=True, exist_ok=True)
        DocBin(["ORTH", "TAG"], docs=nlp.pipe(texts + _general_texts(), batch_size=8)).to_disk(_TAGGED)
    tokens = [token for doc in DocBin().from_disk(_TAGGED).get_docs(nlp.vocab) for token in doc if not token.is_space]
    other = len(TAG_CLASSES) - 1
    return _rows([token.text for token in tokens]), np.array([CLASS_OF_TAG.get(token.tag_, other) for token in tokens])


def _word_classes(rows: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """The commonest words stand for themselves, and the rest for the tags that they may have."""
    words, numbers = ["", *map(bytes.decode, word_vectors().words.tolist())], defaultdict(lambda: len(numbers))
    common = {row for row, _ in Counter(rows.tolist()).most_common(_OWN_CLASSES)}
    classes = []
    for row, word in enumerate(words):
        possible = frozenset(
            tag
            for lemma, pos in readings(word)
            for tag, forms in {pos: [lemma], **inflections(lemma, pos)}.items()
            if word in forms
        )
        usual = counts[row].argmax() if counts[row].sum() >= 3 else 0
        classes.append(numbers[word if row in common or not word.isalpha() else (possible, usual)])
    return np.array(classes, np.uint16)


def neighbour_model(tagger: str) -> tuple[np.ndarray, np.ndarray]:
    """A softmax with the word's own habits as an offset, so that the tables hold only what the neighbours add."""
    rows, tags = _tagged_tokens(tagger)
    counts = np.zeros((len(word_vectors().weights), len(TAG_CLASSES)))
    np.add.at(counts, (rows, tags), 1)
    classes = _word_classes(rows, counts)
    tables = np.zeros((3, classes.max() + 1, len(TAG_CLASSES)))
    at = np.flatnonzero(word_vectors().weights[rows[:-1]] > 0)[2:]
    neighbours = classes[rows[at + np.array([-2, -1, 1])[:, None]]]
    offsets = np.log(counts[rows[at]] - np.eye(len(TAG_CLASSES))[tags[at]] + 0.1)
    squares, places, random = np.full(tables.shape, 1.0), np.arange(3)[:, None], np.random.default_rng(0)
    for _ in range(_EPOCHS):
        for part in np.array_split(random.permutation(len(at)), len(at) // _BATCH + 1):
            odds = np.exp(offsets[part] + tables[places, neighbours[:, part]].sum(axis=0))
            errors = odds / odds.sum(axis=1, keepdims=True) - np.eye(len(TAG_CLASSES))[tags[at[part]]]
            gradient = _PENALTY * len(part) / len(at) * tables
            np.add.at(gradient, (places, neighbours[:, part]), errors)
            squares += gradient**2
            tables -= _STEP * gradient / np.sqrt(squares)
    return classes, tables.round(2).astype(np.float32)


def field_model() -> tuple[np.ndarray, np.ndarray]:
    texts = {field: list(map(read_text, files_of(field, held_out=False))) for field in (*TEXT_FIELDS, NEWS)}
    topics, labels = [], []
    for field, of_field in texts.items():
        for text in of_field:
            rows = word_vectors().rows_of(ENGLISH.words_in(text))
            content = word_vectors().weighted(rows[word_vectors().weights[rows] >= LEAST_CONTENT_WEIGHT])
            stretches = [
                content[start : start + size] for size in _STRETCHES for start in range(0, len(content) - 20, size)
            ]
            topics += [stretch.sum(axis=0, dtype=int) for stretch in stretches]
            labels += [FIELDS.index(field) if field in FIELDS else 0] * len(stretches)
    # Held back firmly, since each field has only a few sources here.
    model = LogisticRegression(C=0.5, class_weight="balanced", max_iter=500).fit(unit_rows(np.array(topics)), labels)
    return model.coef_.astype(np.float32), model.intercept_.astype(np.float32)


def main(tagger: str) -> None:
    (word_classes, neighbour_odds), (field_weights, field_biases) = neighbour_model(tagger), field_model()
    np.savez_compressed(
        CONTEXT_MODELS,
        word_classes=word_classes,
        neighbour_odds=neighbour_odds,
        field_weights=field_weights,
        field_biases=field_biases,
    )


if __name__ == "__main__":
    run(main)
