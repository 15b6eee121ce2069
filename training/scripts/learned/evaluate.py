"""Measures the shipped table through the public API, beside the peers, each with a threshold tuned on train."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import spacy

from spacy_cwi.backends.learned import LearnedBackend
from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation import metrics
from spacy_cwi.evaluation.tuning import best_threshold
from spacy_cwi.files import read_text
from spacy_cwi.lang.table import LEVELS, english_table

from ..bootstrap import interval
from ..datasets import onestop_files, semeval_test, semeval_train
from ..scoring import blank_pipeline, figures, score_rows
from ..step import run, write_metrics
from .peers import peer_scores, peers_for
from .ratings import GENRES, cefr_levels, complex_rows, cwi2018_rows

LANGUAGES = {"German": "de", "Spanish": "es", "French": "fr"}
_RELIABILITY_EDGES = {
    "learner": [0, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.45, 1],
    "plain": np.linspace(0, 1, 11),
}


def _texts(rows: Sequence[Row]) -> list[str]:
    return [row.text for row in rows]


def _ours(rows: Sequence[Row], audience: str, lang: str = "en") -> tuple[np.ndarray, float]:
    nlp = blank_pipeline(lang, audience=audience, skip_names=False)
    return score_rows(nlp, rows), nlp.get_pipe("complex_words").threshold


def _reliability(rows: Sequence[Row], scores: np.ndarray, audience: str) -> list[dict[str, float]]:
    bins, labels = np.digitize(scores, _RELIABILITY_EDGES[audience][1:-1]), np.array([row.is_complex for row in rows])
    return [
        {"score": scores[bins == index].mean(), "share": labels[bins == index].mean(), "rows": int(count)}
        for index, count in zip(*np.unique(bins, return_counts=True), strict=True)
    ]


def semeval() -> dict[str, Any]:
    train, test = semeval_train(), semeval_test()
    shares, labels = [row.value for row in train], [row.is_complex for row in test]
    scores, threshold = _ours(test, "learner")
    systems = {"learned": (_ours(train, "learner")[0], scores, threshold)}
    for peer in peers_for():
        on_train = peer_scores(peer, _texts(train))
        systems[peer] = on_train, peer_scores(peer, _texts(test)), best_threshold(shares, on_train, "g")
    results = {}
    for name, (on_train, on_test, for_g) in systems.items():
        for_f = best_threshold(shares, on_train, "f")
        tuned_f = metrics.binary_measures(labels, on_test >= for_f)["f"]
        results[name] = figures(test, on_test, for_g) | {"threshold_for_f": for_f, "tuned_f": tuned_f}
    results["learned"]["reliability"] = _reliability(test, scores, "learner")
    return results


def cwi2018(name: str, lang: str) -> dict[str, Any]:
    test = cwi2018_rows((name,), ("Test",))
    results = {"learned": figures(test, *_ours(test, "plain", lang))}
    # French has no training set, so its peer is tuned on the other two.
    sources = {"German": "de", "Spanish": "es"} if lang == "fr" else {name: lang}
    train = {source_lang: cwi2018_rows((source,)) for source, source_lang in sources.items()}
    labels = [row.is_complex for rows in train.values() for row in rows]
    for peer in peers_for(lang):
        on_train = np.concatenate([peer_scores(peer, _texts(rows), code) for code, rows in train.items()])
        results[peer] = figures(
            test, peer_scores(peer, _texts(test), lang), best_threshold(labels, on_train, "macro_f1")
        )
    return results


def complex2021(kind: str) -> dict[str, Any]:
    test = complex_rows(kind, ("test",))
    values = np.array([row.value for row in test])
    systems = {"learned": _ours(test, "native")[0]} | {peer: peer_scores(peer, _texts(test)) for peer in peers_for()}
    return {
        name: {
            "pearson": metrics.pearson(values, scores),
            "intervals": {"pearson": interval(test, lambda at, scores=scores: metrics.pearson(values[at], scores[at]))},
        }
        for name, scores in systems.items()
    }


def _flagged_shares(level: str, thresholds: dict[str, float]) -> Iterator[tuple[str, np.ndarray]]:
    """For each system, the share of each article's words that it flags."""
    docs = list(spacy.blank("en").pipe(map(read_text, onestop_files(level))))
    words = [[token for token in doc if token.is_alpha] for doc in docs]
    for audience in LearnedBackend.audiences:
        list(blank_pipeline(audience=audience, skip_names=False).get_pipe("complex_words").pipe(docs))
        yield audience, np.array([np.mean([token._.is_complex for token in article]) for article in words])
        list(blank_pipeline(audience=audience).get_pipe("complex_words").pipe(docs))
        yield f"{audience}, names skipped", np.array([np.mean([t._.is_complex for t in article]) for article in words])
    for peer, threshold in thresholds.items():
        yield peer, np.array([np.mean(peer_scores(peer, [t.text for t in article]) >= threshold) for article in words])


def onestop(thresholds: dict[str, float]) -> dict[str, Any]:
    easy, hard = dict(_flagged_shares("Elementary", thresholds)), dict(_flagged_shares("Advanced", thresholds))
    return {
        name: {
            "ordered": np.mean(easy[name] < hard[name]),
            "elementary": easy[name].mean(),
            "advanced": hard[name].mean(),
        }
        for name in easy
    }


def cefr() -> dict[str, float]:
    gold = cefr_levels(held_out=True)
    found = [max(token._.cefr for token in doc) for doc in blank_pipeline(skip_names=False).pipe(gold)]
    gaps = np.abs([LEVELS.index(level or "A1") - right for level, right in zip(found, gold.values(), strict=True)])
    commonest = np.bincount(list(gold.values())).max() / len(gold)
    return {"lemmas": len(gold), "exact": np.mean(gaps == 0), "within_one": np.mean(gaps <= 1), "commonest": commonest}


def main() -> None:
    on_semeval, english = semeval(), cwi2018_rows(GENRES, ("Test",))
    write_metrics(
        "learned",
        {
            "forms": len(english_table().words),
            "semeval": on_semeval,
            "cwi2018": {name: cwi2018(name, lang) for name, lang in (dict.fromkeys(GENRES, "en") | LANGUAGES).items()},
            "plain_reliability": _reliability(english, _ours(english, "plain")[0], "plain"),
            "complex": {kind: complex2021(kind) for kind in ("single", "multi")},
            "onestop": onestop({peer: on_semeval[peer]["threshold"] for peer in peers_for()}),
            "cefr": cefr(),
        },
    )


if __name__ == "__main__":
    run(main)
