"""Split a user's labels by sentence into training and test docs."""

import random
from pathlib import Path

import spacy

from spacy_cwi.corpora.labels import read_labels
from spacy_cwi.evaluation.tuning import check_both_classes

from .gold_docs import load_tagger, write_docs
from .paths import CORPUS
from .step import run

_FEWEST_SENTENCES = 3


def main(labels: Path, config: Path, lang: str, tagger: str, test_share: float) -> None:
    if not 0 < test_share <= 0.5:
        raise ValueError(f"test_share must be above 0 and at most 0.5, not {test_share}.")
    rows = read_labels(labels)
    sentences = sorted({row.sentence for row in rows})
    if len(sentences) < _FEWEST_SENTENCES:
        raise ValueError(f"{labels} has {len(sentences)} sentences. Training and testing need {_FEWEST_SENTENCES}.")
    held_out = set(random.Random(0).sample(sentences, max(1, int(test_share * len(sentences)))))
    train = [row for row in rows if row.sentence not in held_out]
    check_both_classes([row.is_complex for row in train])
    needs_tags = "tagger" in spacy.util.load_config(config)["nlp"]["pipeline"]
    nlp = load_tagger(tagger) if needs_tags else spacy.blank(lang)
    write_docs(train, nlp, CORPUS / "custom" / "train.spacy")
    write_docs([row for row in rows if row.sentence in held_out], nlp, CORPUS / "custom" / "test.spacy")


if __name__ == "__main__":
    run(main)
