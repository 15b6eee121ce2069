"""The backend itself: the table for English, and small models for every other word."""

import math
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...gold import gold_in
from ...lang import Lang, get_lang
from ...lang.frequencies import wordfreq_language
from ...lang.lemmas import lemmatizer_code
from ...lang.table import LEVELS, NAME_COLUMNS, STEPS, english_table
from ..audiences import AUDIENCES, LEVEL_AUDIENCES, PANELS, PUBLIC
from ..base import GetExamples, WordBackend
from . import public
from .abroad import models_abroad, network_abroad, scores_abroad
from .adaptation import Adaptation, fit_adaptation
from .features import phrase_features, word_features
from .network import in_steps, network, small_models


class LearnedBackend(WordBackend):
    audiences = AUDIENCES
    follows_senses = follows_lemmas = needs_whole_words = True
    audience: str

    def __init__(self) -> None:
        self._adaptations: dict[str, Adaptation] = {}

    def prepare(self, lang: str, audience: str | None) -> None:
        if not get_lang(lang).has_table:
            _check_language(get_lang(lang), audience)
        super().prepare(lang, audience)
        if audience in LEVELS:
            self.threshold = (LEVELS.index(audience) + 1) / len(LEVELS)
        elif audience == PUBLIC:
            self.threshold = public.THRESHOLD
        elif get_lang(lang).has_table:
            self.threshold = small_models()["thresholds"][audience]
        else:
            self.threshold = models_abroad()["thresholds"][wordfreq_language(lang)][audience]

    def score_words(self, words: Sequence[str]) -> np.ndarray:
        adaptation = self._adaptations.get(self.audience)
        if adaptation is None:
            return shipped_scores(words, self.lang, self.audience)
        return in_steps(adaptation.apply(words, self._all_scores(words), get_lang(self.lang))) / STEPS

    def score_names(self, words: Sequence[str]) -> np.ndarray:
        if self.audience in self._adaptations:
            return self.score_words(words)
        return shipped_scores(words, self.lang, self.audience, as_names=True)

    def score_phrase(self, words: Sequence[str], scores: Sequence[float]) -> float:
        if self.audience in self._adaptations:
            return max(scores)
        if self.audience == "learner" and len(scores) > 1:
            # No learner data has phrases. This is the chance of failing on any one of the words.
            return 1 - math.prod(1 - score for score in scores)
        if get_lang(self.lang).has_table:
            combine = network(f"phrase_{self.audience}")
        else:
            combine = network_abroad("phrase_plain") if self.audience == "plain" else None
        return float(combine(phrase_features(words, scores, self.lang))) if combine else max(scores)

    def idiom_scores(self) -> Sequence[float]:
        if not get_lang(self.lang).has_table:
            return ()
        adaptation = self._adaptations.get(self.audience)
        if adaptation is None:
            return _idiom_scores(self.audience)
        shipped = np.array([_idiom_scores(audience) for audience in self._all_audiences()]).T
        return adaptation.apply([""] * len(LEVELS), shipped, get_lang(self.lang)).tolist()

    def style_scores(self) -> Mapping[str, float]:
        return public.STYLE_SCORES if self.audience == PUBLIC else {}

    def fit(self, get_examples: GetExamples) -> None:
        """Adapt to the gold labels of single words. The table stays as it is."""
        lang, labels, every_label = get_lang(self.lang), defaultdict(list), list(gold_in(get_examples()))
        if not every_label:
            return
        if self.audience in LEVELS:
            raise ValueError(f"A CEFR level cannot be adapted to labels. Choose an audience from {', '.join(PANELS)}.")
        for gold in every_label:
            if len(words := lang.words_in(gold.span.text)) == 1:
                # The label says which side of the threshold a word is on, and the grade how far.
                labels[words[0]].append((gold.is_complex + gold.share) / 2)
        if not labels:
            raise ValueError("The 'learned' backend adapts to single words, and no label is on one. Add some.")
        self._adaptations[self.audience] = fit_adaptation(labels, self._all_scores, self.threshold, lang)

    def get_state(self) -> dict[str, Any]:
        return {"adaptations": {audience: fitted._asdict() for audience, fitted in self._adaptations.items()}}

    def set_state(self, state: dict[str, Any]) -> None:
        self._adaptations = {audience: Adaptation(**saved) for audience, saved in state["adaptations"].items()}

    def _all_audiences(self) -> list[str]:
        return [self.audience, *(other for other in PANELS if other != self.audience)]

    def _all_scores(self, words: Sequence[str]) -> np.ndarray:
        return np.column_stack([shipped_scores(words, self.lang, audience) for audience in self._all_audiences()])


def _check_language(lang: Lang, audience: str | None) -> None:
    allowed = PANELS + LEVEL_AUDIENCES * lang.has_levels
    if audience not in allowed:
        languages = "English only" if audience == PUBLIC else "English, French, German, Italian, Portuguese and Spanish"
        raise ValueError(
            f"The audience {audience!r} is for {languages}, and the pipeline's language is {lang.code!r}. "
            f"Choose an audience from {', '.join(allowed)}."
        )
    wordfreq_language(lang.code)
    if not (lang.has_levels or lang.needs_no_lemmatizer or lemmatizer_code(lang.code)):
        warnings.warn(
            f"Scores for {lang.code!r} are rough. It has no lemmatizer here, so unless the pipeline sets lemmas, "
            "an easy word in a longer form is scored as a rare word.",
            stacklevel=1,
        )


def shipped_scores(words: Sequence[str], lang: str, audience: str, *, as_names: bool = False) -> np.ndarray:
    if not get_lang(lang).has_table:
        return scores_abroad(words, lang, audience, as_names=as_names)
    if audience == PUBLIC:
        for_natives = _for_public(shipped_scores(words, lang, "native", as_names=as_names))
        return for_natives if as_names else np.maximum(for_natives, public.style_scores(words))
    table = english_table()
    rows = table.find(words)
    scores = table.scores(rows, NAME_COLUMNS[audience] if as_names and audience in NAME_COLUMNS else _column(audience))
    outside = np.flatnonzero(rows < 0).tolist()
    if outside:
        # The table has every word that wordfreq has, so these have no frequency, and it need not be loaded.
        features = word_features([words[index] for index in outside], lang, as_names, unseen=True)
        scores[outside] = 1 - 1 / STEPS if audience in LEVELS else _by_network(features, audience)
    return scores


def _idiom_scores(audience: str) -> list[float]:
    if audience == PUBLIC:
        return _for_public(np.array(_idiom_scores("native"))).tolist()
    return small_models()["idioms"][_column(audience)]


def _for_public(native_scores: np.ndarray) -> np.ndarray:
    return public.from_native(native_scores, small_models()["thresholds"]["native"])


def _by_network(features: np.ndarray, audience: str) -> np.ndarray:
    score = network(f"word_{audience}")
    assert score is not None
    return score(features)


def _column(audience: str) -> str:
    return "level" if audience in LEVELS else audience
