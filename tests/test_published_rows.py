"""The scorer against published rows, and the shipped baselines against their floors, on SemEval-2016 test."""

import numpy as np
import pytest
import spacy
import written_labels

from spacy_cwi.corpora.counts import Source
from spacy_cwi.corpora.semeval2016 import read_semeval2016


@pytest.fixture(scope="module")
def examples(assets, pipeline):
    rows = read_semeval2016(assets / "semeval2016" / "cwi_testing_annotated.zip")
    assert (len(rows), sum(row.is_complex for row in rows)) == (88_221, 4_131)
    return written_labels.examples(pipeline(backend="frequency"), rows)


def score(nlp, examples):
    return nlp.get_pipe("complex_words").score(examples)


def test_flagging_everything(pipeline, examples):
    scores = score(pipeline(backend="frequency", threshold=0.0), examples)
    assert (round(scores["cwi_accuracy"], 3), round(scores["cwi_g"], 3)) == (0.047, 0.089)


def test_ogden_lexicon(examples, assets):
    ogden = Source(str(assets / "ogden" / "Ogden_850.tsv")).count("en")

    # The paper's plain look-up. The component would also let numbers and contractions pass.
    def look_up(spans):
        return np.array([span.text.lower() not in ogden for span in spans], float)

    scorer = spacy.registry.scorers.get("spacy_cwi.scorer.v1")()
    assert scorer(examples, score_spans=look_up, threshold=0.5)["cwi_g"] == pytest.approx(0.393, abs=0.01)


@pytest.mark.parametrize("backend, floor", [("lexicon", 0.75), ("frequency", 0.76)])
def test_shipped_baselines(pipeline, examples, backend, floor):
    assert score(pipeline(backend=backend), examples)["cwi_g"] >= floor
