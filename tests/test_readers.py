"""A reader for one call."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from flags import values

TEXT = "The tenacious insurgents relinquished the town, and the well-known mayor cut the red tape."
READERS = [
    {},
    {"audience": "a2"},
    {"audience": "native", "threshold": 0.2},
    {"known_words": ["relinquish", "red tape"]},
    {"audience": "B1", "hard_words": ["towns", "rebel"]},
    {"threshold": 0.9},
]


def with_simplifier(nlp):
    nlp.add_pipe("lexical_simplifier")
    return nlp


def result(doc):
    return values(doc), doc._.simplified, doc._.glossed, [token._.substitutes for token in doc]


def test_each_call_gets_what_a_pipeline_of_its_own_would_from_any_thread(pipeline):
    expected = [result(with_simplifier(pipeline(**reader))(TEXT)) for reader in READERS]
    assert len({str(own) for own in expected}) == len(READERS)
    nlp = with_simplifier(pipeline())
    with ThreadPoolExecutor(6) as threads:
        found = threads.map(lambda reader: result(nlp(TEXT, component_cfg={"complex_words": reader})), READERS * 20)
    assert list(found) == expected * 20


@pytest.mark.parametrize("n_process", [1, 2])
def test_pipe_takes_a_reader_and_its_settings_can_be_used_again(pipeline, n_process):
    nlp, config = with_simplifier(pipeline()), {"complex_words": {"known_words": ["insurgent"]}}
    docs = list(nlp.pipe([TEXT] * 2, component_cfg=config, n_process=n_process))
    assert [result(doc) for doc in docs] == [result(nlp(TEXT, component_cfg=config))] * 2
    assert "insurgents" in docs[0]._.simplified and "insurgents" not in nlp(TEXT)._.simplified


def test_a_call_replaces_only_what_it_names(pipeline):
    nlp = pipeline(threshold=0.99, known_words=["tenacious"], hard_words=["mayor"])

    def flagged(**reader):
        return {span.text for span in nlp(TEXT, component_cfg={"complex_words": reader})._.complex_spans}

    assert flagged(known_words=[]) == {"mayor"} and flagged(hard_words=[]) == set()
    assert {"mayor", "insurgents"} <= flagged(audience="B1") and "tenacious" not in flagged(audience="B1")


@pytest.mark.parametrize(
    ("reader", "message"),
    [
        ({"audience": "B3"}, "Unknown audience"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"known_words": "town"}, "list of strings"),
        ({"hard_words": [1]}, "list of strings"),
        ({"backend": "svm"}, "cannot set 'backend'"),
    ],
)
def test_bad_readers_name_the_cause(pipeline, reader, message):
    with pytest.raises((ValueError, TypeError), match=message):
        pipeline()(TEXT, component_cfg={"complex_words": reader})
