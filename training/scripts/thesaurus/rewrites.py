"""Rewrites of the Advanced OneStopEnglish articles that were kept out of the thesaurus checks.

Run it to draw a sample for judging. Verdicts go in thesaurus/judged_rewrites.tsv.
"""

import csv
import random
from typing import Any

import spacy
from spacy.tokens import Doc

from spacy_cwi.files import read_text

from ..datasets import onestop_files
from ..paths import TRAINING

JUDGED = TRAINING / "thesaurus" / "judged_rewrites.tsv"
SAMPLE = 300
_CHARACTERS_SHOWN = 110


def rewritten_articles(pipeline: str, audience: str = "learner") -> dict[str, Doc]:
    nlp = spacy.load(pipeline, exclude=["parser"])
    nlp.add_pipe("complex_words", config={"audience": audience})
    nlp.add_pipe("lexical_simplifier")
    files = onestop_files("Advanced")[1::2]
    return dict(zip((file.name for file in files), nlp.pipe(map(read_text, files)), strict=True))


def share_rewritten(articles: dict[str, Doc]) -> float:
    flagged = replaced = 0
    for doc in articles.values():
        changed = {index for edit in doc._.replacements for index in range(edit.start_char, edit.end_char)}
        starts = [token.idx for token in doc if token._.is_complex]
        flagged, replaced = flagged + len(starts), replaced + len(changed.intersection(starts))
    return replaced / flagged


def judged_figures(articles: dict[str, Doc]) -> dict[str, Any]:
    rows = list(csv.DictReader(read_text(JUDGED).splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    made = {
        (name, str(edit.start_char), _one_line(edit.text))
        for name, doc in articles.items()
        for edit in doc._.replacements
    }
    return {
        "rewrites": len(rows),
        "kept": sum(row["verdict"] == "good" for row in rows) / len(rows),
        "still_made": sum((row["article"], row["start_char"], row["text"]) in made for row in rows),
    }


def _one_line(text: str) -> str:
    return " ".join(text.split())


def main() -> None:
    articles = rewritten_articles("en_core_web_sm")
    edits = [(name, edit) for name, doc in articles.items() for edit in doc._.replacements]
    for name, (start, end, original, text) in random.Random(1).sample(edits, SAMPLE):
        whole = articles[name].text
        before, after = whole[:start][-_CHARACTERS_SHOWN:], whole[end:][:_CHARACTERS_SHOWN]
        context = f"{before}[{original} > {text}]{after}"
        print(name, start, *map(_one_line, (original, text, context)), sep="\t")


if __name__ == "__main__":
    main()
