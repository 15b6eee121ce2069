"""Reads the model-labelled words of labels/languages. Its README has the format."""

from typing import NamedTuple

from spacy_cwi.lang import get_lang
from spacy_cwi.lang.table import LEVELS, Usage

from ..paths import LABELS

FOLDER = LABELS / "languages"


class Rating(NamedTuple):
    level: int
    likeness: int
    usage: Usage


def ratings(lang: str) -> dict[str, Rating]:
    """By plain spelling. Of two spellings, the easier word counts."""
    rows = [line.split("\t") for line in (FOLDER / f"levels_{lang}.tsv").read_text("utf-8").splitlines()]
    rated = {}
    for word, label, likeness in sorted(rows, key=lambda row: (row[1] not in LEVELS, row[1]), reverse=True):
        usage = Usage.WORD if label in LEVELS else Usage.NAME if label == "name" else Usage.UNKNOWN
        rating = Rating(LEVELS.index(label) + 1 if label in LEVELS else 0, int(likeness or 0), usage)
        rated[get_lang(lang).plain_spelling(word)] = rating
    return rated


def everyday_words(lang: str) -> list[str]:
    return get_lang(lang).words_in((FOLDER / f"everyday_{lang}.txt").read_text("utf-8"))


def languages() -> list[str]:
    """One code for each table."""
    return sorted(file.stem.partition("_")[2] for file in FOLDER.glob("*_*.*"))
