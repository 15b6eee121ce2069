"""The general rules for what counts as a word. Every backend and every corpus counter goes through them."""

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import regex

from .frequencies import zipf_lookup
from .lemmas import lemmatizer, lemmatizer_code, plain_spelling
from .table import LEVELS, STEPS, Usage, english_table
from .text import LONGEST_WORD

if TYPE_CHECKING:
    from .families import Word

_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_PLAIN_CHARACTERS = str.maketrans("’‘ʼ´`\u2010\u2011", "'''''--", _INVISIBLE + "™®©℠ℹⓂ")
_ADDRESS = regex.compile(
    r"@\w|://|^\W*(?:www\.|mailto:|[~.]{0,2}/\w+/|[a-z]:\\)|\w\w\.[a-z]{2,}/"
    r"|\w\.(?:com|org|net|edu|gov|int|mil|info|biz|io|ai|co|dev|app|eu|uk|de|fr|es|nl|ca|au|ru|ch|tv)\b"
    r"|\w\.(?:txt|pdf|docx?|xlsx?|html?|md|py|js|json|csv|xml|png|jpe?g|zip)\b"
    # Identifiers, flags and other file names.
    r"|[^\W_]_+[^\W_]|^--\w|\w\(\)?$|\w::\w|\w\.(?:ya?ml|toml|ini|cfg|conf|lock|log|sh|rs|[jt]sx?|css|rb|php|exe|gz|svg|gif)\b"
)
_ABBREVIATION = regex.compile(r"(?:\p{L}\.){2,}|(?:\p{L}\.)+\p{L}")
_RUN = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*(?:['·][\p{L}\p{M}]+)*'?")
_DIGIT = regex.compile(r"\p{N}")
_STEMMERS = {
    "ar": "arabic", "ca": "catalan", "da": "danish", "de": "german", "el": "greek", "es": "spanish",
    "fi": "finnish", "fr": "french", "hi": "hindi", "hu": "hungarian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "nb": "norwegian", "nl": "dutch", "pt": "portuguese",
    "ro": "romanian", "ru": "russian", "sr": "serbian", "sv": "swedish", "ta": "tamil", "tr": "turkish",
}  # fmt: skip
# In each group, the letters that follow the first in the alphabet.
_ALPHABETS = {
    "cs": "cč rř sš zž", "da": "zæøå", "es": "nñ", "fi": "zåäö", "hr": "cčć dđ sš zž", "hu": "oöő uüű",
    "is": "aá dð eé ií oó uú yý zþæö", "lt": "cč sš zž", "lv": "cč gģ kķ lļ nņ sš zž", "nb": "zæøå",
    "pl": "aą cć eę lł nń oó sś zźż", "ro": "aăâ iî sș tț", "ru": "ий", "sk": "aä cč oô sš zž", "sl": "cč sš zž",
    "sv": "zåäö", "tr": "cç gğ hı oö sş uü", "uk": "гґ еє иіїй",
}  # fmt: skip
_ORDINARY_ZIPF = 2.0


class Lang:
    #: Whether the shipped table has its words, with their scores and levels, and tells them from names.
    has_table = False
    #: Whether its words have CEFR levels.
    has_levels = False
    #: Whether the shipped dictionary has its senses, and so whether it can be simplified.
    has_dictionary = False
    capitalises_nouns = False
    #: Whether spaCy's tokenizer, left to itself, cuts its text into single characters.
    needs_segmenter = False
    needs_no_lemmatizer = False
    #: For compounds: what a first part may end in, and what it then ends in alone. And what is never a part.
    joints: tuple[tuple[str, str], ...] = ()
    affixes: frozenset[str] = frozenset()
    #: Regular ways to make a word: a pattern for its ending, the base's ending, and the ending of the base's lemma.
    derivations: tuple[tuple[str, str, str], ...] = ()
    #: What marks an unlisted string as a word and not a name.
    word_endings = regex.compile("(?!)")
    function_words: frozenset[str] = frozenset()
    whole_contractions: frozenset[str] = frozenset()
    #: The pieces that a tokenizer cuts a contraction into.
    contraction_hosts: frozenset[str] = frozenset()
    contraction_tails: frozenset[str] = frozenset()

    def __init__(self, code: str) -> None:
        self.code = code

    def fold(self, text: str) -> str:
        """Lower case, with ligatures, soft hyphens and typographic apostrophes and hyphens made plain."""
        if not text.isascii() or "`" in text:
            text = unicodedata.normalize("NFKC", text.translate(_PLAIN_CHARACTERS))
        return self._lower(text)

    def split_words(self, folded: str) -> list[str]:
        """The vocabulary in one folded token: "mother-in-law's" holds three words.

        Numbers, amounts, addresses, punctuation and contractions hold none.
        """
        if len(folded) > LONGEST_WORD or folded in self.whole_contractions:
            return []
        if folded.isalpha():
            return [folded]
        runs = folded.split("-")
        if not all(map(str.isalpha, runs)):
            if _ADDRESS.search(folded) or _ABBREVIATION.fullmatch(folded):
                return []
            runs = [run for run in _RUN.findall(folded) if not _DIGIT.search(run)]
        return list(filter(None, map(self._without_clitics, runs)))

    def words_in(self, text: str) -> list[str]:
        """The vocabulary in any stretch of raw text."""
        return [word for chunk in text.split() for word in self.split_words(self.fold(chunk))]

    def longest_word(self, text: str) -> str:
        """What stands for a token where one word must. Empty if it holds none."""
        return max(self.words_in(text), key=len, default="")

    def may_be_number(self, folded: str) -> bool:
        """A quick test before spaCy's slow one."""
        return True

    def is_word(self, text: str) -> bool:
        """Whether it is in ordinary use."""
        return zipf_lookup(self.code)(self.fold(text)) >= _ORDINARY_ZIPF

    def sort_key(self, word: str) -> tuple[list[tuple[str, int]], str]:
        """Alphabetical order, in which accents count last unless they make a letter of its own."""
        groups = _ALPHABETS.get(self.code, "").split()
        own = {letter: (group[0], place) for group in groups for place, letter in enumerate(group)}
        letters = self.fold(word).replace("ß", "ss").replace("œ", "oe")
        return [own.get(letter) or (unicodedata.normalize("NFD", letter)[0], 0) for letter in letters], word

    def stem(self, word: str) -> str:
        """What a training label carries over by. A language has stems or, as English does, families of forms."""
        if self.code not in _STEMMERS:
            return word
        import snowballstemmer

        # A stemmer keeps its word as state, so each call gets its own and threads cannot collide.
        return snowballstemmer.stemmer(_STEMMERS[self.code]).stemWord(word)

    def family(self, word: str) -> set[str]:
        """The `stem` of every inflection of the word."""
        return {self.stem(word)}

    def plain_spelling(self, word: str) -> str:
        return plain_spelling(word)

    def describe(self, words: Sequence[str]) -> list["Word"]:
        """For a language other than English that wordfreq has."""
        from .families import families

        return list(map(families(self).word, words))

    def lemmas(self, words: Sequence[str]) -> list[str]:
        """What word lists match each word by."""
        if self.has_levels:
            return [word.lemma for word in self.describe(words)]
        if lemmatizer_code(self.code):
            return [lemmatizer(self.code)(word) or plain_spelling(word) for word in words]
        return list(map(self.stem, words))

    def dictionary_form(self, text: str) -> str:
        """What a study list shows for a word or phrase, in the text's own letters as far as they agree."""
        folded = self.fold(text)
        if not (folded.isalpha() and (self.has_levels or lemmatizer_code(self.code))):
            return text if self.capitalises_nouns else folded
        lemma, written = (
            self.lemmas([folded])[0],
            folded.capitalize() if self.capitalises_nouns and text[0].isupper() else folded,
        )
        shared = max(end for end in range(len(written) + 1) if lemma.startswith(self.plain_spelling(written[:end])))
        shown = written[:shared] + lemma[len(self.plain_spelling(written[:shared])) :]
        return shown.capitalize() if written[0].isupper() else shown

    def matches(self, word: str) -> set[str]:
        """What `lemmas` gives for the inflections of a listed word."""
        return set(self.lemmas([word]))

    def grades_and_usage(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each word's CEFR level in the table's steps, or 0 for none, and whether it is met as a word or as a name."""
        in_english = english_table().usage(english_table().find(words))
        is_name = in_english == Usage.NAME_IN_ANY_LANGUAGE
        if not self.has_levels:
            return np.zeros(len(words)), is_name * np.uint8(Usage.NAME_IN_ANY_LANGUAGE)
        described = self.describe(words)
        grades, is_rated, usage = (
            np.array([getattr(word, name) for word in described], float) for name in ("grade", "is_rated", "usage")
        )
        usage[(usage == Usage.UNKNOWN) & np.array([bool(self.word_endings.search(word)) for word in words], bool)] = (
            Usage.WORD
        )
        usage[(in_english >= Usage.NAME) & (usage == Usage.WORD)] = Usage.WORD_OR_NAME
        usage[is_name & (is_rated == 0)] = Usage.NAME
        return grades * (STEPS / len(LEVELS)), usage

    def _lower(self, text: str) -> str:
        return text.lower()

    def _without_clitics(self, run: str) -> str:
        return run.rstrip("'").removesuffix("'s")
