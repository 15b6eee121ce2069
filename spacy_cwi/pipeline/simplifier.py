"""The `lexical_simplifier` component."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import registry

from ..dictionary.entries import FIELDS
from ..identify.names import find_names
from ..identify.reader import READER_OF_DOC, Reader
from ..lang import ENGLISH, get_lang
from ..simplify.document import Draft
from ..simplify.drafting import Choice, Drafter
from ..simplify.gloss import headword, meanings
from ..simplify.inflect import SLOT
from ..simplify.passage import Passage
from ..simplify.reading import Found, read_targets
from ..simplify.swaps import Swaps, checked_pairs
from ..simplify.target import Target
from . import attributes
from .component import Component, Setting
from .identifier import ComplexWordIdentifier

# More than the sense picker sees to either side in any prose.
_TOKENS_AROUND_A_SPAN = 600
_OTHER_FIELD_NAMES = {"news": "general"}


def _stage(setting: str, stage: Any) -> Any:
    if isinstance(stage, str) and stage in registry.misc:
        stage = registry.misc.get(stage)()
    if not callable(stage):
        raise ValueError(
            f"{setting} is {stage!r}. Give the name or block of an @misc function that returns a function."
        )
    return stage


def _checked_field(_: object, field: str | None) -> str | None:
    name = None if field is None else _OTHER_FIELD_NAMES.get(str(field).lower(), str(field).lower())
    if name is not None and name not in FIELDS:
        raise ValueError(f"Unknown field {field!r}. Choose from {', '.join(FIELDS)}, or leave it out to detect it.")
    return name


class LexicalSimplifier(Component):
    swaps = Setting(lambda _, swaps: checked_pairs(swaps))
    field = Setting(_checked_field)
    rewrite_quotes = Setting(lambda _, value: bool(value))

    def __init__(
        self,
        nlp: Language,
        name: str = "lexical_simplifier",
        *,
        generator: Any,
        selector: Any,
        ranker: Any,
        swaps: Mapping[str, str] | Iterable[Iterable[str]] = (),
        field: str | None = None,
        rewrite_quotes: bool = False,
    ) -> None:
        if not get_lang(nlp.vocab.lang).has_dictionary:
            raise ValueError(
                f"lexical_simplifier works for English only, and the pipeline's language is {nlp.lang!r}. "
                "Use complex_words alone, which works for other languages."
            )
        super().__init__(name)
        self.generator, self.selector = _stage("generator", generator), _stage("selector", selector)
        self.ranker = _stage("ranker", ranker)
        self.swaps, self.field, self.rewrite_quotes = swaps, field, rewrite_quotes
        self._nlp, self._default_identifier = nlp, ComplexWordIdentifier(nlp.vocab)

    def suggest(self, span: Span) -> list[str]:
        """Replacements for any word or phrase, best first: easier ones, or any easy one if it is easy itself."""
        found = self._read_span(span, "suggest")
        if found is None:
            return []
        drafter, reader = self._drafter(), self._reader_of(span.doc)
        choice = drafter.choose(found)
        difficulty = _difficulty(reader, [choice])
        return drafter.offer(choice, difficulty, max(_limit(choice.target, difficulty), reader.threshold))

    def define(self, span: Span) -> str:
        """What any word or phrase means in its doc. Empty if the dictionary lacks it, or the sense is unclear."""
        found = self._read_span(span, "define")
        definitions = meanings(found.target) if found else []
        return definitions[0] if len(definitions) == 1 else ""

    def annotate(self, docs: Sequence[Doc], **for_this_call: Any) -> None:
        if for_this_call:
            raise TypeError(
                f"A call cannot set {', '.join(map(repr, for_this_call))} of {self.name!r}. "
                "It follows the reader that the call gives to 'complex_words'."
            )
        for doc, draft in zip(docs, self.draft(docs), strict=True):
            changes = draft.settle(self.field)
            starts = np.array([start for start, _, _ in changes], int)
            attributes.write(doc, attributes.REPLACEMENT, starts, [(end - start, text) for start, end, text in changes])

    def draft(self, docs: Sequence[Doc]) -> list[Draft]:
        """Set the substitutes and definitions. The swaps are left to settle, perhaps over several docs of one text."""
        readers = [self._reader_of(doc) for doc in docs]
        if len(set(readers)) > 1:
            return [draft for doc in docs for draft in self.draft([doc])]
        drafter, passages = self._drafter(), _passages(readers[0], docs)
        flagged = list(map(self._flagged_targets, passages))
        own_swaps = list(map(drafter.swaps.find, passages))
        found = read_targets(passages[0].batch, [target for targets in flagged + own_swaps for target in targets])
        remaining = map(drafter.choose, found)
        choices = [[next(remaining) for _ in targets] for targets in flagged]
        difficulty = _difficulty(readers[0], (choice for of_doc in choices for choice in of_doc))
        drafts = []
        for passage, own, of_doc in zip(passages, own_swaps, choices, strict=True):
            limits = [_limit(choice.target, difficulty) for choice in of_doc]
            offers = [drafter.offer(choice, difficulty, limit) for choice, limit in zip(of_doc, limits, strict=True)]
            _set_advice(passage, [choice.target for choice in of_doc], offers)
            house = drafter.house_swaps(own)
            _set_house_swaps(passage, house)
            drafts.append(drafter.draft(passage, own, house, zip(of_doc, offers, limits, strict=True), difficulty))
        return drafts

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_swaps"}

    @cached_property
    def _swaps(self) -> Swaps:
        return Swaps(self.swaps)

    def _forget(self) -> None:
        vars(self).pop("_swaps", None)

    def _drafter(self) -> Drafter:
        return Drafter(self.generator, self.selector, self.ranker, self._swaps, self.rewrite_quotes)

    def _reader_of(self, doc: Doc) -> Reader:
        """The one it was scored for. Failing that, that of the component before this one, or the default."""
        if doc in READER_OF_DOC:
            return READER_OF_DOC[doc]
        identifier = self._default_identifier
        for _, component in self._nlp.pipeline if doc.vocab is self._nlp.vocab else ():
            if component is self:
                break
            if isinstance(component, ComplexWordIdentifier):
                identifier = component
        return identifier.reader()

    def _read_span(self, span: Span, method: str) -> Found | None:
        if not isinstance(span, Span):
            raise TypeError(f"{method} takes a span such as doc[2:3], not {span!r}.")
        nearby = span.doc[max(span.start - _TOKENS_AROUND_A_SPAN, 0) : span.end + _TOKENS_AROUND_A_SPAN]
        if not span.text.strip():
            return None
        (passage,) = _passages(self._reader_of(span.doc), [nearby])
        return read_targets(passage.batch, [Target(passage, passage.index_of(span.start), passage.index_of(span.end))])[
            0
        ]

    def _flagged_targets(self, passage: Passage) -> list[Target]:
        doc, offsets = passage.doc, passage.offsets
        flags = attributes.read(doc, "is_complex", offsets)
        if flags and flags[0] is None and flags.count(None) == len(flags):
            raise ValueError(
                f"No token has `_.is_complex` set. Add 'complex_words' to the pipeline before {self.name!r}, "
                "or set `token._.is_complex` to True or False yourself."
            )
        edges = [map(passage.index_of, tokens) for tokens in attributes.complex_ranges(doc, offsets, flags)]
        return [Target(passage, start, end) for start, end in edges if start < end]


def _passages(reader: Reader, texts: Sequence[Doc] | Sequence[Span]) -> list[Passage]:
    batch = reader.rater.batch_of(texts)
    names = find_names(batch, ENGLISH)
    spans = [text[:] for text in texts]
    return [Passage(span.doc, span.start, batch, index, names) for index, span in enumerate(spans)]


def _difficulty(reader: Reader, choices: Iterable[Choice]) -> dict[str, float]:
    """The audience's score for each target and each substitute, asked for in one batch."""
    texts: set[str] = set()
    for choice in choices:
        if choice.selection.substitutes or choice.whole_selection.substitutes:
            texts.update(choice.selection.substitutes, choice.whole_selection.substitutes)
            texts.add(choice.target.text)
    scores = reader.score_words([text.replace(SLOT, " ").replace(" - ", "-") for text in texts])
    return dict(zip(texts, scores.tolist(), strict=True))


