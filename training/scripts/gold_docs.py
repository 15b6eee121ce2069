"""Labelled rows as the .spacy files that `spacy train` reads."""

from collections.abc import Sequence
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import DocBin

from spacy_cwi.corpora.rows import Row, to_gold_docs


def load_tagger(pipeline: str) -> Language:
    """Training sees only the docs in the file, so they are tagged here."""
    try:
        return spacy.load(pipeline, enable=["tok2vec", "tagger"])
    except OSError as error:
        raise OSError(f"Cannot load the tagger {pipeline!r}. Run: python -m spacy download {pipeline}") from error


def write_docs(rows: Sequence[Row], nlp: Language, path: Path) -> None:
    docs = DocBin(docs=to_gold_docs(rows, nlp))
    path.parent.mkdir(parents=True, exist_ok=True)
    docs.to_disk(path)
    print(f"{path.name}: {len(rows):,} labels in {len(docs):,} sentences")
