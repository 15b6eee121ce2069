"""Measures `suggest` on the reported half of BenchLS or on any file in TSAR-2022's format, and the rewrites."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import spacy
import srsly
import typer

from spacy_cwi.corpora.rows import to_spans
from spacy_cwi.corpora.substitutes import Case, read_substitutes

from ..paths import ASSETS
from ..step import run, write_metrics
from .benchls import benchls_half, tsar_measures
from .rewrites import judged_figures, rewritten_articles, share_rewritten

AUDIENCES = ("learner", "B1", "plain")
PIPELINES = ("en_core_web_sm", "blank:en")


def evaluate(cases: Sequence[Case]) -> dict[str, dict[str, float]]:
    figures = {}
    for name in PIPELINES:
        nlp = spacy.load(name)
        nlp.add_pipe("complex_words")
        simplifier = nlp.add_pipe("lexical_simplifier")
        spans = to_spans([case.target for case in cases], nlp)
        figures[name] = tsar_measures(cases, [simplifier.suggest(span) for span in spans])
    return figures


def main(file: Annotated[Path | None, typer.Argument(help="Print the figures for this file instead.")] = None) -> None:
    if file:
        print(srsly.json_dumps(evaluate(read_substitutes(file)), indent=2))
        return
    trial = read_substitutes(ASSETS / "tsar2022" / "tsar2022_en_trial_gold.tsv")
    articles = {name: {audience: rewritten_articles(name, audience) for audience in AUDIENCES} for name in PIPELINES}
    judged = articles["en_core_web_sm"]["learner"]
    figures = {
        "benchls": evaluate(benchls_half(for_tuning=False)),
        "tsar_trial": evaluate(trial),
        "articles": len(judged),
        "rewritten": {
            name: {audience: share_rewritten(docs) for audience, docs in of_pipeline.items()}
            for name, of_pipeline in articles.items()
        },
        "judged": judged_figures(judged),
    }
    write_metrics("simplifier", figures)


if __name__ == "__main__":
    run(main)
