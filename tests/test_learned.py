import numpy as np
import pytest
import spacy
import written_labels
from flags import flagged, values
from spacy.training import Example

from spacy_cwi.backends.learned import LearnedBackend
from spacy_cwi.corpora.complex2021 import read_complex2021
from spacy_cwi.corpora.cwi2018 import read_cwi2018
from spacy_cwi.corpora.rows import to_spans
from spacy_cwi.corpora.semeval2016 import read_semeval2016
from spacy_cwi.evaluation.scorer import measure
from spacy_cwi.gold import Gold, set_gold
from spacy_cwi.lang.table import LEVELS, english_table


def scores(pipeline, words, **config):
    return pipeline(**config).get_pipe("complex_words").score_words(words)


def test_the_table_is_large_and_searchable():
    words = english_table().words
    assert len(words) >= 200_000 and (words[:-1] < words[1:]).all()
    assert english_table().find(["zzzzzzzq", "a" * 40, ""]).tolist() == [-1, -1, -1]


@pytest.mark.parametrize("audience", LearnedBackend.audiences)
def test_each_audience_flags_the_hard_and_not_the_easy(pipeline, audience):
    text = "My friend has an obstreperous grumblesnorking dog."
    assert flagged(pipeline(audience=audience), text) == ["obstreperous", "grumblesnorking"]


def test_short_hard_and_long_easy_words(pipeline):
    assert flagged(pipeline(), "Somebody remembered everything about the wan, coy grandmother.") == ["wan", "coy"]


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_level_flags_exactly_what_is_above_it(pipeline, level):
    words = [word.decode() for word in english_table().words[::150]]
    doc = pipeline(audience=level)(" ".join(words) + " They put up with the red tape of a well-known go-between.")
    assert all(
        token._.is_complex == (token._.cefr > level) for token in doc if token._.complexity and not token.is_stop
    )


def test_words_have_levels_with_any_backend(pipeline):
    for nlp in (pipeline(), pipeline(backend="frequency")):
        assert [token._.cefr for token in nlp("dogs ameliorate 12 , Aberystwyth")] == ["A1", "C2", "", "", ""]
    assert [token._.cefr for token in pipeline("nl")("het huis")] == ["", ""]


@pytest.mark.parametrize("audience", ["learner", "plain", "native", "B1"])
def test_spellings_and_inflections_stay_near_their_base(pipeline, audience):
    american = scores(pipeline, ["color", "analyze", "theater", "neighbors"], audience=audience)
    assert (
        scores(pipeline, ["colour", "analyse", "theatre", "neighbours"], audience=audience).tolist()
        == american.tolist()
    )
    bases = scores(pipeline, ["walk", "child", "relinquish", "anomaly", "go"], audience=audience)
    forms = scores(pipeline, ["walked", "children", "relinquishing", "anomalies", "went"], audience=audience)
    assert np.abs(bases - forms).max() < 0.15


@pytest.mark.parametrize(
    ("text", "idiom"),
    [
        ("He kicked the bucket today.", "kicked the bucket"),
        ("She is putting up with it.", "putting up with"),
        ("They called it off.", "called it off"),
        ("Too much red\ntape here.", "red\ntape"),
        ("He never pulls his weight.", "pulls his weight"),
    ],
)
def test_an_idiom_is_one_span_in_any_inflection(pipeline, text, idiom):
    doc = pipeline(audience="B1")(text)
    assert [span.text for span in doc._.complex_spans] == [idiom]
    assert all(token._.is_complex for token in doc._.complex_spans[0] if token.is_alpha)


@pytest.mark.parametrize("text", ["It is red. Tape it.", "red\n\ntape", "red, tape"])
def test_an_idiom_does_not_cross_a_break(pipeline, text):
    assert flagged(pipeline(audience="B1"), text) == []


@pytest.mark.parametrize("audience", ["learner", "plain", "native"])
def test_phrases_are_combined(pipeline, audience):
    nlp = pipeline(audience=audience)
    cwi, phrases = nlp.get_pipe("complex_words"), ["good day", "fiduciary malfeasance"]
    easy, hard = cwi.score_spans([nlp(phrase)[:] for phrase in phrases])
    assert max(easy, cwi.threshold) < hard != max(cwi.score_words(phrases[1].split()))
    assert cwi.score_words(phrases).tolist() == [easy, hard]


def test_a_users_labels_adapt_it_and_are_saved(pipeline, tmp_path):
    nlp, before = pipeline(), scores(pipeline, ["tables", "enzymes", "obstreperous"])
    doc = nlp.make_doc("table enzyme " * 5 + "dog cat house ilk perfunctory")
    set_gold(doc, [Gold(doc[t.i : t.i + 1], t.text in ("table", "ilk", "perfunctory")) for t in doc])
    cwi = nlp.get_pipe("complex_words")
    cwi.initialize(lambda: [Example(nlp.make_doc(doc.text), doc)])
    tables, enzymes, _ = cwi.score_words(["tables", "enzymes", "obstreperous"])
    assert before[0] < before[1] and enzymes < cwi.threshold < tables
    nlp.to_disk(tmp_path)
    assert values(spacy.load(tmp_path)(doc.text)) == values(nlp(doc.text))
    assert scores(pipeline, ["tables", "enzymes", "obstreperous"]).tolist() == before.tolist()


def test_an_idiom_leaves_its_function_words_their_own_level(pipeline):
    assert [token._.cefr for token in pipeline()("bite the bullet")][1:] == ["A1", "C2"]


def test_accuracy_floors_on_the_training_sets(pipeline, assets):
    """Test sets are kept for the results page. A broken table or rule falls far below these."""
    for audience, rows, name, floor in [
        ("learner", read_semeval2016(assets / "semeval2016" / "cwi_training.zip"), "auc", 0.8),
        ("plain", read_cwi2018(assets / "cwi2018" / "WikiNews_Dev.tsv"), "macro_f1", 0.87),
        ("native", read_complex2021(assets / "complex" / "lcp_single_trial.tsv"), "pearson", 0.85),
    ]:
        nlp = pipeline(audience=audience, skip_names=False)
        cwi = nlp.get_pipe("complex_words")
        assert measure(rows, cwi.score_spans(to_spans(rows, nlp)), cwi.threshold)[name] > floor, audience


def test_an_accuracy_floor_that_needs_no_data(pipeline):
    rows, nlp = written_labels.rows(), pipeline()
    cwi = nlp.get_pipe("complex_words")
    assert measure(rows, cwi.score_spans(to_spans(rows, nlp)), cwi.threshold)["macro_f1"] > 0.9
