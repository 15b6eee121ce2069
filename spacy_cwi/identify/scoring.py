"""A score and a level for each token of a batch."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from ..backends.base import ContextBackend, RefiningBackend, WordBackend
from ..lang import get_lang
from ..lang.phrases import Match
from .batch import Batch
from .cache import TraitCache
from .names import find_names
from .senses import SenseRater
from .traits import HOST, HYPHEN, SCORED, TAIL, UNIT, WORD, Describer, checked_scores
from .word_lists import WordLists

CACHED_TEXTS = 100_000


class Scored(NamedTuple):
    batch: Batch
    scores: np.ndarray
    levels: np.ndarray
    #: The dictionary's phrases and the user's.
    phrases: list[Match[Any]]

    def words_between(self, start: int, end: int) -> tuple[list[str], list[float]]:
        """The words that count, and their scores. Tokens with no space between them make one word."""
        words, scores = [""], [0.0]
        for at in range(start, end):
            text = self.batch.traits.text[self.batch.row(at)]
            words[-1] += text.strip()
            scores[-1] = max(scores[-1], self.scores.item(at))
            if text.isspace() or not self.batch.is_glued(at):
                words.append("")
                scores.append(0.0)
        return [word for word, score in zip(words, scores, strict=True) if score], [score for score in scores if score]


class TokenRater:
    """Holds nothing of any reader's word lists, so that all readers of an audience can share it."""

    def __init__(self, backend: WordBackend | ContextBackend, *, skip_names: bool, by_lemma: bool = False) -> None:
        """`by_lemma` is for word lists in a language where they match so. It may have to load a lemmatizer."""
        self.backend, self.skip_names, self.lang = backend, skip_names, get_lang(backend.lang)
        self._senses = SenseRater(backend) if self.lang.has_dictionary and len(backend.idiom_scores()) else None
        self._describe = Describer(self.lang, backend, scores_names=not skip_names, by_lemma=by_lemma)
        self._cache = TraitCache(self._describe)
        if isinstance(backend, RefiningBackend):
            self._word_rater = TokenRater(backend.words, skip_names=False)

    def batch_of(self, docs: Sequence[Doc] | Sequence[Span]) -> Batch:
        return Batch.from_docs(docs, self._cache_with_room())

    def score_docs(self, docs: Sequence[Doc], lists: WordLists | None = None) -> Scored:
        """The docs must share a vocab."""
        cache = self._cache_with_room()
        batch = Batch.from_docs(docs, cache)
        if not self.lang.has_table:
            batch.add_lemmas(docs, cache)
        return self._score(batch, cache, docs, lists)

    def score_phrases(self, phrases: Sequence[list[str]], vocab: Vocab, lists: WordLists) -> Scored:
        if isinstance(self.backend, ContextBackend):
            return self.score_docs([Doc(vocab, words=words) for words in phrases], lists)
        cache = self._cache_with_room()
        return self._score(Batch.from_words(phrases, cache), cache, (), lists)

    def _cache_with_room(self) -> TraitCache:
        if len(self._cache) > CACHED_TEXTS:
            self._cache = TraitCache(self._describe)
        return self._cache

    def _score(self, batch: Batch, cache: TraitCache, docs: Sequence[Doc], lists: WordLists | None) -> Scored:
        traits, rows = batch.traits, batch.rows
        scores, levels, names = traits.score[rows], traits.level[rows], find_names(batch, self.lang)
        if isinstance(self.backend, ContextBackend):
            is_token = rows != 0
            in_context = checked_scores(self._score_in_context(self.backend, docs), sum(map(len, docs)), self.backend)
            scores[is_token] = in_context * (batch.flag_array[is_token] & SCORED != 0)
        elif not self.skip_names:
            for at in names:
                scores[at] = traits.name_score[batch.row(at)]
        scored = Scored(batch, scores, levels, [])
        if batch.lemma_rows is not None:
            _cap_by_lemmas(scored, batch.lemma_rows, cache, caps_scores=self.backend.follows_lemmas)
        if joints := batch.where(TAIL | UNIT | HYPHEN):
            _zero_contractions_and_amounts(scored, joints)
            _cap_hyphenated(scored, joints, cache)
        if self._senses:
            scored.phrases.extend(self._senses.rate(batch, scores, levels, names, in_context=bool(docs)))
        if self.skip_names:
            _zero(names, scores.data, levels.data)
        if lists:
            scored.phrases.extend(lists.apply(batch, scores, cache))
        return scored

    def _score_in_context(self, backend: ContextBackend, docs: Sequence[Doc]) -> ArrayLike:
        if not isinstance(backend, RefiningBackend):
            return backend.score_docs(docs)
        scored = self._word_rater.score_docs(docs)
        return backend.refine(docs, scored.scores[scored.batch.rows != 0])


def _zero(positions: set[int], scores: memoryview, levels: memoryview) -> None:
    for at in positions:
        scores[at] = levels[at] = 0


def _cap_by_lemmas(scored: Scored, lemma_rows: np.ndarray, cache: TraitCache, *, caps_scores: bool) -> None:
    """A pipeline's lemma never makes a word harder, since lemmatizers also make up words."""
    at = (cache.traits.flags.take(lemma_rows) & SCORED).nonzero()[0]
    scored.levels[at] = np.minimum(scored.levels[at], cache.traits.level[lemma_rows[at]])
    if caps_scores:
        scored.scores[at] = np.minimum(scored.scores[at], cache.traits.score[lemma_rows[at]])


def _zero_contractions_and_amounts(scored: Scored, joints: list[int]) -> None:
    batch, scores, levels, _ = scored
    for at in joints:
        own, before = batch.flags[at], batch.flags[at - 1]
        if not before & HOST:
            continue
        if own & TAIL and batch.is_glued(at - 1):
            scores[at - 1] = scores[at] = levels[at] = 0
            # The "ca" of "can't" is A1, whatever "ca" is alone.
            levels[at - 1] = min(levels.item(at - 1), 1)
        elif own & UNIT and not before & WORD:
            scores[at] = levels[at] = 0


def _cap_hyphenated(scored: Scored, joints: list[int], cache: TraitCache) -> None:
    """No piece of a split word is harder than the whole word would be as one token."""
    batch, scores, levels, _ = scored
    flags = batch.flags
    compounds: list[list[int]] = []
    for at in joints:
        if (
            flags[at] & HYPHEN
            and flags[at - 1] & flags[at + 1] & WORD
            and batch.is_glued(at - 1)
            and batch.is_glued(at)
        ):
            if compounds and compounds[-1][-1] == at - 1:
                compounds[-1].append(at + 1)
            else:
                compounds.append([at - 1, at + 1])
    if not compounds:
        return
    wholes = ["-".join([batch.traits.text[batch.row(at)] for at in pieces]) for pieces in compounds]
    for pieces, row in zip(compounds, cache.rows_of_texts(wholes).tolist(), strict=True):
        for at in pieces:
            scores[at] = min(scores.item(at), cache.traits.score.item(row))
            levels[at] = min(levels.item(at), cache.traits.level.item(row))
