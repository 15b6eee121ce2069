"""The general rules for what counts as a word. Every backend and every corpus counter goes through them."""

import unicodedata
from collections.abc import Sequence

import numpy as np
import regex

from .table import Usage, english_table
from .text import LONGEST_WORD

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


class Lang:
    #: Whether the shipped table has its words, with their scores and levels, and tells them from names.
    has_table = False
    #: Whether the shipped dictionary has its senses, and so whether it can be simplified.
    has_dictionary = False
    capitalises_nouns = False
    function_words: frozenset[str] = frozenset()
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
        if len(folded) > LONGEST_WORD:
            return []
        if folded.isalpha():
            return [folded]
        if _ADDRESS.search(folded) or _ABBREVIATION.fullmatch(folded):
            return []
        words = (self._without_clitics(run) for run in _RUN.findall(folded) if not _DIGIT.search(run))
        return [word for word in words if word]

    def words_in(self, text: str) -> list[str]:
        """The vocabulary in any stretch of raw text."""
        return [word for chunk in text.split() for word in self.split_words(self.fold(chunk))]

    def longest_word(self, text: str) -> str:
        """What stands for a token where one word must. Empty if it holds none."""
        return max(self.words_in(text), key=len, default="")

    def stem(self, word: str) -> str:
        """What a word is matched by. A language has either stems or, as English does, families of forms."""
        if self.code not in _STEMMERS:
            return word
        import snowballstemmer

        # A stemmer keeps its word as state, so each call gets its own and threads cannot collide.
        return snowballstemmer.stemmer(_STEMMERS[self.code]).stemWord(word)

    def family(self, word: str) -> set[str]:
        """The `stem` of every inflection of the word."""
        return {self.stem(word)}

    def levels_and_usage(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each word's CEFR level from 1, or 0 for none, and whether it is met as a word or as a name."""
        usage = english_table().usage(english_table().find(words))
        return np.zeros(len(words)), np.where(usage == Usage.NAME_IN_ANY_LANGUAGE, usage, Usage.UNKNOWN)

    def _lower(self, text: str) -> str:
        return text.lower()

    def _without_clitics(self, run: str) -> str:
        return run.rstrip("'").removesuffix("'s")
