"""What a backend is. Caching, names, numbers and users' word lists are the component's work."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Doc
from spacy.training import Example

GetExamples = Callable[[], Iterable[Example]]


class Backend:
    """The hooks that both kinds of backend share. Each has a default."""

    #: Scores from here up are flagged, unless the user sets a threshold.
    threshold: float = 0.5
    #: The values that the `audience` setting may take. The first is the default.
    audiences: tuple[str, ...] = ()
    #: Whether a word's score and level change where it is used in a harder or easier sense than usual.
    follows_senses: bool = False
    #: Whether a word outside English is no harder than the lemma that the pipeline gives it.
    follows_lemmas: bool = False
    #: Whether text cut into single characters, as Chinese is with no segmenter, would get meaningless scores.
    needs_whole_words: bool = False
    lang: str = "en"
    audience: str | None = None

    @property
    def learns_from_labels(self) -> bool:
        """Whether its scores on the training labels flatter it, so that a threshold needs held-out ones."""
        return type(self).fit is not Backend.fit

    @property
    def source_key(self) -> str:
        """Names the user's data that it is built from. Saved state is set aside if the config now names other data."""
        return ""

    @property
    def untrained_advice(self) -> str:
        """If it cannot score until it is trained, a message that says how to train it."""
        return ""

    def for_audience(self, audience: str | None) -> Self:
        """A copy that shares the data, for a call that names another audience."""
        other = copy.copy(self)
        other.prepare(self.lang, audience)
        return other

    def prepare(self, lang: str, audience: str | None) -> None:
        """Called when the component is made or its audience changes. Raise ValueError for a language with no data."""
        self.lang, self.audience = lang, audience

    def fit(self, get_examples: GetExamples) -> None:
        """Read sources and learn from labels. The examples may have none, as in `nlp.initialize()`."""

    def score_phrase(self, words: Sequence[str], scores: Sequence[float]) -> float:
        """One score for two or more words, or for one hyphenated word, given the score of each."""
        return max(scores)

    def idiom_scores(self) -> Sequence[float]:
        """The score of an English idiom, term or sense at each level from A1 to C2. Empty leaves them unmarked."""
        return ()

    def style_scores(self) -> Mapping[str, float]:
        """The least score of those that the dictionary labels "formal", "wordy" or "jargon"."""
        return {}

    def get_state(self) -> dict[str, Any]:
        """What a saved pipeline must hold: plain values, bytes and NumPy arrays."""
        return {}

    def set_state(self, state: dict[str, Any]) -> None:
        """Restore what `get_state` gave."""


class WordBackend(Backend):
    """Scores a word the same wherever it stands, so the component asks about each word only once."""

    def score_words(self, words: Sequence[str]) -> ArrayLike:
        """A score from 0 to 1 for each word. Words are lower case, without hyphens or possessives."""
        raise NotImplementedError

    def score_names(self, words: Sequence[str]) -> ArrayLike:
        """The same words where they are used as names. Asked for only when `skip_names` is false."""
        return self.score_words(words)


class ContextBackend(Backend):
    """Scores each token in its context."""

    def score_docs(self, docs: Sequence[Doc]) -> ArrayLike:
        """A score from 0 to 1 for every token of every doc, in one flat sequence."""
        raise NotImplementedError


class RefiningBackend(ContextBackend):
    """Scores each token from its context and from the score that a word backend gives it."""

    words: WordBackend

    def for_audience(self, audience: str | None) -> Self:
        other = copy.copy(self)
        other.words = copy.copy(self.words)
        other.prepare(self.lang, audience)
        return other

    def refine(self, docs: Sequence[Doc], word_scores: np.ndarray) -> ArrayLike:
        """As `score_docs`. The word scores are in the same flat order, with names scored and no user's lists."""
        raise NotImplementedError
