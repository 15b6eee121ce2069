"""Putting a substitute into the form of the word that it replaces."""

import re
from functools import lru_cache

from ..lang.en.grammar import CONJUNCTIONS, DEGREE_WORDS, PARTICLES, PREPOSITIONS
from ..lang.en.inflection import (
    POS_OF_TAG,
    TAGS,
    inflections,
    is_gerund,
    is_odd,
    is_plural,
    other_spelling,
    parts_of_speech,
)

SLOT = " _ "

_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|one\b|once|unanim|unary|uni(?![nmdr])|u[bfkrstv][aeiou]|oui)[aeiou]"
    r"|hour|honest|honou?r|heir|8|1[18]\b|[fhlmnrsx]\b"
)
# Read letter by letter, as "MRI" and "FAQ" are and "NASA" is not.
_INITIALS = re.compile(r"(?:[A-Z]{2,3}|[B-DF-HJ-NP-TV-XZ]{4,})s?\b")
_AFTER_HEAD_NOUN = PREPOSITIONS | CONJUNCTIONS | PARTICLES | {"who"}
_WORD = re.compile(r"[a-z]+")


def head_index(words: list[str], pos: str) -> int:
    """Which word of a phrase takes the ending: "strongly dislikes", "kinds of food"."""
    if pos == "v":
        is_modifier = [
            word in ("not", "no") or (word.endswith("ly") and "v" not in parts_of_speech(word)) for word in words
        ]
        return is_modifier.index(False) if False in is_modifier else 0
    return next((index - 1 for index, word in enumerate(words) if index and word in _AFTER_HEAD_NOUN), len(words) - 1)


def inflect(phrase: str, tag: str, *, allow_odd: bool = True) -> str:
    """A base form under a Penn tag: ("give _ up", "VBD") gives "gave _ up". Empty for an odd form, if not allowed."""
    pos = POS_OF_TAG.get(tag)
    if pos is None or tag == TAGS[pos][0] or not phrase:
        return phrase
    words = phrase.split(" ")
    if pos == "a":
        if len(words) == 2 and words[0] in DEGREE_WORDS:
            phrase = words[1]
        return inflections(phrase, pos).get(tag, [("more " if tag == "JJR" else "most ") + phrase])[0]
    head = head_index(words, pos)
    prefix, hyphen, lemma = words[head].rpartition("-")
    if pos == "n" and is_plural(lemma):
        return phrase
    # "Findings" is a word, but "findings out" is not.
    is_verbal = pos == "n" and is_gerund(lemma) and not PARTICLES.isdisjoint(words[head + 1 : head + 2])
    if not allow_odd and (is_verbal or is_odd(lemma, tag)):
        return ""
    words[head] = prefix + hyphen + inflections(lemma, pos)[tag][0]
    return " ".join(words)


def with_object(verb: str, pronoun: str) -> str:
    return verb.replace(SLOT, f" {pronoun} ") if SLOT in verb else f"{verb} {pronoun}"


def indefinite_article(following: str, *, in_capitals: bool = False) -> str:
    """By sound. Where all the text is in capitals, they do not mark initials."""
    if not in_capitals and _INITIALS.match(following):
        return "an" if following[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(following.lower()) else "a"


def in_case_of(original: str, text: str) -> str:
    if original.isupper() and len(original) > 1:
        return text.upper()
    return text[:1].upper() + text[1:] if original[:1].isupper() else text


@lru_cache(1 << 14)
def in_spelling(text: str, side: str) -> str:
    """For the side "british" or "american"."""

    def respelled(word: re.Match[str]) -> str:
        other_side, spelling = other_spelling(word[0])
        return spelling if other_side == side else word[0]

    return _WORD.sub(respelled, text)
