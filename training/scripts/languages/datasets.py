"""The labelled data in Spanish and German."""

import ast
import csv
from typing import NamedTuple

import numpy as np
import srsly

from spacy_cwi.files import read_text

from ..paths import ASSETS


class RatedWords(NamedTuple):
    words: list[str]
    ratings: np.ndarray
    #: The published fold in which each is tested.
    folds: np.ndarray


def lexcomspal2() -> RatedWords:
    folder = ASSETS / "lexcomspal2"
    rows = list(csv.DictReader(read_text(folder / "LexComSpaL2_all.tsv").splitlines(), delimiter="\t", quoting=3))
    sentences = srsly.read_json(folder / "LexComSpaL2_train_val_test_split.json").values()
    fold_of = {
        key: int(fold) for own in sentences for fold, use in own["split"].items() if use == "test" for key in own["ids"]
    }
    ratings = [ast.literal_eval(row["complexity"])["overall"] for row in rows]
    return RatedWords([row["token"] for row in rows], np.array(ratings), np.array([fold_of[row["id"]] for row in rows]))


def text_complexity_de() -> tuple[list[str], np.ndarray]:
    """Sentences, with learners' mean rating of their lexical difficulty."""
    with (ASSETS / "textcomplexity_de" / "ratings.csv").open(encoding="cp1252", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["Sentence"] for row in rows], np.array([row["MOS_Lexical_difficulty"] for row in rows], float)
