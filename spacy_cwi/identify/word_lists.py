"""A user's known and hard words, found in any inflection."""

import re
import warnings
from collections.abc import Iterable
from itertools import product

import numpy as np

from ..corpora.headwords import headwords
from ..lang import Lang
from ..lang.phrases import Match, PhraseMatcher, tokenizations
from .batch import Batch
from .cache import TraitCache
from .traits import COMPOUND, LINK, without_prefixes

# Marks that a list may put around an entry, and that are no part of it.
_AROUND = " \t\"'“”‘’.,;:!?()"
_ONLY_WORDS = re.compile(r"[^\d+#$%&*/<=>@\\^_|~.,:;()]*")
# A meaning or a note that stayed on its word, or a whole sentence.
_NOT_AN_ENTRY = re.compile(r"\w\s+[-–—=]\s+\w|\w[\t;|]\s*\w|^(?:\S+\s+){12}")


class WordLists:
    def __init__(self, lang: Lang, known_words: Iterable[str], hard_words: Iterable[str]) -> None:
        listed = ((known_words, False), (hard_words, True))
        entries = [(headword, is_hard) for words, is_hard in listed for word in words for headword in headwords(word)]
        self._lang, self._is_empty = lang, not entries
        inflected: dict[str | None, bool] = {}
        phrases: dict[tuple[str, ...], bool] = {}
        spelled: dict[tuple[str, ...], bool] = {}
        as_written = {}
        for entry, is_hard in entries:
            folded = lang.fold(entry).strip()
            is_spelled = not _ONLY_WORDS.fullmatch(folded.strip(_AROUND))
            if _NOT_AN_ENTRY.search(folded) or not (is_spelled or lang.words_in(entry)):
                warnings.warn(
                    f"The listed entry {entry!r} is not a word or phrase, so it will match nothing.", stacklevel=1
                )
            elif is_spelled:
                # "C++", "Node.js" and "401k" are more than their letters.
                for text in (folded, folded + "s" * folded[-1].isalpha(), folded.rstrip(_AROUND)):
                    for *first, last in tokenizations(text):
                        # The tokenizer leaves a full stop on a last capital: "B2B."
                        spelled[*first, last] = spelled[*first, last + "."] = is_hard
            elif words := lang.words_in(entry):
                as_written[" ".join(lang.lemmas(words))] = is_hard
                # A phrase inflects at one end or the other: "gave up", "attorneys general", "side effects".
                spellings = [{lemma} for lemma in lang.lemmas(words)]
                spellings[0], spellings[-1] = lang.matches(words[0]), lang.matches(words[-1])
                for form in product(*spellings):
                    # In one token too, where the tokenizer does not split at hyphens.
                    inflected[" ".join(form)] = is_hard
                    if len(form) > 1:
                        phrases[form] = is_hard
        # A form that the user spelled out beats one inflected from the other list.
        self._singles = inflected | as_written
        #: One matches words, and the other whole tokens.
        self._phrases, self._spelled = PhraseMatcher.of(phrases), PhraseMatcher.of(spelled)

    def __bool__(self) -> bool:
        return not self._is_empty

    def apply(self, batch: Batch, scores: np.ndarray, cache: TraitCache) -> list[Match[bool]]:
        """Give what is listed a score of 0 or 1, in place, and return the phrases."""
        terms = batch.terms()
        if self._singles:
            for at in batch.where(COMPOUND):
                scores[at] = self._by_parts(batch.traits.folded[batch.row(at)], scores[at], cache)
            scores[:] = list(map(self._singles.get, terms, scores.tolist()))
            if batch.lemma_rows is not None:
                scores[:] = list(map(self._singles.get, cache.traits.term.take(batch.lemma_rows), scores.tolist()))
        of_words = self._phrases.find(terms) if self._phrases else []
        of_tokens = self._spelled.find(batch.traits.folded.take(batch.rows).tolist()) if self._spelled else []
        # Last to first, so that a phrase beats a shorter one inside it.
        for start, end, is_hard in of_words[::-1] + of_tokens[::-1]:
            scores[start:end] = [is_hard and not flags & LINK for flags in batch.flags[start:end]]
        return of_words + of_tokens

    def _by_parts(self, folded: str, score: float, cache: TraitCache) -> float:
        """A token of several words is hard if one of them is, and no harder than those that are not known."""
        rows = cache.rows_of_texts(without_prefixes(self._lang.split_words(folded)))
        listed = list(map(self._singles.get, cache.traits.term.take(rows)))
        if listed.count(None) == len(listed):
            return score
        unlisted = cache.traits.score[rows[[is_hard is None for is_hard in listed]]]
        return any(listed) or min(score, unlisted.max(initial=0))
