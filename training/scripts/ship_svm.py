"""Puts the trained SVM in the package."""

import lzma
from dataclasses import asdict, replace

import spacy
import srsly

from spacy_cwi.backends.svm.backend import READY_SVM
from spacy_cwi.backends.svm.model import Model

from .paths import MODELS, PACKAGE_DATA


def main() -> None:
    cwi = spacy.load(MODELS / "svm" / "model-best").get_pipe("complex_words")
    model = replace(Model.from_state(cwi.backend.get_state()["model"]), boundary=cwi.threshold)
    # A user who trains it again counts words in the labelled sentences.
    settings = replace(cwi.backend.settings, text=None)
    packed = srsly.msgpack_dumps({"settings": asdict(settings), "model": model.to_state()})
    (PACKAGE_DATA / READY_SVM.name).write_bytes(lzma.compress(packed))


if __name__ == "__main__":
    main()
