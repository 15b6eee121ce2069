"""The papers' data: the assets as they come, and where `convert` puts them."""

from pathlib import Path

from spacy_cwi.corpora.rows import Row
from spacy_cwi.corpora.semeval2016 import read_semeval2016

from .paths import ASSETS, CORPUS

#: The OneStopEnglish levels from hardest to easiest, with each one's folder.
LEVELS = {"Advanced": "Adv-Txt", "Intermediate": "Int-Txt", "Elementary": "Ele-Txt"}
PAPERS = CORPUS / "papers"
SEMEVAL_TRAIN_DOCS = PAPERS / "semeval_train.spacy"
SEMEVAL_SENTENCES = PAPERS / "semeval_sentences.txt"
ONESTOP_TEXT = PAPERS / "onestopenglish.txt"
TUBELEX_COUNTS = PAPERS / "tubelex.tsv"


def semeval_train() -> list[Row]:
    return read_semeval2016(ASSETS / "semeval2016" / "cwi_training.zip")


def semeval_test() -> list[Row]:
    return read_semeval2016(ASSETS / "semeval2016" / "cwi_testing_annotated.zip")


def onestop_files(level: str) -> list[Path]:
    """Not the folder inside Int-Txt, which holds a second version of the same articles."""
    folder = ASSETS / "onestopenglish" / "Texts-SeparatedByReadingLevel" / LEVELS[level]
    return sorted(folder.glob("*.txt"), key=lambda file: file.name)


def level_folder(level: str) -> Path:
    """The level's articles after `convert`."""
    return PAPERS / level.lower()
