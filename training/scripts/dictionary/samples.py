"""What the pipeline says about real text, drawn at random for a judge. Verdicts go in dictionary/verdicts/."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from spacy_cwi.dictionary.entries import dictionary

from ..step import run
from .uses import ALL_FIELDS, docs_of, forms_in, in_context, pipeline, sense_name


class Item(NamedTuple):
    field: str
    file: str
    start_char: int
    end_char: int
    #: The definition, suggestion or new text, on one line.
    output: str


Outputs = Iterator[tuple[int, int, str]]


def _definitions(doc: Doc) -> Outputs:
    return (
        (span.start_char, span.end_char, span[0]._.definition) for span in doc._.complex_spans if span[0]._.definition
    )


def _suggestions(doc: Doc) -> Outputs:
    spans = (span for span in doc._.complex_spans if span[0]._.substitutes)
    return ((span.start_char, span.end_char, span[0]._.substitutes[0]) for span in spans)


def _sense_flags(doc: Doc) -> Outputs:
    """Words that are flagged although their spelling is not."""
    cwi, words = pipeline().get_pipe("complex_words"), [span for span in doc._.complex_spans if len(span) == 1]
    scores = cwi.score_words([span.text for span in words])
    return (
        (span.start_char, span.end_char, "") for span, score in zip(words, scores, strict=True) if score < cwi.threshold
    )


def _rewrites(doc: Doc) -> Outputs:
    return ((change.start_char, change.end_char, " ".join(change.text.split())) for change in doc._.replacements)


KINDS: dict[str, Callable[[Doc], Outputs]] = {
    "definitions": _definitions,
    "suggestions": _suggestions,
    "sense_flags": _sense_flags,
    "rewrites": _rewrites,
}


def items_of(kind: str, field: str, *, held_out: bool = True) -> list[Item]:
    docs = docs_of(field, held_out=held_out)
    return [Item(field, name, *output) for name, doc in docs.items() for output in KINDS[kind](doc)]


def ambiguous_uses(field: str, size: int, seed: int) -> list[tuple[Item, list[str]]]:
    """One use each of different words that have several senses, with the senses to choose from."""
    docs, words = docs_of(field, held_out=True), dictionary()
    batch = pipeline().get_pipe("complex_words").reader().rater.batch_of(list(docs.values()))
    uses = list(forms_in(batch))
    random.Random(seed).shuffle(uses)
    chosen: dict[str, tuple[Item, list[str]]] = {}
    for start, end, form in uses:
        entries = words.entries[words.first_readings[form] :][: words.reading_counts[form]].tolist()
        senses = sorted({sense_name(entry) for entry in entries if words.entry(entry).definition})
        name, doc = list(docs.items())[batch.doc_at(start)]
        span = doc[start - batch.starts[batch.doc_at(start)] : end - batch.starts[batch.doc_at(start)]]
        if len(senses) > 1 and span.text.islower():
            chosen.setdefault(
                words.entry(entries[0]).headword, (Item(field, name, span.start_char, span.end_char, ""), senses)
            )
        if len(chosen) == size:
            break
    return list(chosen.values())


def sample(kind: str, field: str, size: int, seed: int, *, held_out: bool = True) -> list[tuple[Item, list[str]]]:
    if kind == "senses":
        return ambiguous_uses(field, size, seed)
    items = items_of(kind, field, held_out=held_out)
    return [(item, []) for item in random.Random(seed).sample(items, min(size, len(items)))]


def main(kind: str, size: int = 100, seed: int = 0, held_out: bool = True) -> None:
    """Print up to `size` items from each field, with their sentences. The kind "senses" is always held out."""
    for field in ALL_FIELDS:
        for item, senses in sample(kind, field, size, seed, held_out=held_out):
            span = docs_of(field, held_out=held_out)[item.file].char_span(item.start_char, item.end_char)
            print(*item, in_context(span), *senses, sep="\t")


if __name__ == "__main__":
    run(main)
