import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.evaluation import metrics

judged = st.lists(st.tuples(st.booleans(), st.integers(0, 10).map(lambda tenths: tenths / 10)), min_size=1, max_size=30)


def test_measures_of_a_worked_example():
    measures = metrics.binary_measures([1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 0, 1, 1, 0, 0, 0])
    expected = {"accuracy": 5 / 8, "precision": 1 / 2, "recall": 2 / 3, "f": 4 / 7, "g": 20 / 31, "macro_f1": 13 / 21}
    assert measures == pytest.approx(expected)


def test_undefined_measures():
    assert set(metrics.binary_measures([], []).values()) == {0}
    assert metrics.binary_measures([0, 0], [0, 0])["g"] == 0
    assert metrics.auc([1, 1], [0.2, 0.3]) is None
    assert metrics.pearson([0.1, 0.9], [0.5, 0.5]) is None


def test_graded_measures():
    assert metrics.pearson([0, 0.5, 1], [0.6, 0.4, 0.2]) == pytest.approx(-1)
    assert metrics.mean_absolute_error([0, 0.5, 1], [0.6, 0.4, 0.2]) == pytest.approx(0.5)


def test_lengths_must_match():
    with pytest.raises(ValueError, match="one prediction for each"):
        metrics.binary_measures([1, 0], [1])


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans()), min_size=1, max_size=20))
def test_a_share_counts_like_its_readers_one_by_one(words):
    readers = [(reader < marked, flag) for marked, flag in words for reader in range(4)]
    by_share = metrics.binary_measures([marked / 4 for marked, _ in words], [flag for _, flag in words])
    assert by_share == pytest.approx(metrics.binary_measures(*zip(*readers, strict=True)))


@given(judged, st.integers(0, 11))
def test_a_threshold_sweep_agrees_with_flagging(pairs, tenths):
    gold, scores = np.array(pairs).T
    swept = {name: values[0] for name, values in metrics.measures_by_threshold(gold, scores, [tenths / 10]).items()}
    assert swept == pytest.approx(metrics.binary_measures(gold, scores >= tenths / 10))


@given(judged)
def test_auc_is_the_share_of_pairs_in_order(pairs):
    wins = [(hard > easy) + (hard == easy) / 2 for first, hard in pairs for second, easy in pairs if first > second]
    assert metrics.auc(*zip(*pairs, strict=True)) == (pytest.approx(np.mean(wins)) if wins else None)
