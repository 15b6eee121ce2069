"""The `transformer` backend."""

from typing import Any

from .tables import number, table, with_interval

# Each row's title, where its figures lie, its measure, and the best published figure.
_ROWS = [
    ("CWI 2018 English, mean macro-F1", ("cwi2018", "mean"), "macro_f1", 0.848),
    ("CWI 2018 News", ("cwi2018", "News"), "macro_f1", 0.876),
    ("CWI 2018 WikiNews", ("cwi2018", "WikiNews"), "macro_f1", 0.850),
    ("CWI 2018 Wikipedia", ("cwi2018", "Wikipedia"), "macro_f1", 0.816),
    ("CompLex single words, Pearson", ("complex", "single"), "pearson", 0.788),
    ("CompLex two-word terms, Pearson", ("complex", "multi"), "pearson", 0.86),
    ("SemEval-2016, G", ("semeval",), "g", 0.774),
    ("SemEval-2016, AUC", ("semeval",), "auc", None),
]
_TUNED_FOR = {"learner": "AUC", "plain": "AUC", "native": "Pearson"}


def context(transformer: dict[str, Any], transformer_speed: dict[str, Any], transformer_tuning: dict[str, Any]) -> str:
    rows = [
        [title, with_interval(_at(transformer, keys), measure), number(published)]
        for title, keys, measure, published in _ROWS
    ]
    speed, ours = transformer_speed, transformer_speed["tokens_a_second"]["transformer"]
    theirs = speed["tokens_a_second"]["peer"]
    return f"""
## The transformer backend

Step `evaluate-transformer`: the exported, quantized pipeline on the test sets, with `skip_names` false. The audience
is `plain` for CWI 2018, `native` for CompLex and `learner` for SemEval-2016.
The figures of `learned` are in the first table.

{table(["Measure", "`transformer`", "Best published"], rows)}

Step `time-transformer`: the {speed["megabytes"]} MB pipeline reads {ours:,} tokens a second from raw text, and the full
`{speed["peer"]}` pipeline reads {theirs:,} in the same run, a ratio of {ours / theirs:.1f}.
That is processor time on one {speed["machine"]} core, over {speed["articles"]} articles of OneStopEnglish Advanced,
best of {speed["rounds"]} rounds.

Step `tune-transformer` chooses the encoder's weight on {transformer_tuning["folds"]} of five folds of the training and
development splits, each held out from both the encoder and the word scores.

{_tuning(transformer_tuning)}
"""


def _at(figures: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return _at(figures[keys[0]], keys[1:]) if keys else figures


def _tuning(tuning: dict[str, Any]) -> str:
    rows = []
    for audience, title in _TUNED_FOR.items():
        (words, *_, encoder), best = tuning[audience]["tried"], tuning[audience]["best"]
        measured = [number(figures["fit"]) for figures in (words, encoder, best)]
        rows.append([f"`{audience}`", title, *measured, str(best["weight"]), number(best["threshold"])])
    return table(["Audience", "Measure", "Word scores alone", "Encoder alone", "Mixed", "Weight", "Threshold"], rows)
