"""The row that every file of labelled data is read into, and the way from rows to spans."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..gold import Gold, set_gold

#: Where a dataset has only graded values, those from here up are labelled complex.
COMPLEX_FROM = 0.5

# Chinese, Japanese and Thai run words together, so a neighbouring letter there proves nothing.
_LETTER = re.compile(r"[^\W\d_\u0e00-\u0e7f\u3040-\u9fff]")
_Record = TypeVar("_Record")
_Parsed = TypeVar("_Parsed")


class Row(NamedTuple):
    sentence: str
    start: int
    end: int
    is_complex: bool
    #: From 0 to 1: the share of readers who marked it, or a mean rating.
    value: float | None = None
    #: Whether the spaces in the sentence mark the dataset's own tokens.
    is_tokenized: bool = False

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]


def to_spans(rows: Sequence[Row], nlp: Language) -> list[Span]:
    """A span for each row, for `score_spans`. Each distinct sentence goes through the pipeline once.

    A target that is part of a token gives the whole token.
    """
    sentences = dict.fromkeys((row.sentence, row.is_tokenized) for row in rows)
    inputs = (_tokenized(text, nlp) if is_tokenized else text for text, is_tokenized in sentences)
    docs = dict(zip(sentences, nlp.pipe(inputs), strict=True))
    return [span_at(docs[row.sentence, row.is_tokenized], row.start, row.end) for row in rows]


def to_gold_docs(rows: Sequence[Row], nlp: Language) -> list[Doc]:
    """A doc for each distinct sentence, holding its gold labels."""
    labels: dict[Doc, list[Gold]] = {}
    for row, span in zip(rows, to_spans(rows, nlp), strict=True):
        labels.setdefault(span.doc, []).append(Gold(span, row.is_complex, row.value))
    for doc, gold in labels.items():
        set_gold(doc, gold)
    return list(labels)


def span_at(doc: Doc, start: int, end: int) -> Span:
    span = doc.char_span(start, end, alignment_mode="expand")
    if not span:
        raise ValueError(f"There is no token at characters {start} to {end} of {doc.text!r}.")
    return span


def parse_rows(
    name: object, records: Iterable[tuple[int, _Record]], parse: Callable[[_Record], _Parsed]
) -> list[_Parsed]:
    """Parse numbered records, adding the file and line to any error."""
    rows = []
    for line, record in records:
        try:
            rows.append(parse(record))
        except ValueError as error:
            raise ValueError(f"{name}, line {line}: {error}") from None
    if not rows:
        raise ValueError(f"{name} has no labelled rows.")
    return rows


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank. `str.splitlines` would also split at separators inside a sentence."""
    return [(number, line) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1) if line.strip()]


def tab_cells(line: str, *allowed_counts: int) -> list[str]:
    """The shared tasks' files have no quoting: a quote mark is part of the sentence."""
    cells = line.split("\t")
    if len(cells) not in allowed_counts:
        raise ValueError(f"expected {' or '.join(map(str, allowed_counts))} tab-separated columns, found {len(cells)}.")
    return cells


def parse_index(cell: str, what: str) -> int:
    if not cell.strip().isdecimal():
        raise ValueError(f"the {what} is {cell!r}. Give a whole number from 0 up.")
    return int(cell)


def parse_flag(cell: str) -> bool:
    if cell.strip() not in ("0", "1"):
        raise ValueError(f"the label is {cell!r}. Give 0 or 1.")
    return cell.strip() == "1"


def parse_value(cell: str) -> float:
    try:
        if 0 <= float(cell) <= 1:
            return float(cell)
    except ValueError:
        pass
    raise ValueError(f"the graded value is {cell!r}. Give a number from 0 to 1.")


def locate(word: str, sentence: str) -> tuple[int, int]:
    """The first place where the word or phrase stands whole, in the same case if there is one."""
    if not word.strip():
        raise ValueError("the word is empty.")
    spelled = r"\s+".join(re.sub("['’]", "['’]", re.escape(part)) for part in word.split())
    for flags in (0, re.IGNORECASE):
        for found in re.finditer(f"(?=({spelled}))", sentence, flags):
            start, end = found.span(1)
            if not _LETTER.search(sentence[:start][-1:] + sentence[end : end + 1]):
                return start, end
    raise ValueError(f"{word!r} is not a whole word of the sentence {sentence!r}. Spell it as the sentence does.")


def _tokenized(sentence: str, nlp: Language) -> Doc:
    pieces = re.findall(r"([^ ]+| )( ?)", sentence)
    return Doc(nlp.vocab, words=[word for word, _ in pieces], spaces=[bool(space) for _, space in pieces])
