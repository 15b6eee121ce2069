"""Gold labels, threshold tuning and the registered scorer."""

from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
import written_labels
from hypothesis import assume, given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_cwi.backends import WordBackend
from spacy_cwi.corpora.rows import Row
from spacy_cwi.evaluation.metrics import binary_measures
from spacy_cwi.evaluation.tuning import best_threshold
from spacy_cwi.gold import Gold, get_gold, gold_in, set_gold


class Memoriser(WordBackend):
    """Sure of the hard words that it was fitted to, and otherwise going by length."""

    def fit(self, get_examples):
        self.seen = {gold.span.text for gold in gold_in(get_examples()) if gold.is_complex}

    def score_words(self, words):
        return [1.0 if word in self.seen else 0.2 if len(word) > 6 else 0.1 for word in words]


spacy.registry.misc.register("tests.memoriser.v1", func=lambda: Memoriser())


def tuned(nlp, rows=None, **options):
    examples = written_labels.examples(nlp, rows)
    nlp.get_pipe("complex_words").initialize(lambda: examples, **options)
    return nlp.get_pipe("complex_words").threshold


def test_gold_survives_docbin():
    nlp = spacy.blank("en")
    doc = nlp("A tacit deal.")
    set_gold(doc, [Gold(doc[1:3], True, np.float32(0.5)), Gold(doc[2:3], False), Gold(doc[2:3], True)])
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(nlp.vocab)
    labels = [(gold.span.text, gold.is_complex, gold.value) for gold in get_gold(copy)]
    assert labels == [("tacit deal", True, 0.5), ("deal", False, None), ("deal", True, None)]


@given(
    st.lists(st.tuples(st.integers(0, 4), st.integers(1, 9)), min_size=2, max_size=20),
    st.sampled_from(["g", "f", "macro_f1"]),
)
def test_no_threshold_beats_the_tuned_one(pairs, measure):
    gold, scores = (np.array(pairs) / (4, 10)).T
    assume(0 < gold.mean() < 1)
    best = binary_measures(gold, scores >= best_threshold(gold, scores, measure))[measure]
    assert all(binary_measures(gold, scores >= other)[measure] <= best + 1e-9 for other in scores)


@pytest.mark.parametrize(
    "gold, scores, measure, message",
    [
        ([0, 0], [0.1, 0.9], "g", "labels are simple"),
        ([0, 1], [0, 0], "g", "scores 0"),
        ([0, 1], [0.1, 0.9], "recall", "Choose from g, f"),
    ],
)
def test_what_cannot_be_tuned(gold, scores, measure, message):
    with pytest.raises(ValueError, match=message):
        best_threshold(gold, scores, measure)


def test_shares_give_a_higher_threshold_than_any_reader(pipeline):
    words = {"dog": 0, "harbour": 0.05, "obfuscate": 0.9}
    rows = [Row(word, 0, len(word), share > 0, share) for word, share in words.items()]
    nlp = pipeline(backend="frequency")
    dog, harbour, obfuscate = nlp.get_pipe("complex_words").score_words(words)
    assert dog < tuned(nlp, rows, tune_for="f") < harbour < tuned(nlp, rows, tune_for="f", tune_on="share") < obfuscate


def test_a_tuned_threshold_is_saved(pipeline, tmp_path):
    nlp = pipeline(backend="frequency")
    shipped = nlp.get_pipe("complex_words").threshold
    threshold = tuned(nlp, tune_for="g")
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path).get_pipe("complex_words").threshold == threshold != shipped


def test_a_configured_threshold_is_not_tuned(pipeline):
    assert tuned(pipeline(backend="frequency", threshold=0.9), tune_for="g") == 0.9


def test_folds_tune_on_unseen_words_then_fit_to_all(pipeline):
    nlp = pipeline(backend={"@misc": "tests.memoriser.v1"})
    assert tuned(nlp, tune_for="f", folds=0) == pytest.approx(0.55)
    assert tuned(nlp, tune_for="f") == pytest.approx(0.15)
    assert tuned(nlp, tune_for="f", folds=4) == pytest.approx(0.15)
    assert nlp.get_pipe("complex_words").score_words(written_labels.HARD).min() == 1


def test_evaluate_reports_every_measure_across_tokenizations(pipeline):
    nlp = pipeline(backend="frequency", threshold=0.5)
    sentence = "A half-obfuscated dog ran ."
    rows = [Row(sentence, 2, 17, True, 0.8, True), Row(sentence, 18, 21, True, 0.1, True)]
    rows.append(Row(sentence, 22, 25, False, None, True))
    scores = nlp.evaluate(written_labels.examples(nlp, rows))
    hard, easy = nlp.get_pipe("complex_words").score_words(["obfuscated", "dog"])
    assert (scores["cwi_precision"], scores["cwi_recall"]) == (1, 0.5)
    assert scores["cwi_pearson"] == pytest.approx(1)
    assert scores["cwi_mae"] == pytest.approx((abs(hard - 0.8) + abs(easy - 0.1)) / 2)


def test_evaluate_without_gold_gives_no_figures(pipeline):
    nlp = pipeline(backend="frequency")
    assert nlp.evaluate([spacy.training.Example.from_dict(nlp.make_doc("A dog."), {})])["cwi_g"] is None


def test_the_shipped_threshold_is_the_tuned_one(pipeline):
    tuning = srsly.read_json(Path(__file__).parent.parent / "training" / "metrics" / "tuning.json")
    shipped = pipeline(backend="frequency").get_pipe("complex_words").threshold
    assert shipped == pytest.approx(tuning["share"]["g"]["threshold"], abs=1e-5)
