"""Putting a substitute into the form of the word that it replaces."""

import re
from collections.abc import Callable, Mapping

from ..lang.en.grammar import CONJUNCTIONS, DEGREE_WORDS, PARTICLES, PREPOSITIONS
from ..lang.en.inflection import inflections, is_plural

SLOT = " _ "
TAGS = {
    "n": ("NN", "NNS"),
    "v": ("VB", "VBZ", "VBD", "VBN", "VBG"),
    "a": ("JJ", "JJR", "JJS"),
    "r": ("RB",),
    "x": ("IN",),
}
POS_OF_TAG = {tag: pos for pos, tags in TAGS.items() for tag in tags}

# From a single word and its part of speech to its spelling for each tag that it has one for.
Forms = Callable[[str, str], Mapping[str, str]]

# The parts of speech that inflect, with lemminflect's names for them.
UNIVERSAL_POS = {"n": "NOUN", "v": "VERB", "a": "ADJ"}
_EVERYDAY_FORMS = {
    ("person", "NNS"): "people", ("get", "VBN"): "got", ("be", "VBZ"): "is", ("be", "VBD"): "was",
    ("show", "VBN"): "shown", ("prove", "VBN"): "proved", ("bear", "VBN"): "borne", ("beat", "VBN"): "beaten",
    ("far", "JJR"): "further", ("far", "JJS"): "furthest", ("hang", "VBD"): "hung", ("hang", "VBN"): "hung",
    ("wind", "VBD"): "wound", ("wind", "VBN"): "wound", ("fish", "NNS"): "fish",
}  # fmt: skip
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|one\b|once|uni(?![nmd])|u[bkrstv][aeiou])[aeiou]|hour|honest|honou?r|heir|8|1[18]\b"
)
_VOWEL_GROUP = re.compile(r"[aeiouy]+(?<![^aeiouy]e$)")
_AFTER_HEAD_NOUN = PREPOSITIONS | CONJUNCTIONS | PARTICLES | {"who"}


def library_forms(word: str, pos: str) -> dict[str, str]:
    """`Forms` from lemminflect."""
    if pos not in UNIVERSAL_POS:
        return {}
    if pos == "n" and is_plural(word):
        return {"NNS": word}
    found = inflections(word, UNIVERSAL_POS[pos])
    forms = {tag: _EVERYDAY_FORMS.get((word, tag), found[tag][0]) for tag in TAGS[pos][1:] if tag in found}
    return forms if pos != "a" or _compares_by_ending(word) else {}


def _compares_by_ending(adjective: str) -> bool:
    syllables = len(_VOWEL_GROUP.findall(adjective))
    return syllables < 2 or (syllables == 2 and adjective.endswith(("y", "ow", "et")))


def head_index(words: list[str], pos: str) -> int:
    """Which word of a phrase takes the ending: "strongly dislikes", "kinds of food"."""
    if pos == "v":
        is_modifier = [word in ("not", "no") or (word.endswith("ly") and len(word) > 5) for word in words]
        return is_modifier.index(False) if False in is_modifier else 0
    return next((index - 1 for index, word in enumerate(words) if index and word in _AFTER_HEAD_NOUN), len(words) - 1)


def inflect(phrase: str, tag: str, forms: Forms = library_forms) -> str:
    """A base form under a Penn tag: ("give _ up", "VBD") gives "gave _ up". Empty if there is no such form."""
    pos = POS_OF_TAG.get(tag)
    if pos is None or tag == TAGS[pos][0]:
        return phrase
    words = phrase.split(" ")
    if pos == "a":
        if len(words) == 2 and words[0] in DEGREE_WORDS:
            phrase = words[1]
        return forms(phrase, pos).get(tag) or ("more " if tag == "JJR" else "most ") + phrase
    head = head_index(words, pos)
    words[head] = forms(words[head], pos).get(tag, words[head])
    return " ".join(words) if words[head] else ""


def with_object(verb: str, pronoun: str) -> str:
    return verb.replace(SLOT, f" {pronoun} ") if SLOT in verb else f"{verb} {pronoun}"


def indefinite_article(following: str) -> str:
    return "an" if _VOWEL_SOUND.match(following.lower()) else "a"


def in_case_of(original: str, text: str) -> str:
    if original.isupper() and len(original) > 1:
        return text.upper()
    return text[:1].upper() + text[1:] if original[:1].isupper() else text
