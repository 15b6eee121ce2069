"""The `lexical_simplifier` component."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import registry

from ..lang import get_lang
from ..simplify import generate, rank, select, thesaurus  # noqa: F401  (each stage registers itself)
from ..simplify.inflect import SLOT, in_case_of
from ..simplify.rewrite import Edit, as_written, fit, fit_anyway, has_pronoun_object, is_protected
from ..simplify.swaps import Swaps
from ..simplify.target import REACH, Generator, Passage, Ranker, Selection, Selector, Target
from . import attributes
from .component import Component
from .identifier import ComplexWordIdentifier


@Language.factory(
    "lexical_simplifier",
    default_config={
        "generator": "spacy_cwi.thesaurus_generator.v1",
        "selector": "spacy_cwi.context_selector.v1",
        "ranker": "spacy_cwi.simplicity_ranker.v1",
        "swaps": {},
    },
    requires=["token._.is_complex"],
    assigns=["token._.substitutes", "doc._.replacements", "doc._.simplified"],
)
def make_lexical_simplifier(
    nlp: Language, name: str, generator: Any, selector: Any, ranker: Any, swaps: dict[str, str]
) -> "LexicalSimplifier":
    return LexicalSimplifier(
        nlp,
        name,
        generator=_stage("generator", generator),
        selector=_stage("selector", selector),
        ranker=_stage("ranker", ranker),
        swaps=swaps,
    )


def _stage(setting: str, stage: Any) -> Any:
    if isinstance(stage, str) and stage in registry.misc:
        stage = registry.misc.get(stage)()
    if not callable(stage):
        raise ValueError(
            f"{setting} is {stage!r}. Give the name or block of an @misc function that returns a function."
        )
    return stage


class _Choice(NamedTuple):
    """A flagged target, and what would be rewritten: the target itself, or a set phrase that holds it."""

    target: Target
    selection: Selection
    whole: Target
    whole_selection: Selection


class LexicalSimplifier(Component):
    def __init__(
        self,
        nlp: Language,
        name: str = "lexical_simplifier",
        *,
        generator: Generator,
        selector: Selector,
        ranker: Ranker,
        swaps: Mapping[str, str],
    ) -> None:
        if not get_lang(nlp.vocab.lang).has_dictionary:
            raise ValueError(
                f"lexical_simplifier works for English only, and the pipeline's language is {nlp.lang!r}. "
                "Use complex_words alone, which works for other languages."
            )
        self.name, self.generator, self.selector, self.ranker = name, generator, selector, ranker
        self._nlp, self._swaps = nlp, Swaps(swaps)
        self._default_identifier = ComplexWordIdentifier(nlp.vocab)

    def suggest(self, span: Span) -> list[str]:
        """Replacements for any word or phrase, best first: easier ones, or any easy one if it is easy itself."""
        if not isinstance(span, Span):
            raise TypeError(f"suggest takes a span such as doc[2:3], not {span!r}.")
        target = _target(Passage.around(span), span.start, span.end)
        if target.start == target.end:
            return []
        choice = self._choose(target)
        difficulty = self._difficulty([choice])
        limit = max(difficulty.get(target.text, 0), self._identifier().threshold)
        return self._offer(choice, difficulty, limit, self._swaps.substitute(target))

    def annotate(self, docs: Sequence[Doc]) -> None:
        passages = Passage.of_docs(docs)
        offsets = [attributes.token_offsets(doc) for doc in docs]
        choices = [self._choose_flagged(*pair) for pair in zip(passages, offsets, strict=True)]
        difficulty = self._difficulty(choice for of_doc in choices for choice in of_doc)
        for passage, doc_offsets, doc_choices in zip(passages, offsets, choices, strict=True):
            self._set_annotations(passage, doc_offsets, doc_choices, difficulty)

    def get_state(self) -> dict[str, Any]:
        return {}

    def set_state(self, state: dict[str, Any]) -> None:
        """The config holds every setting, and the thesaurus comes with the package."""

    def _choose_flagged(self, passage: Passage, offsets: np.ndarray) -> list[_Choice]:
        doc = passage.doc
        flags = attributes.read(doc, "is_complex", offsets)
        if flags and flags[0] is None and flags.count(None) == len(flags):
            raise ValueError(
                f"No token has `_.is_complex` set. Add 'complex_words' to the pipeline before {self.name!r}, "
                "or set `token._.is_complex` to True or False yourself."
            )
        targets = [_target(passage, start, end) for start, end in attributes.complex_ranges(doc, offsets, flags)]
        return [self._choose(target) for target in targets if target.start < target.end]

    def _choose(self, target: Target) -> _Choice:
        selection = self.selector(target, self.generator(target))
        for before, after in thesaurus.phrase_shapes(target.text):
            whole = Target(target.passage, target.start - before, target.end + after)
            if generate.senses_of(whole.text) and (senses := self.generator(whole)):
                of_whole = self.selector(whole, senses)
                return _Choice(target, _within_phrase(target, selection, whole, of_whole), whole, of_whole)
        return _Choice(target, selection, target, selection)

    def _difficulty(self, choices: Iterable[_Choice]) -> dict[str, float]:
        """The reader's score for each target and each substitute, asked for in one batch."""
        texts: set[str] = set()
        for choice in choices:
            if choice.selection.substitutes or choice.whole_selection.substitutes:
                texts.update(choice.selection.substitutes, choice.whole_selection.substitutes)
                texts.add(choice.target.text)
        scores = self._identifier().score_words([text.replace(SLOT, " ").replace(" - ", "-") for text in texts])
        return dict(zip(texts, scores.tolist(), strict=True))

    def _identifier(self) -> ComplexWordIdentifier:
        """The component whose flags this one reads, or the default for a user's own flags."""
        reader = self._default_identifier
        for _, component in self._nlp.pipeline:
            if component is self:
                break
            if isinstance(component, ComplexWordIdentifier):
                reader = component
        return reader

    def _offer(self, choice: _Choice, difficulty: Mapping[str, float], limit: float, own: str | None) -> list[str]:
        """What can stand in the target's place, and scores below the limit."""
        target, selection = choice.target, choice.selection
        if not selection.substitutes and own is None:
            return []
        easier = tuple([text for text in selection.substitutes if difficulty[text] < limit])
        if easier != selection.substitutes:
            selection = Selection(easier, selection.tag, selection.is_sure and easier[:1] == selection.substitutes[:1])
        ranked = list(self.ranker(target, selection, difficulty)) if easier else []
        if own is not None:
            ranked = [] if own == target.text else [own, *(text for text in ranked if text != own)]
        if "_" in "".join(ranked):
            # "Gave up it" is not English.
            is_split = has_pronoun_object(target)
            ranked = [text.replace(SLOT, " ") for text in ranked if not (is_split and SLOT in text)]
        first = target.passage.doc[target.passage.tokens[target.start]]
        return ranked if first.is_lower else [in_case_of(first.text, text) for text in ranked]

    def _set_annotations(
        self, passage: Passage, offsets: np.ndarray, choices: list[_Choice], difficulty: Mapping[str, float]
    ) -> None:
        own_swaps = {target.start: (target, substitute) for target, substitute in self._swaps.find(passage)}
        taken = {index for target, _ in own_swaps.values() for index in range(target.start, target.end)}
        edits = [
            (target, fit_anyway(target, substitute))
            for target, substitute in own_swaps.values()
            if substitute != target.text and not is_protected(target)
        ]
        offers = {}
        for choice in choices:
            target = choice.target
            own = self._swaps.substitute(target) if target.start in own_swaps else None
            if offered := self._offer(choice, difficulty, difficulty.get(target.text, 0), own):
                offers[passage.tokens[target.start]] = offered
            edit = self._sure_edit(choice, difficulty, offered) if choice.whole_selection.is_sure else None
            if edit and taken.isdisjoint(range(edit.start, edit.end)):
                edits.append((choice.whole, edit))
        doc = passage.doc
        attributes.clear(doc, "substitutes", offsets)
        attributes.clear(doc, attributes.REPLACEMENT, offsets)
        attributes.write(doc, "substitutes", offsets[list(offers)], offers.values())
        replacements = _without_clashes(edits)
        attributes.write(doc, attributes.REPLACEMENT, np.array(list(replacements), int), replacements.values())

    def _sure_edit(self, choice: _Choice, difficulty: Mapping[str, float], offered: list[str]) -> Edit | None:
        substitute = choice.whole_selection.substitutes[0]
        # A ranker can veto a swap by leaving the substitute out.
        is_vetoed = (
            choice.whole is choice.target
            and SLOT not in substitute
            and substitute not in offered
            and substitute.lower() not in map(str.lower, offered)
        )
        if is_vetoed or difficulty[substitute] >= difficulty[choice.target.text] or is_protected(choice.whole):
            return None
        return fit(choice.whole, substitute, choice.whole_selection.tag)


def _target(passage: Passage, start_token: int, end_token: int) -> Target:
    start = bisect_left(passage.tokens, start_token, REACH)
    return Target(passage, start, bisect_left(passage.tokens, end_token, start))


def _within_phrase(target: Target, selection: Selection, whole: Target, of_whole: Selection) -> Selection:
    """For "adhere" before "to", "stick" comes first, because "stick to" replaces "adhere to"."""
    tail = " " + " ".join(target.passage.words[target.end : whole.end])
    fitting = [text.removesuffix(tail) for text in of_whole.substitutes if text.endswith(tail)]
    return Selection(tuple(dict.fromkeys([*fitting, *selection.substitutes])), selection.tag)


def _without_clashes(edits: list[tuple[Target, Edit]]) -> dict[int, tuple[int, str]]:
    """By first character, in order. An edit may not overlap the one before it, or echo it from next door."""
    replacements: dict[int, tuple[int, str]] = {}
    done, last = 0, Edit(0, 0, "")
    for target, edit in sorted(edits, key=lambda pair: pair[1]):
        start, end, text = as_written(target, edit)
        if start >= done and not (edit.text == last.text and edit.start - last.end < 3):
            replacements[start] = end - start, text
            done, last = end, edit
    return replacements
