"""The labelled data as ratings of single forms. Test splits are read only by the evaluation."""

import csv
import zlib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from spacy_cwi.corpora.complex2021 import read_complex2021
from spacy_cwi.corpora.cwi2018 import read_cwi2018
from spacy_cwi.corpora.rows import Row
from spacy_cwi.files import read_text
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.table import LEVELS

from ..datasets import semeval_train
from ..paths import ASSETS, LABELS
from .features import load_features

GENRES = ("News", "WikiNews", "Wikipedia")
# One CEFR lemma in ten stays out of all training, to measure the levels on.
_HELD_OUT_ONE_IN = 10


class Ratings(NamedTuple):
    """Distinct table rows, with the mean and the number of their ratings."""

    rows: np.ndarray
    means: np.ndarray
    counts: np.ndarray


def cwi2018_rows(names: tuple[str, ...] = GENRES, splits: tuple[str, ...] = ("Train", "Dev")) -> list[Row]:
    return [row for name in names for split in splits for row in read_cwi2018(ASSETS / f"cwi2018/{name}_{split}.tsv")]


def complex_rows(kind: str, splits: tuple[str, ...] = ("train", "trial")) -> list[Row]:
    return [row for split in splits for row in read_complex2021(ASSETS / f"complex/lcp_{kind}_{split}.tsv")]


def cefr_levels(*, held_out: bool) -> dict[str, int]:
    """Each headword's lowest level over its parts of speech, from 0 for A1."""
    levels: dict[str, int] = {}
    for file in sorted((ASSETS / "cefrj").glob("*.csv")):
        for entry in csv.DictReader(read_text(file).splitlines()):
            for word in filter(str.isalpha, entry["headword"].lower().split("/")):
                levels[word] = min(levels.get(word, len(LEVELS)), LEVELS.index(entry["CEFR"]))
    # By base word, so that no spelling or inflection of a held-out lemma is trained on.
    features = load_features()
    return {
        word: level
        for word, level in levels.items()
        if word in row_of_word()
        and (zlib.crc32(features.words[features.base[row_of_word()[word]]]) % _HELD_OUT_ONE_IN == 0) == held_out
    }


@cache
def row_of_word() -> dict[str, int]:
    return {word.decode(): row for row, word in enumerate(load_features().words.tolist())}


def table_row(text: str) -> int:
    """The row of a single word's American spelling, or -1."""
    words = ENGLISH.words_in(text)
    row = row_of_word().get(words[0]) if len(words) == 1 and " " not in text.strip() else None
    return -1 if row is None else int(load_features().american[row])


def ratings_of(rows: Sequence[int], values: Sequence[float]) -> Ratings:
    """Row -1 is left out."""
    in_table = np.array(rows) >= 0
    distinct, place, counts = np.unique(np.array(rows)[in_table], return_inverse=True, return_counts=True)
    return Ratings(distinct, np.bincount(place, np.array(values, float)[in_table]) / counts, counts)


def _two_columns(text: str) -> list[tuple[str, float]]:
    return [(word, float(value)) for word, value in (line.split("\t") for line in text.splitlines())]


@cache
def all_ratings() -> dict[str, Ratings]:
    semeval, cwi2018 = semeval_train(), cwi2018_rows()
    pairs = {
        "model": _two_columns(read_text(LABELS / "difficulty.tsv")),
        "lexicon": _two_columns(read_text(ASSETS / "word_complexity_lexicon/lexicon.tsv")),
        "level": list(cefr_levels(held_out=False).items()),
        "native": [(row.text, row.value) for row in complex_rows("single")],
        "plain": [(row.text, row.is_complex) for row in cwi2018],
        "plain_share": [(row.text, row.value) for row in cwi2018],
        "learner": [(row.text, row.value) for row in semeval],
    }
    return {
        name: ratings_of([table_row(text) for text, _ in listed], [value for _, value in listed])
        for name, listed in pairs.items()
    }