def _limit(target: Target, difficulty: Mapping[str, float]) -> float:
    """What a substitute must score under: the target's score here, in this sense, if its doc was scored."""
    passage = target.passage
    scores = [
        attributes.read_one(passage.doc, "complexity", passage.offset(at)) for at in range(target.start, target.end)
    ]
    return max(filter(None, scores), default=difficulty.get(target.text, 0))


def _set_advice(passage: Passage, targets: list[Target], offers: list[list[str]]) -> None:
    doc = passage.doc
    attributes.clear(doc, attributes.SIMPLIFIER_VALUES)
    for target, offered in zip(targets, offers, strict=True):
        offset, definitions = passage.offset(target.start), meanings(target)
        if target.readings:
            attributes.write_one(doc, attributes.HEADWORD, offset, headword(target))
        if offered:
            attributes.write_one(doc, "substitutes", offset, offered)
        if len(definitions) == 1:
            attributes.write_one(doc, "definition", offset, definitions[0])
        elif definitions:
            attributes.write_one(doc, attributes.POSSIBLE_MEANINGS, offset, definitions)


def _set_house_swaps(passage: Passage, swaps: Iterable[tuple[Target, str]]) -> None:
    for target, substitute in swaps:
        stored = len(target.span), substitute.replace(SLOT, " ")
        attributes.write_one(passage.doc, attributes.HOUSE_SWAP, passage.offset(target.start), stored)
