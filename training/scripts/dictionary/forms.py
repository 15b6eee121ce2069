"""How a headword is spelled in texts, and how much of a form's use each reading has."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.en.grammar import OBJECTS
from spacy_cwi.lang.en.inflection import TAGS, inflections, is_plural
from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.simplify.inflect import head_index

from ..learned.vocabulary import vocabulary
from .source import Line, read_lines

PLACEHOLDERS = {
    "one's": "my your his her its our their one".split(),
    "someone's": "my your his her its our their someone".split(),
    "oneself": "myself yourself himself herself itself ourselves yourselves themselves oneself".split(),
    "_": ["", "her", *sorted(OBJECTS)],
}
# How often each form is used, beside the base form.
_USE_OF_TAG = {"NNS": 0.35, "VBZ": 0.2, "VBD": 0.4, "VBN": 0.6, "VBG": 0.45, "JJR": 0.1, "JJS": 0.1}
_LEAST_OWN_USE = 0.25


@cache
def _other_spellings() -> dict[str, list[str]]:
    """Not where each has lines of its own, as "daemon" and "demon" have."""
    spellings, written = defaultdict(list), {line.headword for line in read_lines()}
    for british, american in vocabulary().american.items():
        if not (british in written and american in written):
            spellings[british].append(american)
            spellings[american].append(british)
    return spellings


def _spellings(word: str) -> list[str]:
    return PLACEHOLDERS.get(word) or [word, *_other_spellings().get(word, ())]


def forms_of(line: Line) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each spelling as the words that the matcher sees, with its tag."""
    words = [
        word
        for written in line.headword.split()
        for word in ([written] if written in PLACEHOLDERS else ENGLISH.words_in(written) or [""])
    ]
    # A number or an abbreviation is no word, so a phrase with one could not be found.
    if "" in words or any(character.isdigit() for character in line.headword):
        return
    pattern, head = list(map(_spellings, words)), head_index(words, line.pos)
    by_tag = {TAGS[line.pos][0]: pattern[head] + ["am", "are"] * (words[head] == "be")}
    if line.pos == "n" and is_plural(words[head]):
        by_tag = {"NNS": pattern[head]}
    elif line.pos != "a" or len(words) == 1:
        for spelling in pattern[head]:
            for tag, forms in inflections(spelling, line.pos).items():
                by_tag.setdefault(tag, []).extend(forms)
    for tag, heads in by_tag.items():
        for form in product(*pattern[:head], dict.fromkeys(heads), *pattern[head + 1 :]):
            yield tuple(filter(None, form)), tag


def shares_of(form: tuple[str, ...], readings: list[tuple[Line, str]]) -> list[float]:
    """Writers give shares within a headword. Between headwords, as in "found" and "find", frequencies decide."""
    text, use = " ".join(form), _use if len(form) == 1 else lambda _: 1.0
    is_own = [tag == TAGS[line.pos][0] or line.headword == text for line, tag in readings]
    uses = [
        (line.share or 100) / 100 * (1 if own else use(line.headword) * _USE_OF_TAG[tag])
        for (line, tag), own in zip(readings, is_own, strict=True)
    ]
    inflected = sum(share for share, own in zip(uses, is_own, strict=True) if not own)
    if any(is_own) and inflected:
        # Its own headword has what the inflections leave, and they can have no more than the form has.
        own_use = max(1 - inflected / use(text), _LEAST_OWN_USE)
        uses = [
            share * (own_use if own else (1 - own_use) / inflected) for share, own in zip(uses, is_own, strict=True)
        ]
    return [max(share / sum(uses), 0.002) for share in uses]


def _use(word: str) -> float:
    return 10 ** zipf_lookup("en")(word)
