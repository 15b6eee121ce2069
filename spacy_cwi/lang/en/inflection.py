"""Inflections and spellings: a shipped table, and the regular rules for words outside it.

The table is one sorted text, searched in place so that loading parses nothing. A line is a key and its values, split
by tabs. The key's first character gives its kind:

    i  "lemma|pos"   "tag|spellings", the usual one first. A leading comma marks a form too odd to write
    f  a form        "lemma|pos" for each reading
    s  a spelling    "british|word" or "american|word": how the other side spells it
"""

import gzip
import re
from bisect import bisect_left
from functools import cache, lru_cache

from ..table import DATA

INFLECTIONS = DATA / "inflections.txt.gz"
#: The Penn tags of each part of speech, the base form's first.
TAGS = {
    "n": ("NN", "NNS"),
    "v": ("VB", "VBZ", "VBD", "VBN", "VBG"),
    "a": ("JJ", "JJR", "JJS"),
    "r": ("RB",),
    "x": ("IN",),
}
POS_OF_TAG = {tag: pos for pos, tags in TAGS.items() for tag in tags}

_MAY_DOUBLE = re.compile(r"(?:^|[^aeiou]|qu)[aeiou][bdfgklmnprtvz]$")
_ONE_SYLLABLE = re.compile(r"(?:[^aeiouy]|qu|^y)*[aeiou].")
_ENDINGS = [("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("d", ""), ("ing", ""), ("ing", "e")]


@cache
def _lines() -> list[str]:
    return gzip.decompress(INFLECTIONS.read_bytes()).decode("utf-8").split("\n")


def _values(key: str) -> list[list[str]]:
    lines, prefix = _lines(), key + "\t"
    index = bisect_left(lines, prefix)
    if index == len(lines) or not lines[index].startswith(prefix):
        return []
    return [value.split("|") for value in lines[index][len(prefix) :].split("\t")]


def with_s(lemma: str) -> str:
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ies"
    return lemma + ("es" if lemma.endswith(("s", "x", "z", "ch", "sh")) else "s")


def with_ending(lemma: str, ending: str) -> list[str]:
    """Before "ed", "ing", "er" or "est". Doubling hangs on stress, so a longer word has two, the likelier first."""
    if ending == "ing" and lemma.endswith("ie"):
        return [lemma[:-2] + "ying"]
    if lemma.endswith("e"):
        return [lemma + ending if ending == "ing" and re.search("[eoy]e$|^.e$", lemma) else lemma[:-1] + ending]
    if ending != "ing" and re.search("[^aeiou]y$", lemma):
        return [lemma[:-1] + "i" + ending]
    if re.search("[aeiou].+ic$", lemma):
        return [lemma + "k" + ending]
    if not _MAY_DOUBLE.search(lemma):
        return [lemma + ending]
    doubled = lemma + lemma[-1] + ending
    if _ONE_SYLLABLE.fullmatch(lemma):
        return [doubled]
    return [doubled, lemma + ending] if lemma[-1] in "bgm" else [lemma + ending, doubled]


def regular_forms(lemma: str, pos: str) -> dict[str, list[str]]:
    if pos == "v":
        past = with_ending(lemma, "ed")
        return {"VBZ": [with_s(lemma)], "VBD": past, "VBN": past, "VBG": with_ending(lemma, "ing")}
    return {"NNS": [with_s(lemma)]} if pos == "n" else {}


@lru_cache(1 << 14)
def _forms(lemma: str, pos: str) -> dict[str, list[str]]:
    listed = _values(f"i{lemma}|{pos}")
    return {tag: spellings.split(",") for tag, spellings in listed} if listed else regular_forms(lemma, pos)


def inflections(lemma: str, pos: str) -> dict[str, list[str]]:
    """The spellings for each tag but the base form's, the usual one first."""
    return {tag: list(filter(None, spellings)) for tag, spellings in _forms(lemma, pos).items()}


def is_odd(lemma: str, tag: str) -> bool:
    """Whether hardly anyone writes this form, as with the plural of a mass noun or of a verb in -ing."""
    if tag == "NNS" and is_gerund(lemma) and [lemma, "n"] not in readings(lemma):
        return True
    return not _forms(lemma, POS_OF_TAG[tag]).get(tag, [lemma])[0]


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and any(pos == "v" and lemma != word for lemma, pos in readings(word))


def readings(word: str) -> list[list[str]]:
    """The lemmas in the table that the word is a form of, each with its part of speech."""
    return _values("f" + word)


def word_family(word: str) -> set[str]:
    """Every inflection of every lemma that `word` may be a form of."""
    known = readings(word)
    # A new word is soon made a verb: "to vlog".
    guessed = [] if known else [[lemma, pos] for lemma in _possible_lemmas(word) for pos in "nv"]
    family = {word}
    for lemma, pos in known + guessed:
        forms = {lemma, *(form for spellings in inflections(lemma, pos).values() for form in spellings)}
        if word in forms:
            family |= forms
    return family


def _possible_lemmas(word: str) -> list[str]:
    stripped = [word.removesuffix(old) + new for old, new in _ENDINGS if word.endswith(old)]
    undoubled = [lemma[:-1] for lemma in stripped if lemma[-1:] == lemma[-2:-1]]
    return [lemma for lemma in (word, *stripped, *undoubled) if len(lemma) > 2]


def parts_of_speech(lemma: str) -> set[str]:
    """Those for which the table has this word as a base form."""
    return {pos for own, pos in readings(lemma) if own == lemma}


@lru_cache(1 << 14)
def is_plural(noun: str) -> bool:
    if lemmas := [lemma for lemma, pos in readings(noun) if pos == "n"]:
        return noun in ("people", "police", "clothes") or (noun[-1] == "s" or noun not in lemmas) and lemmas != [noun]
    return noun.endswith("s") and not noun.endswith(("ss", "us", "is"))


@lru_cache(1 << 14)
def other_spelling(word: str) -> tuple[str, str]:
    """For "color", ("british", "colour"). Empty strings where both sides agree."""
    side, spelling = next(iter(_values("s" + word)), ("", ""))
    return side, spelling
