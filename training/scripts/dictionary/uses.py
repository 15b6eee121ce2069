"""Uses of ambiguous words in real text, and the sense labels given to them."""

import csv
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_cwi.dictionary.entries import dictionary
from spacy_cwi.files import read_text
from spacy_cwi.identify.batch import Batch

from .texts import NEWS, TEXT_FIELDS, files_of

ALL_FIELDS = (*TEXT_FIELDS, NEWS)


class Label(NamedTuple):
    field: str
    file: str
    start_char: int
    end_char: int
    #: Each as "headword|pos|definition". Several where any of them would do, and none where the dictionary lacks it.
    senses: tuple[str, ...]


def read_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(read_text(path).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def read_labels(path: Path) -> list[Label]:
    return [
        Label(
            row["field"],
            row["file"],
            int(row["start_char"]),
            int(row["end_char"]),
            tuple(filter(None, row["senses"].split("||"))),
        )
        for row in read_rows(path)
    ]


def sense_name(entry: int) -> str:
    found = dictionary().entry(entry)
    return f"{found.headword}|{found.pos}|{found.definition}"


@cache
def pipeline(name: str = "blank:en", audience: str | None = None) -> Language:
    nlp = spacy.load(name, exclude=["parser", "lemmatizer"])
    nlp.add_pipe("complex_words", config={"audience": audience})
    nlp.add_pipe("lexical_simplifier")
    return nlp


@cache
def docs_of(field: str, *, held_out: bool, name: str = "blank:en", audience: str | None = None) -> dict[str, Doc]:
    files = files_of(field, held_out=held_out)
    docs = pipeline(name, audience).pipe(map(read_text, files), batch_size=4)
    return dict(zip((file.name for file in files), docs, strict=True))


def forms_in(batch: Batch) -> Iterator[tuple[int, int, int]]:
    """The first position, the end and the form of each dictionary phrase, and of each word outside them."""
    forms = batch.traits.form[batch.rows]
    for start, end, form in batch.dictionary_phrases():
        yield start, end, form
        forms[start:end] = 0
    yield from ((at, at + 1, int(forms[at])) for at in forms.nonzero()[0].tolist())


def in_context(span: Span, shown: str | None = None, characters: int = 130) -> str:
    """On one line, marked for a judge."""
    before = span.doc[max(span.start - 60, 0) : span.start].text_with_ws[-characters:]
    after = span[-1].whitespace_ + span.doc[span.end : span.end + 60].text[:characters]
    return " ".join(f"{before}[[{shown or span.text}]]{after}".split())
