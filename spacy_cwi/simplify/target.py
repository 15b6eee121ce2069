"""What the stages of the simplifier hand to each other."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from spacy.tokens import Span

from ..dictionary.context import CLASS_OF_TAG
from .passage import Passage


class Reading(NamedTuple):
    """A dictionary entry that a target may mean, with the target's tag if it does."""

    entry: int
    tag: str
    chance: float


class Target:
    """A word or phrase to simplify, in its passage."""

    __slots__ = ("end", "odds_of_tags", "passage", "readings", "start", "text")

    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.passage, self.start, self.end = passage, start, end
        #: Its tokens in lower case, with a space between each two.
        self.text = passage.words[start] if end - start == 1 else " ".join(passage.words[start:end])
        #: The sense picker's answer, likeliest first.
        self.readings: Sequence[Reading] = ()
        self.odds_of_tags: Sequence[float] = ()

    @property
    def span(self) -> Span:
        tokens = self.passage.tokens
        return Span(self.passage.doc, tokens[self.start], tokens[self.end - 1] + 1)

    def before(self, distance: int = 1) -> str:
        """The lower-case token that far before it (up to 8), or "" at the edge of the doc."""
        return self.passage.words[self.start - distance]

    def after(self, distance: int = 1) -> str:
        return self.passage.words[self.end - 1 + distance]

    def tag_odds(self, tag: str) -> float:
        """The log-odds that its neighbours and any tagger add for a Penn tag. 0 for no tag."""
        return self.odds_of_tags[CLASS_OF_TAG[tag]] if tag in CLASS_OF_TAG and tag else 0.0


class Sense(NamedTuple):
    """One reading of a target, with what could replace it."""

    #: Best first, inflected, in lower case. " _ " marks where a verb's object goes, and "" deletes the target.
    substitutes: tuple[str, ...]
    #: The Penn tag of the target in this reading, or "" for any.
    tag: str = ""
    #: Whether the first substitute may be swapped in unread.
    is_safe: bool = False
    #: Words that, nearby, point to this sense. Used only where no `chance` is given.
    cues: frozenset[str] = frozenset()
    #: Words that, within two words, forbid the swap.
    unless: frozenset[str] = frozenset()
    #: The fields in which it is not safe after all.
    unsafe_in: frozenset[str] = frozenset()
    #: How likely it is that this sense is meant.
    chance: float | None = None


class Selection(NamedTuple):
    """The substitutes that fit a target, best fit first."""

    substitutes: tuple[str, ...]
    tag: str = ""
    #: Whether the first substitute is sure to fit, outside the fields of `unsafe_in`.
    is_sure: bool = False
    unsafe_in: frozenset[str] = frozenset()


Generator = Callable[[Target], Sequence[Sense]]
Selector = Callable[[Target, Sequence[Sense]], Selection]
Ranker = Callable[[Target, Selection, Mapping[str, float]], Sequence[str]]
