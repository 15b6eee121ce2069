"""Stage one: every sense of a target that the thesaurus has, with its substitutes inflected."""

from collections.abc import Sequence
from functools import lru_cache

from spacy.util import registry

from ..lang.en.grammar import OBJECTS
from . import thesaurus
from .inflect import POS_OF_TAG, inflect, with_object
from .target import Generator, Sense, Target


@registry.misc("spacy_cwi.thesaurus_generator.v1")
def make_generator() -> Generator:
    return generate


def generate(target: Target) -> Sequence[Sense]:
    return senses_of(target.text)


@lru_cache(1 << 15)
def senses_of(text: str) -> tuple[Sense, ...]:
    senses = []
    hyphenated = text.replace(" - ", "-")
    for headword, tag in thesaurus.readings(hyphenated.replace("-", " ")) or thesaurus.readings(
        hyphenated.replace("-", "")
    ):
        for pos, listed, cues, mark in thesaurus.entries(headword):
            if pos == POS_OF_TAG[tag]:
                lemmas = listed.split(",") if listed else []
                forms = [inflect(lemma, tag, thesaurus.shipped_forms) for lemma in lemmas]
                is_safe, unless = bool(mark and forms[0]), mark.removeprefix("safe").removeprefix(" unless ")
                senses.append(Sense(tuple(filter(None, forms)), tag, is_safe, _word_set(cues), _word_set(unless)))
    return tuple(senses) or _senses_with_object(text.split(" "))


def _word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split(",")) if listed else frozenset()


def _senses_with_object(words: list[str]) -> tuple[Sense, ...]:
    """For "called it off", the senses of "called off" with "it" put back."""
    if len(words) < 3 or words[1] not in OBJECTS or words[2] in OBJECTS:
        return ()
    return tuple(
        sense._replace(substitutes=tuple(with_object(verb, words[1]) for verb in sense.substitutes))
        for sense in senses_of(" ".join([words[0], *words[2:]]))
        if sense.tag.startswith("V")
    )
