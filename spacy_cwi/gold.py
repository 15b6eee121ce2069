"""Gold labels on a Doc.

They live in one span group, labelled COMPLEX or SIMPLE, so a word that nobody judged is never taken
for a simple one. Graded values go in the group's `attrs`. Both survive `DocBin`.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup
from spacy.training import Example

GOLD_KEY = "complex_words_gold"
COMPLEX, SIMPLE = "COMPLEX", "SIMPLE"

#: What to learn from: the yes-or-no label, or the graded value read as the share of readers who say yes.
LabelKind = Literal["label", "share"]


class Gold(NamedTuple):
    span: Span
    is_complex: bool
    #: From 0 to 1: the share of readers who marked it, or a mean rating. None if there is only a label.
    value: float | None = None

    @property
    def share(self) -> float:
        return float(self.is_complex) if self.value is None else self.value


def set_gold(doc: Doc, labels: Iterable[Gold]) -> None:
    """Spans may overlap or repeat, as when two readers judged one word."""
    labels = list(labels)
    spans = [Span(doc, gold.span.start, gold.span.end, COMPLEX if gold.is_complex else SIMPLE) for gold in labels]
    values = [None if gold.value is None else float(gold.value) for gold in labels]
    doc.spans[GOLD_KEY] = SpanGroup(doc, name=GOLD_KEY, spans=spans, attrs={"values": values})


def get_gold(doc: Doc) -> list[Gold]:
    if GOLD_KEY not in doc.spans:
        return []
    group = doc.spans[GOLD_KEY]
    values = group.attrs.get("values", [None] * len(group))
    if len(values) != len(group):
        raise ValueError(f"doc.spans[{GOLD_KEY!r}] has {len(group)} spans but {len(values)} values. Use set_gold.")
    if unknown := {span.label_ for span in group} - {COMPLEX, SIMPLE}:
        raise ValueError(f"doc.spans[{GOLD_KEY!r}] has the label {min(unknown)!r}. Use {COMPLEX} or {SIMPLE}.")
    return [Gold(span, span.label_ == COMPLEX, value) for span, value in zip(group, values, strict=True)]


def gold_in(examples: Iterable[Example]) -> Iterator[Gold]:
    """The labels of the examples, on their reference docs. The dummy doc of `nlp.initialize()` has none."""
    for example in examples:
        yield from get_gold(example.reference)


def targets(labels: Iterable[Gold], target: LabelKind) -> np.ndarray:
    if target not in ("label", "share"):
        raise ValueError(f"Unknown target {target!r}. Choose 'label' or 'share'.")
    return np.array([gold.share if target == "share" else gold.is_complex for gold in labels], float)
