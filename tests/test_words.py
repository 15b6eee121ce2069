"""What counts as a word, for every backend that needs no training."""

import unicodedata

import pytest
from flags import flagged
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_cwi.lang import ENGLISH, get_lang


@pytest.fixture(scope="module", params=["learned", "frequency", "lexicon"])
def nlp(request, pipeline):
    return pipeline(backend=request.param)


@pytest.mark.parametrize(
    "text",
    [
        "won't shan't can't ain't couldn't we're I'd they'll gonna gotta DON'T",
        "didn’t it’s she’ll y’all",
        "€3,400 12.5% 2nd 08:15 1990s 5km 70 kg $4bn ½ seventeen",
        "https://example.org/perfunctory www.example.org/ilk desk@example.org @someone",
        "🙂 → … — ! \n\n\t\u00a0",
    ],
)
def test_what_is_not_vocabulary_scores_zero(nlp, text):
    assert {token._.complexity for token in nlp(text)} == {0.0}


@pytest.mark.parametrize(
    ("written", "plain"),
    [("ofﬁce", "office"), ("im\u00adpor\u00adtant", "important"), ("WATER", "water"), ("girl’s", "girl")],
)
def test_typography_changes_nothing(nlp, written, plain):
    assert nlp(written)[0]._.complexity == nlp(plain)[0]._.complexity > 0


def test_a_possessive_keeps_its_word(nlp):
    assert flagged(nlp, "the plaintiff's house") == ["plaintiff"]


@pytest.mark.parametrize(
    "word", ["mother-in-law", "well-known", "e-mail", "non-stop", "quasi-judicial", "ex-plaintiff"]
)
def test_a_hyphenated_word_is_the_same_split_or_not(nlp, word):
    split, whole = nlp(word), nlp(Doc(nlp.vocab, words=[word]))
    assert len(split) > 1
    assert max(token._.complexity for token in split) == whole[0]._.complexity
    assert flagged(nlp, word) == ([word] if word in ("quasi-judicial", "ex-plaintiff") else [])


def test_a_dash_does_not_join_words(nlp):
    assert flagged(nlp, "a perfunctory - tenacious man") == ["perfunctory", "tenacious"]


def test_an_unseen_word_is_hard(nlp):
    assert flagged(nlp, "a grumblesnorking man") == ["grumblesnorking"]


def test_elision_is_not_a_word(pipeline):
    assert get_lang("fr").words_in("l'homme qu’il aujourd'hui") == ["homme", "il", "aujourd'hui"]
    assert pipeline("fr")("l'homme")[0]._.complexity == 0


@given(st.text())
def test_words_are_already_folded(text):
    for word in ENGLISH.words_in(text):
        assert word and "-" not in word and not any(character.isspace() for character in word)
        assert ENGLISH.fold(word) == unicodedata.normalize("NFKC", word)


@pytest.mark.parametrize(
    ("lang", "text", "folded"),
    [("en", "Ofﬁce’s", "office's"), ("en", "CO\u00adOP\u2011X™", "coop-x"), ("tr", "IŞIK İyi", "ışık iyi")],
)
def test_folding(lang, text, folded):
    assert get_lang(lang).fold(text) == folded
