"""The section on languages other than English."""

from typing import Any

from .tables import number, table


def abroad(languages: dict[str, Any]) -> str:
    spanish, german = languages["spanish"], languages["german"]
    measured = {
        f"LexComSpaL2: {spanish['words']:,} Spanish words, rated by 26 learners": spanish,
        "TextComplexityDE: a German sentence's lexical difficulty, by the mean of its words' scores": german["mean"],
        "The same, by its three hardest words": german["hardest"],
    }
    rows = [[title, number(figures["learned"]), number(figures["wordfreq"])] for title, figures in measured.items()]
    rated = ", ".join(f"`{lang}` {count:,}" for lang, count in languages["rated"].items())
    return f"""
## Other languages

Step `evaluate-languages`, with the audience `learner`, as Spearman's rank correlation. LexComSpaL2 fits that audience's
four weights, so each of its ten folds is scored by weights that saw none of the fold's words. Nothing was fitted to
TextComplexityDE. CWI 2018 in German, Spanish and French is [above](#the-default-backend-learned). No other language is
measured against people's ratings.

{table(["Test set", "`learned`", "wordfreq"], rows)}

Words with a model-labelled level: {rated}.
"""
