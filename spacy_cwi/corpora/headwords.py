"""Entries of word lists as coursebooks write them: "squander (v.)", "to evade", "account for sth"."""

import re

from ..dictionary.entries import dictionary
from ..lang.en.inflection import parts_of_speech

_NOTE = re.compile(
    r"\s+(?:\([^()]*\)|\[[^\[\]]*\]|/[^/\s][^/]*/(?!\S))|(?<=\w)\((?:n|v|adj|adv)\.?\)|^\((?:to|an?|be)\)\s*|,?\s+(?:n|v|adj|adv|prep)\.$"
)
_PLACEHOLDER = re.compile(r"\s+(?:sth|sb|smb|s\.o\.|s\.th\.)(?:/(?:sth|sb))?\.?(?!\S)", re.I)
_ALTERNATIVES = re.compile(r"\s+/\s+")
_POS_AFTER = {"to": "v", "a": "n", "an": "n"}


def headwords(entry: str) -> list[str]:
    if " " not in entry and "(" not in entry:
        return [entry] * bool(entry)
    bare = _PLACEHOLDER.sub("", _NOTE.sub("", entry.strip())) or entry.strip()
    return [_without_marker(word) for word in _ALTERNATIVES.split(bare) if word]


def _without_marker(entry: str) -> str:
    """ "To evade" is a verb, but "to date" and "a priori" are phrases."""
    marker, _, rest = entry.partition(" ")
    pos, words = _POS_AFTER.get(marker.lower()), entry.lower().split()
    if pos is None or not rest or pos not in parts_of_speech(words[1 if pos == "v" else -1]):
        return entry
    phrases = dictionary().phrase_matcher.find(words)
    return entry if phrases and phrases[0][:2] == (0, len(words)) else rest.strip()
