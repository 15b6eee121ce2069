"""The `complex_words` component."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from numbers import Real
from typing import Any
from weakref import WeakKeyDictionary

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
from ..identify.batch import Batch
from ..identify.scoring import CACHED_TEXTS, Scored, TokenRater
from ..lang.table import LEVELS
from . import attributes
from .batching import batches
from .component import Component, Setting

_LEVEL_NAMES = np.array(["", *LEVELS], object)
_PHRASES_IN_A_BATCH = 10_000
_FOLDS = 5
# A simplifier may have come from another pipeline, so it asks the doc and not its own pipeline.
_IDENTIFIER_OF_DOC: "WeakKeyDictionary[Doc, ComplexWordIdentifier]" = WeakKeyDictionary()


def identifier_of(doc: Doc) -> "ComplexWordIdentifier | None":
    """The component that last scored the doc in this process."""
    return _IDENTIFIER_OF_DOC.get(doc)


def _checked_words(_: object, words: Iterable[str]) -> tuple[str, ...]:
    listed = (words,) if isinstance(words, str) else tuple(words)
    if isinstance(words, str) or not all(isinstance(word, str) for word in listed):
        raise TypeError(f"known_words and hard_words each take a list of strings, not {words!r}.")
    return listed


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
    known_words = Setting(_checked_words)
    hard_words = Setting(_checked_words)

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
    ) -> None:
        super().__init__(name)
        self.vocab, self.scorer, self._backend = vocab, scorer, resolve_backend(backend)
        self._configured_threshold = self._threshold = None if threshold is None else _checked_threshold(threshold)
        self.audience, self.skip_names = audience, skip_names
        self.known_words, self.hard_words = known_words, hard_words
        self._word_scores: dict[str, float] = {}

    @property
    def backend(self) -> WordBackend | ContextBackend:
        return self._backend

    @property
    def threshold(self) -> float:
        return float(self.backend.threshold) if self._threshold is None else self._threshold

    @threshold.setter
    def threshold(self, value: float) -> None:
        self._threshold = _checked_threshold(value)

    def annotate(self, docs: Sequence[Doc]) -> None:
        self._set_annotations(docs, self._rater_for(docs).score_docs(docs))

    def batch_of(self, texts: Sequence[Doc] | Sequence[Span]) -> Batch:
        """Their tokens' traits, from this component's cache."""
        return self._rater.batch_of(texts)

    def score_spans(self, spans: Iterable[Span]) -> np.ndarray:
        """A score for each word or phrase, in the context of its doc."""
        spans = list(spans)
        spans_of_doc: dict[Doc, list[int]] = {}
        for index, span in enumerate(spans):
            if not isinstance(span, Span):
                raise TypeError(
                    f"score_spans takes spans such as doc[2:3], not {span!r}. For strings, use score_words."
                )
            spans_of_doc.setdefault(span.doc, []).append(index)
        scores = np.zeros(len(spans))
        for docs in batches(spans_of_doc, _PHRASES_IN_A_BATCH):
            scored = self._rater_for(docs).score_docs(docs)
            for doc, first in zip(docs, scored.batch.starts, strict=False):
                for index in spans_of_doc[doc]:
                    start, end = first + spans[index].start, first + spans[index].end
                    scores[index] = scored.scores[start] if end - start == 1 else self._score_range(scored, start, end)
        return scores

    def score_words(self, words: Iterable[str]) -> np.ndarray:
        """A score for each bare word or phrase."""
        if isinstance(words, str):
            raise TypeError(f"score_words takes a list of strings. For one word, pass [{words!r}].")
        words, known = list(words), self._word_scores
        try:
            return np.fromiter(map(known.__getitem__, words), float, len(words))
        except KeyError:
            new = [word for word in dict.fromkeys(words) if word not in known]
        for first in range(0, len(new), _PHRASES_IN_A_BATCH):
            texts = new[first : first + _PHRASES_IN_A_BATCH]
            known.update(zip(texts, self._score_texts(texts), strict=True))
        if len(known) > CACHED_TEXTS:
            self._word_scores = {}
        return np.fromiter(map(known.__getitem__, words), float, len(words))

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
        self._forget()

    def upgrade(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 did not name the source, and gave a user's own counts wordfreq's threshold."""
        upgraded = super().upgrade(state) | {"source": self.backend.source_key}
        if state["backend"] == "FrequencyBackend" and state["backend_state"]["shares"] and state["threshold"] is None:
            upgraded["threshold"] = WORDFREQ_THRESHOLD
        return upgraded

    def __getstate__(self) -> dict[str, Any]:
        # Workers need not find the backend's source file, so it is read now.
        self.backend.get_state()
        return {**{key: value for key, value in vars(self).items() if key != "_rater"}, "_word_scores": {}}

    @cached_property
    def _rater(self) -> TokenRater:
        return TokenRater(
            self.backend, skip_names=self.skip_names, known_words=self.known_words, hard_words=self.hard_words
        )

    def _fit(self, get_examples: GetExamples) -> None:
        self.backend.fit(get_examples)
        self._forget()

    def _forget(self) -> None:
        vars(self).pop("_rater", None)
        self._word_scores = {}

    def _rater_for(self, docs: Sequence[Doc]) -> TokenRater:
        lang = docs[0].lang_
        if lang and lang != self.backend.lang:
            raise ValueError(
                f"The doc's language is {lang!r}, but {self.name!r} was made for {self.backend.lang!r}. "
                f"Add a new 'complex_words' component to the {lang!r} pipeline."
            )
        return self._rater

    def _set_annotations(self, docs: Sequence[Doc], scored: Scored) -> None:
        threshold, offsets = self.threshold, scored.batch.offsets
        columns = {
            "complexity": scored.scores.tolist(),
            "is_complex": (scored.scores >= threshold).tolist(),
            "cefr": _LEVEL_NAMES.take(scored.levels).tolist(),
        }
        for doc in docs:
            _IDENTIFIER_OF_DOC[doc] = self
            if doc.user_data:
                attributes.clear(doc, {attributes.CONTINUES_PHRASE})
        for name, values in columns.items():
            attributes.write_batch(docs, name, offsets, values)
        for phrases in scored.phrases:
            for start, end in zip(phrases.starts.tolist(), phrases.ends.tolist(), strict=True):
                if True in columns["is_complex"][start:end]:
                    attributes.join(docs[scored.batch.doc_at(start)], offsets[start + 1 : end])

    def _score_texts(self, texts: list[str]) -> list[float]:
        if wrong := [text for text in texts if not isinstance(text, str)]:
            raise TypeError(f"score_words takes strings, not {wrong[0]!r}. For spans, use score_spans.")
        phrases = [text.split() for text in texts]
        scored = self._rater.score_phrases(phrases, self.vocab)
        starts = scored.batch.starts
        return [
            score if len(words) == 1 and "-" not in words[0] else self._score_range(scored, start, start + len(words))
            for words, start, score in zip(phrases, starts, scored.scores[starts[:-1]].tolist(), strict=False)
        ]

    def _score_range(self, scored: Scored, start: int, end: int) -> float:
        words, scores = scored.words_between(start, end)
        if not scores or max(scores) == 1 or (len(words) == 1 and "-" not in words[0]):
            return max(scores, default=0.0)
        return min(max(float(self.backend.score_phrase(words, scores)), 0.0), 1.0)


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
