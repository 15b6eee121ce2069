"""The shipped thesaurus, which the `thesaurus` workflow compiles.

It is one sorted text, searched in place so that loading parses nothing. A line is a key and its values,
split by tabs. The key's first character gives its kind:

    e  a headword       its entries, as in the source, without the headword
    f  a form           "headword|tag" for each reading
    i  "word|pos"       "tag|spelling" for each inflection, from lemminflect; empty if not in use
    p  a word           "before|after": how many words a phrase that holds it has on each side
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache

from ..lang.table import DATA

THESAURUS = DATA / "thesaurus.txt.gz"


@cache
def _lines() -> list[str]:
    return gzip.decompress(THESAURUS.read_bytes()).decode("utf-8").split("\n")


def _values(key: str) -> list[list[str]]:
    lines, prefix = _lines(), key + "\t"
    index = bisect_left(lines, prefix)
    if index == len(lines) or not lines[index].startswith(prefix):
        return []
    return [value.split("|") for value in lines[index][len(prefix) :].split("\t")]


def entries(headword: str) -> list[list[str]]:
    """Part of speech, substitutes, cues and mark."""
    return _values("e" + headword)


def readings(form: str) -> list[list[str]]:
    return _values("f" + form)


@lru_cache(1 << 14)
def shipped_forms(word: str, pos: str) -> dict[str, str]:
    return dict(_values(f"i{word}|{pos}"))  # type: ignore[arg-type]


@lru_cache(1 << 15)
def phrase_shapes(word: str) -> list[tuple[int, int]]:
    """Longest first."""
    return [(int(before), int(after)) for before, after in _values("p" + word)]
