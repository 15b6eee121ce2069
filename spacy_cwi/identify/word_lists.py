"""A user's known and hard words, found in any inflection."""

import re
import warnings
from collections.abc import Iterable
from itertools import product

import numpy as np

from ..corpora.headwords import headwords
from ..lang import Lang
from ..lang.phrases import Matches, PhraseMatcher, terms_of, tokenizations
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
        inflected: dict[str, bool] = {}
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
        singles = inflected | as_written
        terms = terms_of(singles)
        order = terms.argsort()
        self._terms, self._scores = terms[order], np.array(list(singles.values()), float)[order]
        #: A matcher over words and one over whole tokens, each with its phrases' scores.
        self._phrases, self._spelled = (
            (PhraseMatcher.of(list(own)), np.array(list(own.values()), float)) for own in (phrases, spelled)
        )

    def __bool__(self) -> bool:
        return not self._is_empty

    def apply(self, batch: Batch, scores: np.ndarray, cache: TraitCache) -> list[Matches]:
        """Give what is listed a score of 0 or 1, in place, and return the phrases."""
        if len(self._terms):
            for position in (batch.flags & COMPOUND).nonzero()[0].tolist():
                scores[position] = self._by_parts(batch.traits.folded[batch.rows[position]], scores[position], cache)
            for rows in (batch.rows, batch.lemma_rows):
                if rows is not None:
                    is_listed, listed_scores = self._find(cache.traits.term.take(rows))
                    scores[is_listed] = listed_scores
        (of_words, word_scores), (of_tokens, token_scores) = self._phrases, self._spelled
        found = [(batch.find_phrases(of_words), word_scores)] if of_words else []
        found += [(of_tokens.find(batch.traits.spelling.take(batch.rows)), token_scores)] if of_tokens else []
        for matches, own in found:
            # Last to first, so that a phrase beats a shorter one inside it.
            for start, end, phrase in reversed(list(zip(*(column.tolist() for column in matches), strict=True))):
                scores[start:end] = own[phrase] * (batch.flags[start:end] & LINK == 0)
        return [matches for matches, _ in found]

    def _find(self, terms: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which terms are listed, and the scores of those."""
        places = self._terms.searchsorted(terms)
        is_listed = self._terms.take(places, mode="clip") == terms
        return is_listed, self._scores.take(places[is_listed])

    def _by_parts(self, folded: str, score: float, cache: TraitCache) -> float:
        """A token of several words is hard if one of them is, and no harder than those that are not known."""
        rows = cache.rows_of_texts(without_prefixes(self._lang.split_words(folded)))
        is_listed, listed_scores = self._find(cache.traits.term.take(rows))
        if not len(listed_scores):
            return score
        return listed_scores.max() or min(score, cache.traits.score[rows[~is_listed], 0].max(initial=0))
