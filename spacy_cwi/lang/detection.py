"""Noticing that a text is plainly not in the language that it is read as."""

import unicodedata
from collections import Counter
from functools import cache

import regex
import srsly

from .family_table import LANGUAGES

COMMONEST_WORDS = LANGUAGES / "commonest_words.json"
#: The answer for a text in another script, whose language cannot be named.
UNNAMED = "?"
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_SAMPLES, _SAMPLE_CHARACTERS = 5, 600
_FEWEST_HITS, _LEAST_SHARE, _LEAD = 4, 0.15, 1.6
_FEWEST_LETTERS = 12
_SCRIPTS_OF_JAPANESE = {"CJK", "HIRAGANA", "KATAKANA"}


def other_language(text: str, lang: str) -> str:
    """The code of the language that it seems to be in instead, or UNNAMED. Empty if there is no plain sign."""
    commonest = _commonest_words()
    if lang not in commonest:
        return ""
    step = max(len(text) // _SAMPLES, _SAMPLE_CHARACTERS)
    sample = " ".join(text[start : start + _SAMPLE_CHARACTERS] for start in range(0, len(text), step))
    words = Counter(_WORD.findall(sample.lower()))
    hits = {code: own.intersection(words) for code, own in commonest.items()}
    uses = {code: sum(map(words.__getitem__, found)) for code, found in hits.items()}
    best = max(uses, key=uses.__getitem__)
    # Single letters are words in some language, and variables or list marks in any.
    is_varied = sum(len(word) > 1 for word in hits[best] - hits[lang]) >= _FEWEST_HITS
    if is_varied and uses[best] >= max(_LEAST_SHARE * words.total(), _LEAD * uses[lang]):
        return best
    return UNNAMED * _is_in_another_script("".join(words), lang)


def _is_in_another_script(letters: str, lang: str) -> bool:
    if letters.isascii() and lang == "en":
        return False
    own = _SCRIPTS_OF_JAPANESE if lang == "ja" else {_scripts("".join(_commonest_words()[lang])).most_common(1)[0][0]}
    found = _scripts(letters)
    return len(letters) >= _FEWEST_LETTERS and 3 * sum(found[script] for script in own) < len(letters)


def _scripts(letters: str) -> Counter[str]:
    scripts: Counter[str] = Counter()
    for letter, count in Counter(letters).items():
        scripts[unicodedata.name(letter, "?").partition(" ")[0]] += count
    return scripts


@cache
def _commonest_words() -> dict[str, frozenset[str]]:
    return {lang: frozenset(words) for lang, words in srsly.read_json(COMMONEST_WORDS).items()}
