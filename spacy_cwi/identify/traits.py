"""What can be known of a token from its text alone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from spacy.attrs import LIKE_NUM
from spacy.util import get_lang_class

from ..backends.base import Backend, WordBackend
from ..dictionary.entries import FIELDS, STYLES, dictionary
from ..dictionary.vectors import LINE_BREAK, NUMBER, word_vectors
from ..lang import Lang
from ..lang.table import Usage, levels_of
from ..lang.text import EVERYDAY_UNITS, HYPHENS, PREFIXES, UNITS, breaks_paragraph

# Bits of `Traits.flags`.
WORD = 1 << 0  # holds vocabulary
SCORED = 1 << 1  # and is not a number in letters
NOT_LOWER = 1 << 2  # a word with a capital, or in a script without case
TITLE_CASE = 1 << 3  # a word with both capitals and small letters
RUNNING = 1 << 4  # a lower-case word that a title would have capitalised
BOUNDARY = 1 << 5  # ends a sentence, a line or a quoted stretch
LEADS_ON = 1 << 6  # the token after it is in mid-sentence
HYPHEN = 1 << 7
LINK = 1 << 8  # may stand between the words of a phrase: a hyphen, a possessive, a line break
HOST = 1 << 9  # may be the first piece of a contraction or an amount
TAIL = 1 << 10  # may be the second piece
COMPOUND = 1 << 11  # holds several words
FULL_STOP = 1 << 12  # ends a sentence or a paragraph
CAPITALS = 1 << 13  # two or more, and no small letter
INITIALS = 1 << 14  # up to four such
UNIT = 1 << 15  # an everyday one
TERM_OF_ART = 1 << 16  # mostly a medical or legal term, which such texts give a capital
BEFORE_NAME = 1 << 17  # "Mr", "Dr."
MINOR = 1 << 18  # a function word
SPACE = 1 << 19  # within a paragraph
CAMEL_CASE = 1 << 20  # a capital straight after a small letter
ONLY_WORD = 1 << 21  # never met as a name, and not spelled like one
USUALLY_NAME = 1 << 22
UNLISTED = 1 << 23  # in no table
MAY_BE_NAME = 1 << 24  # has a capital, and is not an ordinary word or term
DEFINED = 1 << 25  # in the dictionary

_BOUNDARY = regex.compile(r"""[.!?:;…|"“”„«»()\[\]{}•*#。！？\t\n\r\f\u2028\u2029—–]|^['‘’]$""")
# Such as "BRCA1" or "H5N1". These are names, not numbers.
_CODE_NAME = regex.compile(r"[A-Z][A-Za-z]{0,9}\d[A-Za-z\d]{0,9}")
_INNER_CAPITAL = regex.compile(r"\p{Ll}\p{Lu}")
_ORDINAL_ENDINGS = ("th", "first", "second", "third")
_LOWER_IN_TITLES = frozenset(
    "a an the and but or nor of to in on at by for from with into onto over as up vs via per de".split()
)
_FORMS_OF_ADDRESS = frozenset("Mr Mrs Ms Miss Dr Prof Sir Lord Lady St Herr Herrn".split())
_FLAG_OF_USAGE = np.array([UNLISTED, ONLY_WORD, 0, USUALLY_NAME, USUALLY_NAME])
_FIELD_CAPITALISES = np.isin(FIELDS, ("medical", "legal"))


class Traits(NamedTuple):
    """Parallel arrays, with an item for each distinct text."""

    text: np.ndarray
    folded: np.ndarray
    score: np.ndarray
    name_score: np.ndarray
    grade: np.ndarray  # its level in fine steps, or 0
    level: np.ndarray  # 1 for A1 to 6 for C2, or 0
    length: np.ndarray
    flags: np.ndarray
    term: np.ndarray  # its words, for matching phrases; None for a LINK
    form: np.ndarray  # in the dictionary
    phrase_word: np.ndarray  # its term's number in the dictionary's phrases
    vector: np.ndarray  # its row in the word vectors

    @classmethod
    def zeros(cls, size: int) -> "Traits":
        kinds = (object, object, float, float, np.uint16, np.uint8, np.uint32, np.int64, object, *[np.intp] * 3)
        return cls(*(np.zeros(size, kind) for kind in kinds))


