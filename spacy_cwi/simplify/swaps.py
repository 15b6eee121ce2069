"""A user's own swaps, in every inflection."""

import re
from collections.abc import Iterator, Mapping

from ..lang import ENGLISH
from ..lang.en.grammar import PARTICLES
from ..lang.en.inflection import parts_of_speech
from .inflect import SLOT, TAGS, UNIVERSAL_POS, inflect
from .select import select
from .target import Passage, Sense, Target

_PIECE = re.compile(r"\w+|'s\b|\S")


class Swaps:
    def __init__(self, swaps: Mapping[str, str]) -> None:
        self._senses: dict[str, list[Sense]] = {}
        for original, substitute in swaps.items():
            if not original.strip() or not substitute.strip():
                raise ValueError(
                    f"The swap {original!r}: {substitute!r} has an empty side. To keep a word, swap it for itself."
                )
            for form, sense in _inflected(ENGLISH.fold(" ".join(original.split())), substitute):
                # The tokenizer splits some hyphens and possessives, and not others.
                for key in {form, " ".join(_PIECE.findall(form))}:
                    # A form that the user spelled out beats one inflected from another swap.
                    senses = self._senses.setdefault(key, [])
                    if not sense.tag:
                        senses[:] = [sense]
                    elif all(other.tag for other in senses):
                        senses.append(sense)
        self._lengths = sorted({key.count(" ") + 1 for key in self._senses}, reverse=True)
        self._first_words = {key.split(" ")[0] for key in self._senses}

    def find(self, passage: Passage) -> Iterator[tuple[Target, str]]:
        """Each longest match, left to right, with what replaces it."""
        done = 0
        for start, word in enumerate(passage.words if self._senses else ()):
            if word in self._first_words and start >= done:
                for length in self._lengths:
                    target = Target(passage, start, start + length)
                    if substitute := self.substitute(target):
                        yield target, substitute
                        done = target.end
                        break

    def substitute(self, target: Target) -> str | None:
        senses = self._senses.get(target.text)
        return select(target, senses).substitutes[0] if senses else None


def _inflected(original: str, substitute: str) -> Iterator[tuple[str, Sense]]:
    yield original, Sense((_with_slot(substitute),))
    for pos, name in UNIVERSAL_POS.items():
        end = 0 if pos == "v" else -1
        own, other = (parts_of_speech(phrase.split()[end].lower()) for phrase in (original, substitute))
        # Words that the dictionary lacks may be nouns or verbs.
        if name in (own or other or {"NOUN", "VERB"}) and name in (other or {name}):
            for tag in TAGS[pos][1:]:
                form = inflect(original, tag)
                if form != original and form.count(" ") == original.count(" "):
                    yield form, Sense((inflect(_with_slot(substitute) if pos == "v" else substitute, tag),), tag)


def _with_slot(substitute: str) -> str:
    words = substitute.split()
    is_separable = len(words) == 2 and words[1] in PARTICLES - {"in", "on", "through", "along", "around"}
    return SLOT.join(words) if is_separable else substitute
