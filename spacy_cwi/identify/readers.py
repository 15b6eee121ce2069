"""The readers that one backend serves."""

from collections.abc import Sequence
from functools import cache, lru_cache

from spacy.vocab import Vocab

from ..backends.base import ContextBackend, WordBackend
from ..lang import get_lang
from .reader import Reader
from .scoring import TokenRater
from .word_lists import WordLists

# A list of 2,000 words takes about 0.4 MB.
_READERS_KEPT = 512
_WORDS_REMEMBERED_FOR_EACH = 2_000


class Readers:
    """Keeps the latest readers, so that a word list is inflected once however many calls bring it."""

    def __init__(self, backend: WordBackend | ContextBackend, vocab: Vocab, *, skip_names: bool) -> None:
        self._backend, self._vocab, self._skip_names = backend, vocab, skip_names
        self._rater = cache(self._new_rater)
        self.get = lru_cache(_READERS_KEPT)(self._new_passing_reader)

    def new(self, audience: str | None, known_words: Sequence[str], hard_words: Sequence[str]) -> Reader:
        """With the backend's own threshold for the audience."""
        lang = get_lang(self._backend.lang)
        lists = WordLists(lang, checked_words(known_words), checked_words(hard_words))
        rater = self._rater(audience, bool(lists) and not lang.has_table)
        return Reader(rater, lists, float(rater.backend.threshold), self._vocab)

    def _new_passing_reader(self, audience: str | None, known: tuple[str, ...], hard: tuple[str, ...]) -> Reader:
        reader = self.new(audience, known, hard)
        reader.most_remembered = _WORDS_REMEMBERED_FOR_EACH
        return reader

    def _new_rater(self, audience: str | None, by_lemma: bool) -> TokenRater:
        backend = self._backend if audience == self._backend.audience else self._backend.for_audience(audience)
        return TokenRater(backend, skip_names=self._skip_names, by_lemma=by_lemma)


def checked_words(words: Sequence[str]) -> tuple[str, ...]:
    listed = (words,) if isinstance(words, str) else tuple(words)
    if isinstance(words, str) or not all(isinstance(word, str) for word in listed):
        raise TypeError(f"known_words and hard_words each take a list of strings, not {words!r}.")
    return listed
