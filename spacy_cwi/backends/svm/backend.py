"""The SVM as a backend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ...gold import gold_in
from ...lang import ENGLISH, get_lang
from ..base import ContextBackend, GetExamples
from .model import Model
from .settings import Settings
from .training import train


class SvmBackend(ContextBackend):
    """Scores are calibrated probabilities. Until a threshold is tuned, the SVM's own boundary decides."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._model: Model | None = None

    def prepare(self, lang: str, audience: str | None) -> None:
        super().prepare(lang, audience)
        if get_lang(lang) is not ENGLISH and self.settings.uses("senses", "lemma_frequency"):
            raise ValueError(
                f"WordNet is English, and the pipeline's language is {lang!r}. Give the svm backend 'features' without "
                "'senses' and 'lemma_frequency', in an @misc block for 'spacy_cwi.svm.v1'."
            )

    def fit(self, get_examples: GetExamples) -> None:
        if labels := list(gold_in(get_examples())):
            self._use(train(labels, self.settings, self.lang))

    def score_docs(self, docs: Sequence[Doc]) -> np.ndarray:
        if self._model is None:
            raise ValueError(
                "The 'svm' backend is not trained. In a clone of spacy_cwi, run `spacy project assets training` and "
                "`spacy project run papers training`, then use spacy.load('training/models/svm/model-best')."
            )
        return self._model.score(docs)

    def get_state(self) -> dict[str, Any]:
        return {"model": self._model and self._model.to_state()}

    def set_state(self, state: dict[str, Any]) -> None:
        self._use(state["model"] and Model.from_state(state["model"]))

    def _use(self, model: Model | None) -> None:
        self._model = model
        self.threshold = model.boundary if model else ContextBackend.threshold
