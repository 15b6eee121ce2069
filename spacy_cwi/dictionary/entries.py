"""The shipped dictionary, as arrays, so that loading builds few Python objects.

An *entry* is one sense of a headword. A *form* is a word or phrase as texts spell it. A *reading* of a form is an entry
with a tag: "cultures" has readings as the plural of several nouns, and as a verb.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..lang.en.inflection import POS_OF_TAG
from ..lang.phrases import PhraseMatcher
from ..lang.table import DATA
from ..lang.word_index import WordIndex

DICTIONARY = DATA / "dictionary.npz"
FIELDS = ("general", "medical", "legal", "software", "academic", "fiction")
STYLES = ("", "formal", "wordy", "jargon")
PENN_TAGS = tuple(POS_OF_TAG)
#: As a substitute: the phrase is better left out.
DELETION = ""


class Entry(NamedTuple):
    headword: str
    pos: str
    #: 1 for A1 to 6 for C2, or 0 if it was never rated.
    level: int
    field: str
    style: str
    definition: str
    substitutes: tuple[str, ...]
    #: Whether the first substitute may be swapped in unread, outside the fields of `unsafe_in`.
    is_safe: bool
    unsafe_in: frozenset[str]
    #: Words that, within two words, forbid the swap.
    unless: frozenset[str]


class Dictionary:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            arrays = {name: file[name] for name in file if name != "text"}
        self._index, self._word_forms = WordIndex(arrays["words"]), np.append(arrays["word_forms"], np.int32(0))
        self._phrase_words, self._phrases = arrays["phrase_words"], arrays["phrases"]
        self._path, self._text_ends = path, arrays["text_ends"]
        #: The form of each of the matcher's phrases: with spaces, and with hyphens.
        self.phrase_forms: np.ndarray = arrays["phrase_forms"]

        #: By form. Form 0 stands for all that the dictionary lacks, and has no readings. The commonest comes first.
        self.reading_counts: np.ndarray = arrays["reading_counts"].astype(np.intp)
        self.first_readings = self.reading_counts.cumsum() - self.reading_counts

        #: By reading.
        self.entries: np.ndarray = arrays["entries"].astype(np.intp)
        self.tags: np.ndarray = arrays["tags"]
        self.log_shares: np.ndarray = arrays["log_shares"].astype(np.float32)
        #: 1 if the sense is clearly harder than its spelling is in general, and -1 if it is clearly easier.
        self.shifts: np.ndarray = arrays["shifts"]

        #: By entry.
        self.levels: np.ndarray = arrays["levels"]
        self.fields: np.ndarray = arrays["fields"]
        self.styles: np.ndarray = arrays["styles"]
        #: The word-by-word meaning of an idiom.
        self.is_literal: np.ndarray = arrays["is_literal"]
        #: A phrase that is no harder than its words, such as a verb with its preposition.
        self.is_loose: np.ndarray = arrays["is_loose"]
        self.vectors: np.ndarray = arrays["vectors"]
        self.cues: np.ndarray = arrays["cues"]

    def __len__(self) -> int:
        return len(self.levels)

    def forms_of(self, words: Sequence[str]) -> np.ndarray:
        """For folded words, which may have hyphens."""
        return self._word_forms[self._index.find(words)]

    def commonest(self, forms: np.ndarray) -> np.ndarray:
        """The entry that each form most often means. Entry 0 is blank."""
        return np.where(forms > 0, self.entries[self.first_readings[forms]], 0)

    def commonest_tag(self, form: int) -> str:
        return PENN_TAGS[self.tags[self.first_readings[form]]]

    @cached_property
    def _text(self) -> bytes:
        """Identifying needs none of it."""
        with np.load(self._path) as file:
            return file["text"].tobytes()

    @cached_property
    def phrase_matcher(self) -> PhraseMatcher[int]:
        """It gives rows of `phrase_forms`."""
        words, is_word = self._phrase_words.tobytes().decode().split("\n"), self._phrases > 0
        return PhraseMatcher(words, self._phrases[is_word], is_word.sum(axis=1), range(len(is_word)))

    @lru_cache(1 << 15)  # noqa: B019  (the one instance lives as long as the process)
    def entry(self, number: int) -> Entry:
        line = self._text[self._text_ends[number] : self._text_ends[number + 1]].decode()
        headword, pos, definition, substitutes, grade, unless = line.split("|")
        return Entry(
            headword,
            pos,
            int(self.levels[number]),
            FIELDS[self.fields[number]],
            STYLES[self.styles[number]],
            definition,
            tuple(DELETION if text == "-" else text for text in substitutes.split(",") if text),
            bool(grade),
            frozenset(grade.split()[2:]),
            frozenset(unless.split()),
        )


@cache
def dictionary() -> Dictionary:
    return Dictionary(DICTIONARY)
