"""A score and a level for each token of a batch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..backends.base import ContextBackend, WordBackend
from .batch import Batch
from .cache import TraitCache
from .names import find_names
from .phrases import Phrase, Phrases
from .traits import HARD, HOST, HYPHEN, KNOWN, LINK, SCORED, TAIL, UNIT, WORD, Describer, checked_scores

CACHED_TEXTS = 100_000


class Scored(NamedTuple):
    batch: Batch
    texts: np.ndarray  # by row
    scores: np.ndarray
    levels: np.ndarray
    #: The positions of each phrase's words, with the phrase's own score.
    phrases: list[tuple[np.ndarray, float]]

    def words_between(self, start: int, end: int) -> tuple[list[str], list[float]]:
        """The words that count, and their scores. Tokens with no space between them make one word."""
        words, scores = [""], [0.0]
        for text, score, has_space in zip(
            self.texts[self.batch.rows[start:end]].tolist(),
            self.scores[start:end].tolist(),
            self.batch.has_space[start:end].tolist(),
            strict=True,
        ):
            words[-1] += text.strip()
            scores[-1] = max(scores[-1], score)
            if has_space or text.isspace():
                words.append("")
                scores.append(0.0)
        return [word for word, score in zip(words, scores, strict=True) if score], [score for score in scores if score]


class TokenRater:
    def __init__(
        self,
        backend: WordBackend | ContextBackend,
        *,
        skip_names: bool,
        known_words: Sequence[str],
        hard_words: Sequence[str],
    ) -> None:
        self.backend, self.skip_names = backend, skip_names
        self._has_lists = bool(known_words or hard_words)
        self._phrases = Phrases(backend.lang, backend.idiom_scores(), known_words, hard_words)
        self._describe = Describer(backend.lang, backend, self._phrases, scores_names=not skip_names)
        self._cache = TraitCache(self._describe)

    def score_docs(self, docs: Sequence[Doc]) -> Scored:
        """The docs must share a vocab."""
        cache = self._cache_with_room()
        return self._score(Batch.from_docs(docs, cache), cache, docs)

    def score_phrases(self, phrases: Sequence[list[str]], vocab: Vocab) -> Scored:
        if isinstance(self.backend, ContextBackend):
            return self.score_docs([Doc(vocab, words=words) for words in phrases])
        cache = self._cache_with_room()
        return self._score(Batch.from_words(phrases, cache), cache, ())

    def _cache_with_room(self) -> TraitCache:
        if len(self._cache) > CACHED_TEXTS:
            self._cache = TraitCache(self._describe)
        return self._cache

    def _score(self, batch: Batch, cache: TraitCache, docs: Sequence[Doc]) -> Scored:
        traits, rows = cache.traits, batch.rows
        scores, levels, flags = traits.score[rows, 0], traits.level.take(rows), traits.flags.take(rows)
        if isinstance(self.backend, ContextBackend):
            is_token = rows != 0
            in_context = checked_scores(self.backend.score_docs(docs), sum(map(len, docs)), self.backend)
            scores[is_token] = in_context * (flags[is_token] & SCORED != 0)
        elif not self.skip_names:
            names = find_names(batch, flags, traits.usage, self.backend.lang)
            scores[names] = traits.score[rows[names], 1]
        scored = Scored(batch, traits.text, scores, levels, [])

        glued = (~batch.has_space).nonzero()[0]
        _zero_contractions_and_amounts(scored, flags, glued)
        _cap_hyphenated(scored, flags, glued[flags[glued + 1] & HYPHEN != 0], cache)
        users_phrases = self._mark_idioms(scored, flags, traits.term) if self._phrases else []
        if self.skip_names:
            names = find_names(batch, flags, traits.usage, self.backend.lang)
            scores[names] = levels[names] = 0
        if self._has_lists:
            scores[flags & KNOWN != 0] = 0
            scores[flags & HARD != 0] = 1
        # Last to first, so that a phrase beats a shorter one inside it.
        for positions, phrase in reversed(users_phrases):
            scores[positions] = phrase.score
        return scored

    def _mark_idioms(
        self, scored: Scored, flags: np.ndarray, term_of_row: np.ndarray
    ) -> list[tuple[np.ndarray, Phrase]]:
        """Raise the tokens of idioms. Returns the user's phrases, which apply after everything else."""
        kept = (flags & LINK == 0).nonzero()[0]
        users_phrases, idiom_end = [], 0
        for start, end, phrase in self._phrases.find(term_of_row.take(scored.batch.rows.take(kept))):
            positions = kept[start:end]
            if not phrase.level:
                users_phrases.append((positions, phrase))
            elif start < idiom_end:
                continue
            else:
                idiom_end = end
                for position in positions.tolist():
                    scored.scores[position] = max(scored.scores[position], phrase.score)
                    scored.levels[position] = max(scored.levels[position], phrase.level)
            scored.phrases.append((positions, phrase.score))
        return users_phrases


def _zero_contractions_and_amounts(scored: Scored, flags: np.ndarray, glued: np.ndarray) -> None:
    hosts = glued[(flags[glued] & HOST != 0) & (flags[glued + 1] & TAIL != 0)]
    if len(hosts):
        scored.scores[hosts] = scored.scores[hosts + 1] = scored.levels[hosts + 1] = 0
        # The "ca" of "can't" is A1, whatever "ca" is alone.
        scored.levels[hosts] = scored.levels[hosts] > 0
    units = (flags & UNIT).nonzero()[0]
    if len(units):
        after_numbers = units[flags[units - 1] & (HOST | WORD) == HOST]
        scored.scores[after_numbers] = scored.levels[after_numbers] = 0


def _cap_hyphenated(scored: Scored, flags: np.ndarray, before_hyphens: np.ndarray, cache: TraitCache) -> None:
    """No piece of a split word is harder than the whole word would be as one token."""
    batch = scored.batch
    joined = before_hyphens[~batch.has_space[before_hyphens + 1]]
    if not len(joined):
        return
    compounds: list[list[int]] = []
    for left in joined[flags[joined] & flags[joined + 2] & WORD != 0].tolist():
        if compounds and compounds[-1][-1] == left:
            compounds[-1].append(left + 2)
        else:
            compounds.append([left, left + 2])
    pieces = np.array([position for compound in compounds for position in compound], np.intp)
    texts = iter(scored.texts[batch.rows[pieces]].tolist())
    rows = cache.rows_of_texts(["-".join([next(texts) for _ in compound]) for compound in compounds])
    rows = rows.repeat([len(compound) for compound in compounds])
    scored.scores[pieces] = np.minimum(scored.scores[pieces], cache.traits.score[rows, 0])
    scored.levels[pieces] = np.minimum(scored.levels[pieces], cache.traits.level[rows])