def checked_scores(scores: object, count: int, backend: Backend) -> np.ndarray:
    array = np.array(scores, float)
    if array.shape != (count,) or not ((array >= 0) & (array <= 1)).all():
        raise ValueError(
            f"{type(backend).__name__} must return {count} scores from 0 to 1, one for each item asked, "
            f"but returned {np.array2string(array, threshold=8)}."
        )
    return array


class Describer:
    """Works out the traits of texts that the cache has not met."""

    def __init__(self, lang: Lang, backend: Backend, *, scores_names: bool, by_lemma: bool) -> None:
        self.lang, self.backend, self.scores_names, self.by_lemma = lang, backend, scores_names, by_lemma
        getters = get_lang_class(lang.code).Defaults.lex_attr_getters
        self._looks_like_number = getters.get(LIKE_NUM, str.isdigit)
        self._pieces = UNITS | lang.contraction_hosts | lang.contraction_tails

    def gap(self) -> Traits:
        """The empty token between docs, which is like a full stop that nothing matches."""
        traits = self(["."])
        traits.text[:] = traits.folded[:] = ""
        traits.flags[:] = BOUNDARY | FULL_STOP
        return traits

    def __call__(self, texts: Sequence[str]) -> Traits:
        lang, traits = self.lang, Traits.zeros(len(texts))
        all_folded, flags, keys = list(map(lang.fold, texts)), [], []
        simple: dict[int, str] = {}
        compounds: dict[int, list[str]] = {}
        for index, (text, folded) in enumerate(zip(texts, all_folded, strict=True)):
            words = lang.split_words(folded) or ([folded] if lang.has_table and _CODE_NAME.fullmatch(text) else [])
            flag = self._word_flags(text, folded) if words else self._other_flags(text, folded)
            if folded in self._pieces or not (text.isalpha() and folded.isalpha()):
                flag |= self._joint_flags(text, folded) | COMPOUND * (len(words) > 1)
            flags.append(flag)
            keys.append(" ".join(lang.lemmas(words) if self.by_lemma else words))
            if len(words) == 1:
                simple[index] = words[0]
            elif words:
                compounds[index] = words
        traits.text[:], traits.folded[:], traits.flags[:] = texts, all_folded, flags
        traits.term[:] = keys
        traits.term[traits.flags & LINK != 0] = None
        scores, usage, rows = np.zeros((len(texts), 2)), np.zeros(len(texts), np.uint8), list(simple)
        scores[rows], traits.grade[rows], usage[rows] = self._rate(list(simple.values()))
        if rows := list(compounds):
            scores[rows], traits.grade[rows], usage[rows] = self._rate_compounds(list(compounds.values()))
        traits.score[:], traits.name_score[:] = scores.T * (traits.flags & SCORED != 0)
        traits.level[:], traits.length[:] = levels_of(traits.grade), list(map(len, all_folded))
        if lang.has_dictionary:
            _look_up(keys, traits)
        _flag_usage(usage, traits.flags)
        return traits

    def _word_flags(self, text: str, folded: str) -> int:
        flags = WORD | LEADS_ON | SCORED * (not self._is_number(folded)) | MINOR * (folded in self.lang.function_words)
        if text.islower():
            return flags if folded in _LOWER_IN_TITLES else flags | RUNNING
        if text != text.upper():
            is_address = text.removesuffix(".") in _FORMS_OF_ADDRESS
            return (
                flags
                | NOT_LOWER
                | TITLE_CASE
                | CAMEL_CASE * bool(_INNER_CAPITAL.search(text))
                | BEFORE_NAME * is_address
            )
        if len(text) > 1 and text.isupper():
            flags |= CAPITALS | INITIALS * (len(text) < 5)
        return flags | NOT_LOWER

    def _joint_flags(self, text: str, folded: str) -> int:
        is_host = text[-1].isdigit() or folded in self.lang.contraction_hosts
        is_tail = folded in UNITS or folded in self.lang.contraction_tails
        return HOST * is_host | TAIL * is_tail | UNIT * (text in EVERYDAY_UNITS)

    def _is_number(self, word: str) -> bool:
        """Ordinals in letters are vocabulary: many readers do not know "twelfth"."""
        return self.lang.may_be_number(word) and self._looks_like_number(word) and not word.endswith(_ORDINAL_ENDINGS)

    def _other_flags(self, text: str, folded: str) -> int:
        if text in HYPHENS:
            return HYPHEN | LINK
        if folded in (",", "&", "/") or folded.strip("'.")[:1].isalpha():
            return LEADS_ON | LINK * (folded == "'s")
        flags = BOUNDARY if _BOUNDARY.search(text) and not text[-1].isalnum() else 0
        if text.isspace():
            return flags | (FULL_STOP if breaks_paragraph(text) else LINK | SPACE)
        return flags | FULL_STOP * (not text.strip(".!?。！？"))

    def _rate(self, words: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The scores, grade and usage of single words."""
        scores = np.ones((len(words), 2))
        if words and isinstance(self.backend, WordBackend):
            scores[:, 0] = checked_scores(self.backend.score_words(words), len(words), self.backend)
            if self.scores_names:
                scores[:, 1] = checked_scores(self.backend.score_names(words), len(words), self.backend)
        return scores, *self.lang.grades_and_usage(words)

    def _rate_compounds(self, compounds: list[list[str]]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """As hard as its hardest part, or as its solid spelling ("e-mail", "email") if that is easier."""
        words: list[str] = []
        starts = []
        for parts in compounds:
            starts.append(len(words))
            words += without_prefixes(parts)
        solid = ["".join(parts) for parts in compounds]
        scores, grades, usage = self._rate(words + solid)
        for index, word in enumerate(words):
            if self._is_number(word) or word in EVERYDAY_UNITS:
                scores[index] = 0
        count = len(words)
        return (
            np.minimum(np.maximum.reduceat(scores[:count], starts), scores[count:]),
            np.minimum(np.maximum.reduceat(grades[:count], starts), grades[count:]),
            np.minimum.reduceat(usage[:count], starts),
        )


def without_prefixes(parts: list[str]) -> list[str]:
    return [part for part in parts[:-1] if part not in PREFIXES] + parts[-1:]


def _look_up(keys: list[str], traits: Traits) -> None:
    words = dictionary()
    traits.form[:] = words.forms_of([key.replace(" ", "-") for key in keys])
    traits.phrase_word[:] = words.phrase_matcher.numbered(traits.term)
    traits.vector[:] = word_vectors().rows_of(
        [key or vector_key(text) for key, text in zip(keys, traits.folded, strict=True)]
    )
    entries = words.commonest(traits.form)
    is_jargon = words.styles[entries] == STYLES.index("jargon")
    traits.flags[is_jargon & _FIELD_CAPITALISES[words.fields[entries]]] |= TERM_OF_ART
    traits.flags[traits.form > 0] |= DEFINED


def _flag_usage(usage: np.ndarray, flags: np.ndarray) -> None:
    flags |= _FLAG_OF_USAGE.take(usage)
    flags[flags & (INITIALS | CAMEL_CASE) != 0] &= ~ONLY_WORD
    is_ordinary = (usage == Usage.WORD) | (usage == Usage.WORD_OR_NAME) & (flags & TERM_OF_ART != 0)
    flags[(flags & NOT_LOWER != 0) & ~is_ordinary] |= MAY_BE_NAME


def vector_key(folded: str) -> str:
    """For a token that holds no word."""
    if folded.isspace():
        return "." if breaks_paragraph(folded) else LINE_BREAK
    return NUMBER if folded[:1].isdigit() else folded.replace("“", '"').replace("”", '"')
