"""A user's known and hard words, found in any inflection."""

import re
import warnings
from collections.abc import Iterable
from itertools import product

import numpy as np

from ..corpora.headwords import headwords
from ..lang import Lang
from ..lang.phrases import PhraseMatcher, tokenizations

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
        self._listed: dict[str, bool] = {}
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
                as_written[self.key_of(words)] = is_hard
                # A phrase inflects at one end or the other: "gave up", "attorneys general", "side effects".
                spellings = [{lang.stem(word)} for word in words]
                spellings[0], spellings[-1] = lang.family(words[0]), lang.family(words[-1])
                for form in product(*spellings):
                    # In one token too, where the tokenizer does not split at hyphens.
                    self._listed[" ".join(form)] = is_hard
                    if len(form) > 1:
                        phrases[form] = is_hard
        # A form that the user spelled out beats one inflected from the other list.
        self._listed |= as_written
        #: A matcher over words and one over whole tokens, each with its phrases' scores.
        self.phrases, self.spelled = (
            (PhraseMatcher.of(list(own)), np.array(list(own.values()), float)) for own in (phrases, spelled)
        )

    def __bool__(self) -> bool:
        return not self._is_empty

    def key_of(self, words: list[str]) -> str:
        """For the words of one token."""
        return " ".join(words if self._is_empty else map(self._lang.stem, words))

    def is_hard(self, key: str) -> bool | None:
        """None if neither list has it."""
        return self._listed.get(key)
