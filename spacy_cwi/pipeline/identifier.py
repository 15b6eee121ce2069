"""The `complex_words` component."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab

from ..backends import resolve_backend
from ..backends.base import ContextBackend, GetExamples, WordBackend
from ..backends.frequency import WORDFREQ_THRESHOLD
from ..evaluation.scorer import score_examples
from ..evaluation.tuning import best_threshold, held_out_scores, separates
from ..gold import LabelKind, get_gold, gold_in, targets
from ..identify.reader import READER_OF_DOC, Reader
from ..identify.readers import Readers, checked_words
from ..lang import get_lang
from ..lang.table import LEVELS
from . import attributes
from .component import Component, Setting
from .segmenting import check_segmented

_LEVEL_NAMES = np.array(["", *LEVELS], object)
_FOLDS = 5


def _prepared_for(identifier: "ComplexWordIdentifier", audience: str | None) -> str | None:
    backend = identifier.backend
    chosen, before = _checked_audience(audience, backend.audiences), backend.audience
    is_first = "audience" not in identifier._settings
    if is_first or chosen != before:
        backend.prepare(identifier.vocab.lang, chosen)
    if not is_first and chosen != before:
        # Each audience has its own scale.
        identifier._threshold = None
    return chosen


class ComplexWordIdentifier(Component):
    audience = Setting(_prepared_for)
    skip_names = Setting(lambda _, value: bool(value))
    known_words = Setting(lambda _, words: checked_words(words))
    hard_words = Setting(lambda _, words: checked_words(words))

    def __init__(
        self,
        vocab: Vocab,
        name: str = "complex_words",
        *,
        backend: Any = "learned",
        audience: str | None = None,
        threshold: float | None = None,
        skip_names: bool = True,
        known_words: Iterable[str] = (),
        hard_words: Iterable[str] = (),
        scorer: Callable[..., dict[str, Any]] | None = score_examples,
        nlp: Language | None = None,
    ) -> None:
        """`nlp` is the pipeline whose tokenizer makes the docs."""
        super().__init__(name)
        self.vocab, self.scorer, self._backend = vocab, scorer, resolve_backend(backend)
        self._configured_threshold = self._threshold = None if threshold is None else _checked_threshold(threshold)
        self.audience, self.skip_names = audience, skip_names
        self.known_words, self.hard_words = known_words, hard_words
        self._pipeline_to_check = (
            nlp if get_lang(vocab.lang).needs_segmenter and self.backend.needs_whole_words else None
        )

    @property
    def backend(self) -> WordBackend | ContextBackend:
        return self._backend

    @property
    def threshold(self) -> float:
        return float(self.backend.threshold) if self._threshold is None else self._threshold

    @threshold.setter
    def threshold(self, value: float) -> None:
        self._threshold = _checked_threshold(value)

    def annotate(self, docs: Sequence[Doc], **for_this_call: Any) -> None:
        if self._pipeline_to_check:
            check_segmented(docs, self._pipeline_to_check)
        _set_annotations(docs, self.reader(**for_this_call))

    def reader(
        self,
        *,
        audience: str | None = None,
        threshold: float | None = None,
        known_words: Sequence[str] | None = None,
        hard_words: Sequence[str] | None = None,
        **others: Any,
    ) -> Reader:
        """The component's own, with any of its settings replaced."""
        if others:
            raise TypeError(
                f"A call cannot set {', '.join(map(repr, others))} of {self.name!r}. "
                "It can set audience, threshold, known_words and hard_words."
            )
        if audience is None and known_words is None and hard_words is None:
            reader, audience = self._own_reader, self.audience
        else:
            audience = self.audience if audience is None else _checked_audience(audience, self.backend.audiences)
            lists = _as_key(known_words, self.known_words), _as_key(hard_words, self.hard_words)
            reader = self._readers.get(audience, *lists)
        if threshold is not None:
            threshold = _checked_threshold(threshold)
        else:
            # Each audience has its own scale.
            threshold = self.threshold if audience == self.audience else reader.threshold
        return reader if threshold == reader.threshold else replace(reader, threshold=threshold)

    def score_spans(self, spans: Iterable[Span]) -> np.ndarray:
        """A score for each word or phrase, in the context of its doc."""
        return self._own_reader.score_spans(spans)

    def score_words(self, words: Iterable[str]) -> np.ndarray:
        """A score for each bare word or phrase."""
        return self._own_reader.score_words(words)

    def initialize(
        self,
        get_examples: GetExamples | None = None,
        *,
        nlp: Language | None = None,
        tune_for: str | None = None,
        tune_on: LabelKind = "label",
        folds: int | None = None,
    ) -> None:
        """Read the backend's source, and fit it to the gold labels of the examples if they have any.

        `tune_for` ("g", "f" or "macro_f1") also tunes the threshold, unless the config sets one. A backend that learns
        from the labels is tuned on held-out scores, from five folds unless `folds` says otherwise.
        """
        get_examples = get_examples or tuple
        examples = [example for example in get_examples() if get_gold(example.reference)]
        labels, learns = list(gold_in(examples)), self.backend.learns_from_labels
        is_tuned = bool(labels) and tune_for is not None and self._configured_threshold is None
        if folds is None:
            folds = _FOLDS if learns else 0
        scores = None
        if is_tuned and folds:
            scores = held_out_scores(examples, folds, lambda part: self._fit(lambda: part), self.score_spans)
        self._fit(get_examples)
        if self.backend.untrained_advice:
            raise ValueError(self.backend.untrained_advice)
        if labels and learns:
            self._threshold = self._configured_threshold
        if is_tuned and tune_for:
            gold = targets(labels, tune_on)
            if not folds:
                self._threshold = best_threshold(gold, self.score_spans(label.span for label in labels), tune_for)
            elif scores is not None and separates(gold, scores):
                self._threshold = best_threshold(gold, scores, tune_for)
            else:
                warnings.warn(
                    "The labels are too few or too mixed to tune a threshold on held-out scores, so the backend's own "
                    "is kept. Label more sentences.",
                    stacklevel=2,
                )

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, score_spans=self.score_spans, threshold=self.threshold) if self.scorer else {}

    def get_state(self) -> dict[str, Any]:
        return super().get_state() | {
            "backend": type(self.backend).__name__,
            "lang": self.backend.lang,
            "backend_state": self.backend.get_state(),
            "audience": self.audience,
            "source": self.backend.source_key,
            "configured_threshold": self._configured_threshold,
            "threshold": self._threshold,
        }

    def set_state(self, state: dict[str, Any]) -> None:
        if (state["backend"], state["lang"]) != (type(self.backend).__name__, self.backend.lang):
            raise ValueError(
                f"The component was saved with a {state['backend']} for {state['lang']!r}, but is configured with a "
                f"{type(self.backend).__name__} for {self.backend.lang!r}. Load it with the config it was saved with."
            )
        super().set_state(state)
        if state["source"] == self.backend.source_key:
            self.backend.set_state(state["backend_state"])
        # A setting overridden at load beats the saved threshold.
        is_same = (state["audience"], state["source"]) == (self.audience, self.backend.source_key)
        if is_same and self._configured_threshold in (None, state["configured_threshold"]):
            self._threshold = state["threshold"]
        # No error, since a pipeline may be loaded in order to train it.
        if self.backend.untrained_advice:
            warnings.warn(self.backend.untrained_advice, stacklevel=1)
        self._forget()

    def upgrade(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 did not name the source, and gave a user's own counts wordfreq's threshold."""
        upgraded = super().upgrade(state) | {"source": self.backend.source_key}
        if state["backend"] == "FrequencyBackend" and state["backend_state"]["shares"] and state["threshold"] is None:
            upgraded["threshold"] = WORDFREQ_THRESHOLD
        is_fitted = state["threshold"] is not None or state["backend_state"].get("adaptations")
        if state["backend"] == "LearnedBackend" and not get_lang(state["lang"]).has_table and is_fitted:
            warnings.warn(
                f"This pipeline's threshold or labels were fitted to earlier scores for {state['lang']!r}. "
                "They are kept, but the scores now have another scale, so fit them again.",
                stacklevel=1,
            )
        return upgraded

    def __getstate__(self) -> dict[str, Any]:
        # Workers need not find the backend's source file, so it is read now.
        self.backend.get_state()
        return {key: value for key, value in vars(self).items() if key not in ("_readers", "_own_reader")}

    @cached_property
    def _readers(self) -> Readers:
        return Readers(self.backend, self.vocab, skip_names=self.skip_names)

    @cached_property
    def _own_reader(self) -> Reader:
        return replace(self._readers.new(self.audience, self.known_words, self.hard_words), threshold=self.threshold)

    def _fit(self, get_examples: GetExamples) -> None:
        self.backend.fit(get_examples)
        self._forget()

    def _forget(self) -> None:
        vars(self).pop("_readers", None)
        vars(self).pop("_own_reader", None)


def _set_annotations(docs: Sequence[Doc], reader: Reader) -> None:
    scored = reader.score_docs(docs)
    offsets = scored.batch.offsets
    flags = (scored.scores >= reader.threshold).tolist()
    columns = {"complexity": scored.scores.data, "is_complex": flags, "cefr": _LEVEL_NAMES.take(scored.levels).tolist()}
    for doc in docs:
        READER_OF_DOC[doc] = reader
        if doc.user_data:
            attributes.clear(doc, {attributes.CONTINUES_PHRASE})
    attributes.write_batch(docs, offsets, columns)
    for start, end, _ in scored.phrases:
        if True in flags[start:end]:
            attributes.join(docs[scored.batch.doc_at(start)], offsets[start + 1 : end])


def _as_key(words: Sequence[str] | None, own: tuple[str, ...]) -> tuple[str, ...]:
    """Each word's type is checked only when the list is new."""
    if words is None:
        return own
    return checked_words(words) if isinstance(words, str) else tuple(words)


def _checked_threshold(value: float) -> float:
    if not isinstance(value, Real) or not 0 <= value <= 1:
        raise ValueError(f"threshold must be a number from 0 to 1, not {value!r}. Leave it out for the tuned one.")
    return float(value)


def _checked_audience(audience: str | None, allowed: tuple[str, ...]) -> str | None:
    if audience is None:
        return allowed[0] if allowed else None
    if not allowed:
        raise ValueError(
            f"This backend has no audiences, but audience is {audience!r}. Leave it out, or use the 'learned' backend."
        )
    for name in allowed:
        if name.lower() == audience.lower():
            return name
    raise ValueError(f"Unknown audience {audience!r}. Choose from {', '.join(allowed)}.")
