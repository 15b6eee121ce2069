"""Table 1 of Sanjay, Anand Kumar and Soman (2016): F by vector size and feature set, on the training set."""

from dataclasses import replace
from typing import Any

import spacy
from spacy.tokens import DocBin
from tqdm import tqdm

from spacy_cwi.backends.svm.settings import W2VEC_SIM, Settings
from spacy_cwi.backends.svm.training import Problem, build_features, build_problem, fit_svm, held_out_margins
from spacy_cwi.evaluation.metrics import binary_measures
from spacy_cwi.gold import get_gold

from .datasets import SEMEVAL_SENTENCES, SEMEVAL_TRAIN_DOCS
from .step import run, write_metrics

FEATURE_SETS = {
    "vector": ("vector",),
    "vector + orthographic": ("vector", "length", "syllables", "senses", "count"),
    "vector + similarity": ("vector", "similarity"),
    "all three": W2VEC_SIM,
}


def main(sizes: list[int]) -> None:
    docs = DocBin().from_disk(SEMEVAL_TRAIN_DOCS).get_docs(spacy.blank("en").vocab)
    labels = [gold for doc in docs for gold in get_gold(doc)]
    results: dict[str, list[dict[str, Any]]] = {name: [] for name in FEATURE_SETS}
    for size in tqdm(sizes, unit="size"):
        settings = Settings(text=str(SEMEVAL_SENTENCES), vector_size=size)
        features = build_features(labels, settings, "en")
        for name, names in FEATURE_SETS.items():
            problem = build_problem(labels, replace(features, names=names), settings)
            results[name].append({"size": size, **_f_scores(problem, settings)})
    write_metrics("sweep", results)


def _f_scores(problem: Problem, settings: Settings) -> dict[str, float]:
    weights, bias = fit_svm(problem, settings)
    return {
        "training_f": binary_measures(problem.shares, problem.matrix @ weights + bias > 0)["f"],
        "cross_validated_f": binary_measures(problem.shares, held_out_margins(problem, settings) > 0)["f"],
    }


if __name__ == "__main__":
    run(main)
