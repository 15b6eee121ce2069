"""The `learned` backend's sections, and its reliability plot."""

from pathlib import Path
from typing import Any

import numpy as np

from .tables import number, table, with_interval

_GENRES = ("News", "WikiNews", "Wikipedia")
_PEERS = ("wordfreq", "cefrpy", "textstat")
_PUBLISHED_MACRO_F1 = {"News": 0.876, "WikiNews": 0.850, "Wikipedia": 0.816, "German": 0.795}


def _row(title: str, published: float | None, systems: dict[str, Any], measure: str) -> list[str]:
    peers = [number(systems.get(peer, {}).get(measure)) for peer in _PEERS]
    return [title, with_interval(systems["learned"], measure), number(published), *peers]


def _percent(share: float) -> str:
    return f"{share:.1%}"


def benchmarks(learned: dict[str, Any]) -> str:
    cwi, semeval = learned["cwi2018"], learned["semeval"]
    mean = {name: {"macro_f1": np.mean([cwi[genre][name]["macro_f1"] for genre in _GENRES])} for name in cwi["News"]}
    rows = [
        _row("SemEval-2016, `learner`: G", 0.774, semeval, "g"),
        _row("AUC", None, semeval, "auc"),
        _row(
            f"F, at a threshold tuned for F ({number(semeval['learned']['threshold_for_f'])})",
            0.353,
            semeval,
            "tuned_f",
        ),
        _row("CWI 2018 English, `plain`: mean macro-F1", 0.848, mean, "macro_f1"),
        *(_row(f"CWI 2018 {name}", _PUBLISHED_MACRO_F1.get(name), cwi[name], "macro_f1") for name in cwi),
        _row("CompLex, `native`: Pearson, single words", 0.788, learned["complex"]["single"], "pearson"),
        _row("CompLex, two-word terms", 0.86, learned["complex"]["multi"], "pearson"),
    ]
    cefr = learned["cefr"]
    return f"""
## The default backend, `learned`

Step `evaluate-learned`: the shipped table of {learned["forms"]:,} forms, through `score_spans` on a blank
pipeline, with `skip_names` false because these panels judged names too. The peers' thresholds are tuned on the
training sets, and they score a phrase as its hardest word. Nothing was trained on French.

{table(["Test set", "`learned`", "Best published", *_PEERS], rows)}

`token._.cefr` is right for {_percent(cefr["exact"])} of the {cefr["lemmas"]} listed lemmas that were kept out of
training, and within one level for {_percent(cefr["within_one"])}.
Always guessing the commonest level is right for {_percent(cefr["commonest"])}.

![Share of test words marked against the score, for learner and plain](images/reliability.png)
"""


def ordinary_text(learned: dict[str, Any]) -> str:
    onestop = learned["onestop"]
    rows = []
    for name, figures in onestop.items():
        if "names skipped" not in name:
            default = onestop.get(f"{name}, names skipped")
            shares = [_percent((default or figures)[level]) for level in ("elementary", "advanced")]
            ordered = [_percent(default["ordered"]) if default else "", _percent(figures["ordered"])]
            rows.append([f"`{name}`" if default else name, *shares, *ordered])
    header = ["Audience or peer", "Elementary words flagged", "Advanced words flagged", "In order", "With names scored"]
    return f"""
### How much ordinary text is flagged

OneStopEnglish has 189 news articles, each rewritten by teachers at three levels. The `learned` backend never saw it.
An article is in order if its Elementary version has a lower flagged share than its Advanced one. The peers have no
way to skip names, and use their SemEval thresholds.

{table(header, rows)}
"""


def plot_reliability(learned: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.8), layout="constrained")
    panels = {
        "learner, SemEval-2016 test": learned["semeval"]["learned"]["reliability"],
        "plain, CWI 2018 English test": learned["plain_reliability"],
    }
    for axes, (title, bins) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        scores, shares = ([row[key] for row in bins] for key in ("score", "share"))
        top = 1.05 * max(scores + shares)
        axes.plot([0, top], [0, top], color="grey", linestyle="--", label="Perfect calibration")
        axes.plot(scores, shares, marker="o", label="learned")
        axes.set(title=title, xlabel="Mean score in the bin", ylabel="Share marked complex")
        axes.legend()
    figure.savefig(path, dpi=100, metadata={"Software": None})
