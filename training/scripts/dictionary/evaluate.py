"""Measures the dictionary and the simplifier, or `suggest` alone on any file in TSAR-2022's format."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import srsly
import typer
from spacy.tokens import Doc

from spacy_cwi.corpora.rows import to_spans
from spacy_cwi.corpora.substitutes import Case, read_substitutes
from spacy_cwi.dictionary.picker import picker
from spacy_cwi.files import read_text

from ..paths import ASSETS
from ..step import run, write_metrics
from .benchls import benchls_half, tsar_measures
from .counts import dictionary_counts
from .picker import are_right, gather
from .samples import KINDS, Item, items_of
from .source import SOURCE
from .uses import ALL_FIELDS, docs_of, pipeline, read_labels, read_rows

PIPELINES = ("blank:en", "en_core_web_sm")
VERDICTS = SOURCE / "verdicts"


def suggestions(cases: Sequence[Case]) -> dict[str, dict[str, float]]:
    figures = {}
    for name in PIPELINES:
        spans = to_spans([case.target for case in cases], pipeline(name))
        figures[name] = tsar_measures(cases, list(map(pipeline(name).get_pipe("lexical_simplifier").suggest, spans)))
    return figures


def coverage(docs: Iterable[Doc]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for doc in docs:
        changed = {index for edit in doc._.replacements for index in range(edit.start_char, edit.end_char)}
        flagged = [token.idx for token in doc if token._.is_complex]
        counts.update(
            words=sum(token.is_alpha for token in doc),
            flagged=len(flagged),
            rewritten=len(changed.intersection(flagged)),
        )
        for span in doc._.complex_spans:
            is_defined = bool(span[0]._.definition)
            counts.update(spans=1, defined=is_defined, helped=is_defined or span.start_char in changed)
    return {
        "flagged": counts["flagged"] / counts["words"],
        "defined": counts["defined"] / counts["spans"],
        "rewritten": counts["rewritten"] / counts["flagged"],
        "helped": counts["helped"] / counts["spans"],
    }


def judged(kind: str, field: str) -> dict[str, int]:
    """How many got each verdict, and how many of them today's pipeline still gives."""
    rows = [row for row in read_rows(VERDICTS / f"{kind}.tsv") if row["field"] == field]
    given = set(items_of(kind, field))
    items = [Item(field, row["file"], int(row["start_char"]), int(row["end_char"]), row["output"]) for row in rows]
    return {
        "judged": len(rows),
        "still_given": sum(item in given for item in items),
        **Counter(row["verdict"] for row in rows),
    }


def right_senses(field: str) -> dict[str, float]:
    """A use whose sense the dictionary lacks counts as wrong."""
    labels = [label for label in read_labels(VERDICTS / "senses.tsv") if label.field == field]
    weights = np.array(picker().weights)
    return {name: are_right(weights, gather(labels, name, held_out=True)).mean() for name in PIPELINES}


def for_the_public() -> dict[str, Any]:
    """An entry of the list is found if any word of it is flagged, with no sentence around it."""
    nlp = pipeline(audience="public")
    table = read_text(ASSETS / "plainlanguage" / "use-simple-words-phrases.md")
    cells = [line.strip("| ").split("|")[0] for line in table.splitlines() if "|" in line][2:]
    entries = [re.sub(r"\(.*?\)|[*_]", "", cell).split(",")[0].strip() for cell in cells]
    found = [any(token._.is_complex for token in doc) for doc in nlp.pipe(entries)]
    guidelines = coverage(nlp.pipe(map(read_text, sorted((ASSETS / "fields" / "plain").glob("*.txt")))))
    return {"entries": len(entries), "found": np.mean(found), "guidelines_flagged": guidelines["flagged"]}


def main(file: Annotated[Path | None, typer.Argument(help="Print the figures for this file instead.")] = None) -> None:
    if file:
        print(srsly.json_dumps(suggestions(read_substitutes(file)), indent=2))
        return
    fields = {
        field: {
            "coverage": coverage(docs_of(field, held_out=True).values()),
            "senses": right_senses(field),
            **{kind: judged(kind, field) for kind in KINDS},
        }
        for field in ALL_FIELDS
    }
    figures = {
        "dictionary": dictionary_counts(),
        "fields": fields,
        "public": for_the_public(),
        "benchls": suggestions(benchls_half(for_tuning=False)),
        "tsar": suggestions(read_substitutes(ASSETS / "tsar2022" / "tsar2022_en_test_gold.tsv")),
    }
    write_metrics("simplifier", figures)


if __name__ == "__main__":
    run(main)
