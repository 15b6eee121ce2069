"""Lemmas from simplemma, by Adrien Barbaresi."""

from collections.abc import Callable
from functools import cache

# spaCy's code for a language, where simplemma files the same language under another.
_SIMPLEMMA_CODES = {"hr": "hbs", "sr": "hbs", "bs": "hbs"}
# Letters that writers put for one another.
_VARIANTS = str.maketrans({"ё": "е", "œ": "oe"})


def plain_spelling(word: str) -> str:
    """What the tables file a word under: "Großmutter" as "grossmutter"."""
    return word.casefold().translate(_VARIANTS)


def lemmatizer_code(lang: str) -> str:
    """Empty for a language that simplemma lacks."""
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _SIMPLEMMA_CODES.get(lang, lang)
    return code if code in SUPPORTED_LANGUAGES else ""


@cache
def lemmatizer(lang: str) -> Callable[[str], str]:
    """From a folded word to its lemma in plain spelling, or "". It reads the language's whole dictionary."""
    from simplemma.strategies import DictionaryLookupStrategy
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    code, dictionary = lemmatizer_code(lang), DictionaryLookupStrategy(StreamDictionaryFactory())
    return lambda word: plain_spelling(code and dictionary.get_lemma(word, code) or "")
