"""The encoder as a backend, mixed with the scores of a word backend."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ...extras import import_extra
from ...gold import GOLD_KEY, Gold, gold_in
from ...lang import ENGLISH, get_lang
from ..audiences import PANELS
from ..base import GetExamples, RefiningBackend, WordBackend
from .encoder import Encoder
from .settings import Settings

#: In the `attrs` of a doc's gold labels, whose labels they are. Without it, they are the component's audience's.
AUDIENCE_KEY = "audience"
_EVEN_WEIGHT = 0.5
# 0 and 1 are kept for what is exempt and for the user's hard words.
_LEAST_SCORE = 1e-4
_UNTRAINED = (
    "The 'transformer' backend is not trained. In a clone of spacy_cwi, run `spacy project assets training` and "
    "`spacy project run transformer training`, then use spacy.load('training/models/transformer/model-best')."
)


class TransformerBackend(RefiningBackend):
    """A token's log-odds are a weighted mean of the encoder's and of `words`', which also rates phrases and idioms."""

    audiences = PANELS
    audience: str

    def __init__(self, settings: Settings, words: WordBackend) -> None:
        self.settings, self.words = settings, words
        self._encoder: Encoder | None = None

    @property
    def untrained_advice(self) -> str:
        return _UNTRAINED * (self._encoder is None)

    def prepare(self, lang: str, audience: str | None) -> None:
        if get_lang(lang) is not ENGLISH:
            raise ValueError(
                f"The 'transformer' backend is for English only, and the pipeline's language is {lang!r}. "
                "Use the 'learned' or the 'frequency' backend."
            )
        for module in ("onnxruntime", "tokenizers"):
            import_extra(module, "transformer")
        super().prepare(lang, audience)
        self.words.prepare(lang, audience)
        self.threshold = self.settings.thresholds.get(self.audience, self.words.threshold)

    def fit(self, get_examples: GetExamples) -> None:
        """Fine-tune on the gold labels of single words."""
        every_label = list(gold_in(get_examples()))
        if not every_label:
            return
        labels = self._words_by_audience(every_label)
        for module in ("torch", "transformers", "onnx"):
            import_extra(module, "train-transformer")
        from .export import to_onnx
        from .training import fine_tune, load_tokenizer

        tokenizer = load_tokenizer(self.settings.encoder)
        graph = to_onnx(fine_tune(labels, tokenizer, self.settings))
        self._encoder = Encoder(graph, tokenizer.to_str(), list(labels), threads=self.settings.threads)

    def refine(self, docs: Sequence[Doc], word_scores: np.ndarray) -> np.ndarray:
        logits = self._trained_encoder().logits(docs, self.audience) + self.settings.biases.get(self.audience, 0)
        of_words = word_scores.clip(_LEAST_SCORE, 1 - _LEAST_SCORE)
        weight = self.settings.weights.get(self.audience, _EVEN_WEIGHT)
        odds = np.exp(weight * logits) * (of_words / (1 - of_words)) ** (1 - weight)
        return (odds / (1 + odds)).clip(_LEAST_SCORE, 1 - _LEAST_SCORE)

    def score_phrase(self, words: Sequence[str], scores: Sequence[float]) -> float:
        return self.words.score_phrase(words, scores)

    def idiom_scores(self) -> Sequence[float]:
        return self.words.idiom_scores()

    def get_state(self) -> dict[str, Any]:
        return {"encoder": self._encoder and self._encoder.to_state()}

    def set_state(self, state: dict[str, Any]) -> None:
        self._encoder = state["encoder"] and Encoder(**state["encoder"], threads=self.settings.threads)

    def _trained_encoder(self) -> Encoder:
        if self._encoder is None:
            raise ValueError(self.untrained_advice)
        if self.audience not in self._encoder.audiences:
            raise ValueError(
                f"This encoder was trained with no labels for the audience {self.audience!r}. "
                f"Choose from {', '.join(self._encoder.audiences)}."
            )
        return self._encoder

    def _words_by_audience(self, labels: Sequence[Gold]) -> dict[str, list[Gold]]:
        by_audience: dict[str, list[Gold]] = {}
        for gold in labels:
            audience = gold.span.doc.spans[GOLD_KEY].attrs.get(AUDIENCE_KEY, self.audience)
            if audience not in PANELS:
                raise ValueError(f"A doc has labels for the audience {audience!r}. Choose from {', '.join(PANELS)}.")
            if len(gold.span.text.split()) == 1:
                by_audience.setdefault(audience, []).append(gold)
        if not by_audience:
            raise ValueError("The 'transformer' backend learns from single words, and no label is on one. Add some.")
        return by_audience
