"""The SVM as a backend."""

import lzma
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import srsly
from spacy.tokens import Doc

from ...gold import gold_in
from ...lang import ENGLISH, get_lang
from ...lang.table import DATA
from ..base import ContextBackend, GetExamples
from .features import hyphenator
from .model import Model
from .settings import Settings
from .training import train

READY_SVM = DATA / "svm.msgpack.xz"
_UNTRAINED = (
    "This SVM is not trained. Train it on gold labels, as docs/training.md shows, "
    'or use the one that is ready: {"backend": "svm"}.'
)


@cache
def ready_svm() -> tuple[Settings, Model]:
    """The one that the `papers` workflow trains. Its boundary is the tuned threshold."""
    saved = srsly.msgpack_loads(lzma.decompress(READY_SVM.read_bytes()))
    return Settings(**saved["settings"]), Model.from_state(saved["model"])


class SvmBackend(ContextBackend):
    """Scores are calibrated probabilities. Until a threshold is tuned, the SVM's own boundary decides."""

    def __init__(self, settings: Settings, model: Model | None = None) -> None:
        self.settings = settings
        self._use(model)

    @property
    def untrained_advice(self) -> str:
        return _UNTRAINED * (self._model is None)

    def prepare(self, lang: str, audience: str | None) -> None:
        super().prepare(lang, audience)
        if get_lang(lang) is not ENGLISH and self.settings.uses("senses", "lemma_frequency"):
            raise ValueError(
                f"WordNet is English, and the pipeline's language is {lang!r}. Give the svm backend 'features' without "
                "'senses' and 'lemma_frequency', in an @misc block for 'spacy_cwi.svm.v1'."
            )
        if self.settings.uses("syllables"):
            hyphenator(lang)

    def fit(self, get_examples: GetExamples) -> None:
        if labels := list(gold_in(get_examples())):
            self._use(train(labels, self.settings, self.lang))

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        if self._model is None:
            raise ValueError(self.untrained_advice)
        return self._model.score(docs)

    def get_state(self) -> dict[str, Any]:
        return {"model": self._model and self._model.to_state()}

    def set_state(self, state: dict[str, Any]) -> None:
        if state["model"]:
            self._use(Model.from_state(state["model"]))

    def _use(self, model: Model | None) -> None:
        self._model = model
        self.threshold = model.boundary if model else ContextBackend.threshold
