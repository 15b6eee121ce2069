"""The training and development splits of the three datasets, as docs that name their audience."""

from collections.abc import Sequence

import spacy
from spacy.tokens import Doc, DocBin

from spacy_cwi.backends.audiences import PANELS
from spacy_cwi.backends.transformer.backend import AUDIENCE_KEY
from spacy_cwi.corpora.rows import Row, to_gold_docs
from spacy_cwi.gold import GOLD_KEY

from ..learned.build_table import labelled_rows
from ..paths import CORPUS
from ..step import run

FOLDER = CORPUS / "transformer"


def audience_docs(rows: Sequence[Row], audience: str, nlp: spacy.Language) -> list[Doc]:
    docs = to_gold_docs(rows, nlp)
    for doc in docs:
        doc.spans[GOLD_KEY].attrs[AUDIENCE_KEY] = audience
    return docs


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    nlp = spacy.blank("en")
    for audience in PANELS:
        rows = labelled_rows(audience)
        docs = DocBin(docs=audience_docs(rows, audience, nlp))
        docs.to_disk(FOLDER / f"{audience}.spacy")
        print(f"{audience}: {len(rows):,} labels in {len(docs):,} sentences")


if __name__ == "__main__":
    run(main)
