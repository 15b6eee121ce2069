"""The `complex_words` component."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise, repeat
from numbers import Real
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab

from ..backends import resolve_backend
from ..backends.base import GetExamples
from ..evaluation.scorer import score_examples
from ..evaluation.tuning import best_threshold, held_out_scores
from ..gold import LabelKind, get_gold, gold_in, targets
from ..identify.scoring import CACHED_TEXTS, Scored, TokenRater
from ..lang.table import LEVELS
from . import attributes
from .batching import batches
from .component import Component

_LEVEL_NAMES = np.array(["", *LEVELS], object)
_PHRASES_IN_A_BATCH = 10_000


@Language.factory(
    "complex_words",
    default_config={
        "backend": "learned",
        "audience": None,
        "threshold": None,
        "skip_names": True,
        "known_words": [],
        "hard_words": [],
        "scorer": {"@scorers": "spacy_cwi.scorer.v1"},
    },
    default_score_weights={"cwi_g": 1.0, "cwi_f": 0.0, "cwi_macro_f1": 0.0, "cwi_auc": 0.0},
    assigns=["token._.complexity", "token._.is_complex", "token._.cefr"],
)
def make_complex_words(
    nlp: Language,
    name: str,
    backend: Any,
    audience: str | None,
    threshold: float | None,
    skip_names: bool,
    known_words: list[str],
    hard_words: list[str],
    scorer: Callable | None,
) -> "ComplexWordIdentifier":
    return ComplexWordIdentifier(
        nlp.vocab,
        name,
        backend=backend,
        audience=audience,
        threshold=threshold,
        skip_names=skip_names,
        known_words=known_words,
        hard_words=hard_words,
        scorer=scorer,
    )


class ComplexWordIdentifier(Component):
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
        self.vocab, self.name = vocab, name
        self.backend = resolve_backend(backend)
        self.audience = _checked_audience(audience, self.backend.audiences)
        self.backend.prepare(vocab.lang, self.audience)
        self.skip_names, self.scorer = skip_names, scorer
        self.known_words, self.hard_words = tuple(known_words), tuple(hard_words)
        self._configured_threshold = self._threshold = None if threshold is None else _checked_threshold(threshold)
        self._word_scores: dict[str, float] = {}

    @property
    def threshold(self) -> float:
        return float(self.backend.threshold) if self._threshold is None else self._threshold

    @threshold.setter
    def threshold(self, value: float) -> None:
        self._threshold = _checked_threshold(value)

    def annotate(self, docs: Sequence[Doc]) -> None:
        self._set_annotations(docs, self._rater_for(docs).score_docs(docs))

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
        folds: int = 0,
    ) -> None:
        """Read the backend's source, and fit it to the gold labels of the examples if they have any.

        `tune_for` ("g", "f" or "macro_f1") also tunes the threshold, unless the config sets one. For a
        backend that learns from the labels, give `folds` so that it is tuned on held-out scores.
        """
        get_examples = get_examples or tuple
        is_tuned = tune_for is not None and self._configured_threshold is None
        examples = [example for example in get_examples() if get_gold(example.reference)] if is_tuned else []
        labels = list(gold_in(examples))
        scores = None
        if labels and folds:
            scores = held_out_scores(examples, folds, lambda part: self._fit(lambda: part), self.score_spans)
        self._fit(get_examples)
        if labels and tune_for:
            scores = self.score_spans(gold.span for gold in labels) if scores is None else scores
            self._threshold = best_threshold(targets(labels, tune_on), scores, tune_for)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, score_spans=self.score_spans, threshold=self.threshold) if self.scorer else {}

    def get_state(self) -> dict[str, Any]:
        return {
            "backend": type(self.backend).__name__,
            "lang": self.backend.lang,
            "backend_state": self.backend.get_state(),
            "audience": self.audience,
            "configured_threshold": self._configured_threshold,
            "threshold": self._threshold,
        }

    def set_state(self, state: dict[str, Any]) -> None:
        if (state["backend"], state["lang"]) != (type(self.backend).__name__, self.backend.lang):
            raise ValueError(
                f"The component was saved with a {state['backend']} for {state['lang']!r}, but is configured with a "
                f"{type(self.backend).__name__} for {self.backend.lang!r}. Load it with the config it was saved with."
            )
        self.backend.set_state(state["backend_state"])
        # A setting overridden at load beats the saved threshold.
        if state["audience"] == self.audience and self._configured_threshold in (None, state["configured_threshold"]):
            self._threshold = state["threshold"]
        self._forget_scores()

    def __getstate__(self) -> dict[str, Any]:
        # Workers need not find the backend's source file, so it is read now.
        self.backend.get_state()
        return {**{key: value for key, value in vars(self).items() if key != "_rater"}, "_word_scores": {}}

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]:
        return type(self).__new__, (type(self),), self.__getstate__()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    @cached_property
    def _rater(self) -> TokenRater:
        return TokenRater(
            self.backend, skip_names=self.skip_names, known_words=self.known_words, hard_words=self.hard_words
        )

    def _fit(self, get_examples: GetExamples) -> None:
        self.backend.fit(get_examples)
        self._forget_scores()

    def _forget_scores(self) -> None:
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
        threshold, starts, offsets = self.threshold, scored.batch.starts, scored.batch.offsets
        columns = {
            "complexity": scored.scores.tolist(),
            "is_complex": (scored.scores >= threshold).tolist(),
            "cefr": _LEVEL_NAMES.take(scored.levels).tolist(),
        }
        ranges = [slice(start, after_gap - 1) for start, after_gap in pairwise(starts)]
        for doc, own in zip(docs, ranges, strict=True):
            if doc.user_data:
                attributes.clear(doc, attributes.CONTINUES_PHRASE, offsets[own])
        for name, values in columns.items():
            attributes.write_batch(docs, ranges, name, offsets, values)
        for positions, score in scored.phrases:
            if score >= threshold:
                doc = docs[scored.batch.doc_at(positions[0])]
                attributes.write(doc, attributes.CONTINUES_PHRASE, offsets[positions[1:]], repeat(True))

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
