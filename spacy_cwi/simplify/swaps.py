"""A user's own swaps, in every inflection."""

from collections.abc import Iterable, Iterator, Mapping

from ..lang import ENGLISH
from ..lang.en.grammar import PARTICLES
from ..lang.en.inflection import TAGS, parts_of_speech
from ..lang.phrases import PhraseMatcher, tokenizations, without_overlaps
from .inflect import SLOT, inflect
from .passage import Passage
from .select import select
from .target import Sense, Target

Pairs = tuple[tuple[str, str], ...]


def checked_pairs(swaps: Mapping[str, str] | Iterable[Iterable[str]]) -> Pairs:
    pairs = []
    for pair in swaps.items() if isinstance(swaps, Mapping) else swaps:
        sides = () if isinstance(pair, str) or not isinstance(pair, Iterable) else tuple(pair)
        if len(sides) != 2 or not all(isinstance(side, str) for side in sides):
            raise ValueError(f"swaps has {pair!r}. Give a dict from old to new, or a list of [old, new] pairs.")
        if not sides[0].strip():
            raise ValueError(f"The swap for {sides[1]!r} has an empty left side. Give the words to replace.")
        pairs.append((sides[0], sides[1]))
    return tuple(pairs)


class Swaps:
    def __init__(self, pairs: Pairs) -> None:
        self._senses: dict[tuple[str, ...], list[Sense]] = {}
        for original, substitute in pairs:
            for form, sense in _inflected(ENGLISH.fold(" ".join(original.split())), substitute.strip()):
                for tokens in tokenizations(form):
                    # A form that the user spelled out beats one inflected from another swap.
                    senses = self._senses.setdefault(tokens, [])
                    if not sense.tag:
                        senses[:] = [sense]
                    elif all(other.tag for other in senses):
                        senses.append(sense)
        self._matcher = PhraseMatcher.of(self._senses)

    def find(self, passage: Passage) -> list[Target]:
        """Each longest match, left to right."""
        if not self._matcher:
            return []
        return [Target(passage, start, end) for start, end, _ in without_overlaps(self._matcher.find(passage.words))]

    def substitute(self, target: Target) -> str | None:
        senses = self._senses.get(tuple(target.passage.words[target.start : target.end]))
        return select(target, senses).substitutes[0] if senses else None


def _inflected(original: str, substitute: str) -> Iterator[tuple[str, Sense]]:
    yield original, Sense((_with_slot(substitute),))
    for pos in "nva":
        end = 0 if pos == "v" else -1
        word, other_word = original.split()[end], (substitute or original).split()[end]
        if not (word[-1].isalpha() and other_word[-1].isalpha()):
            continue
        own, other = parts_of_speech(word), parts_of_speech(other_word.lower())
        # Words that the table lacks may be nouns or verbs.
        if pos in (own or other or "nv") and pos in (other or pos):
            for tag in TAGS[pos][1:]:
                form = inflect(original, tag)
                if form != original and form.count(" ") == original.count(" "):
                    yield form, Sense((inflect(_with_slot(substitute) if pos == "v" else substitute, tag),), tag)


def _with_slot(substitute: str) -> str:
    words = substitute.split()
    is_separable = len(words) == 2 and words[1] in PARTICLES - {"in", "on", "through", "along", "around"}
    return SLOT.join(words) if is_separable else substitute
