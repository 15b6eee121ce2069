"""The audience `public`."""

import pytest
from flags import flagged


@pytest.fixture(scope="module")
def nlp(pipeline):
    nlp = pipeline(audience="public")
    nlp.add_pipe("lexical_simplifier")
    return nlp


def test_it_flags_jargon_formal_words_and_padding_and_not_long_everyday_words(nlp):
    text = "The government has information about myocarditis, and will commence work subsequent to the meeting."
    assert flagged(nlp, text) == ["myocarditis", "commence", "subsequent to"]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("We meet on a daily basis in order to plan.", "We meet daily to plan."),
        ("In spite of the fact that it rained, we went.", "Even though it rained, we went."),
        ("It should be noted that the shop is shut.", "The shop is shut."),
    ],
)
def test_wordy_phrases_are_shortened_or_deleted(nlp, text, plain):
    assert nlp(text)._.simplified == plain


def test_it_is_for_english(pipeline):
    with pytest.raises(ValueError, match="English only"):
        pipeline("de", audience="public")
