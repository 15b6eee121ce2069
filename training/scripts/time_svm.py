"""The processor time that each trained SVM adds to a token of OneStopEnglish, tokenizer and tagger apart."""

import platform
import time

import spacy
from spacy.tokens import Doc

from spacy_cwi.files import read_text
from spacy_cwi.pipeline.identifier import ComplexWordIdentifier

from .datasets import level_folder
from .evaluate import TRAINED
from .paths import MODELS
from .step import run, write_metrics


def main() -> None:
    texts = [read_text(file) for file in sorted(level_folder("Advanced").iterdir())]
    results = {}
    for name in TRAINED:
        nlp = spacy.load(MODELS / name / "model-best")
        # The first call loads word lists, which is not a cost for each token.
        nlp("A first sentence.")
        docs = list(nlp.pipe(texts, disable=["complex_words"], batch_size=8))
        cwi = nlp.get_pipe("complex_words")
        results[name] = {"first_pass": _microseconds(cwi, docs), "second_pass": _microseconds(cwi, docs)}
        print(f"{name:<16} {results[name]['first_pass']:.1f} microseconds a token")
    write_metrics("svm_speed", {"tokens": sum(map(len, docs)), "machine": platform.machine(), "microseconds": results})


def _microseconds(cwi: ComplexWordIdentifier, docs: list[Doc]) -> float:
    start = time.process_time()
    tokens = sum(len(doc) for doc in cwi.pipe(docs))
    return round((time.process_time() - start) / tokens * 1e6, 1)


if __name__ == "__main__":
    run(main)
