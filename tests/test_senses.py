"""Scores, levels, substitutes and definitions follow the sense."""

import json

import numpy as np
import pytest
import spacy
from flags import flagged
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from spacy_cwi.cli import main
from spacy_cwi.dictionary.context import LEAST_CONTENT_WEIGHT, WINDOWS, Context
from spacy_cwi.dictionary.vectors import word_vectors

# A word, a use in its everyday sense, a use in a hard one, and part of that sense's definition.
SENSES = [
    ("string", "Tie the parcel with string.", "The function returns an empty string if the parser fails.", "text"),
    ("party", "We had cake at my birthday party.", "Either party may end the contract by written notice.", "agreement"),
    ("labor", "The farm needs cheap labor.", "The midwife came when the pregnant woman went into labor.", "birth"),
    ("cookie", "She baked a chocolate cookie.", "The browser sends the session cookie to the server.", "website"),
]


def with_simplifier(nlp):
    nlp.add_pipe("lexical_simplifier")
    return nlp


@pytest.fixture(scope="module")
def nlp(pipeline):
    return with_simplifier(pipeline(audience="B1"))


def token_in(doc, word):
    return next(token for token in doc if token.text == word)


@pytest.mark.parametrize(("word", "everyday", "rare", "meaning"), SENSES)
def test_only_the_hard_sense_is_flagged(nlp, word, everyday, rare, meaning):
    easy, hard = token_in(nlp(everyday), word), token_in(nlp(rare), word)
    assert easy._.complexity < hard._.complexity and easy._.cefr < hard._.cefr
    assert hard._.is_complex and meaning in nlp.get_pipe("lexical_simplifier").define(hard.doc[hard.i : hard.i + 1])
    assert nlp.get_pipe("complex_words").score_words([word]) == easy._.complexity


@pytest.mark.parametrize(("word", "everyday", "rare", "meaning"), SENSES)
def test_another_backend_scores_the_spelling_and_still_gets_the_sense_defined(pipeline, word, everyday, rare, meaning):
    nlp = with_simplifier(pipeline(backend="frequency", threshold=0.3))
    easy, hard = token_in(nlp(everyday), word), token_in(nlp(rare), word)
    assert easy._.complexity == hard._.complexity and meaning in hard._.definition and meaning not in easy._.definition


def test_a_term_is_one_span_with_its_definition_on_the_first_token(nlp):
    doc = nlp("He has heart failure.")
    assert [span.text for span in doc._.complex_spans] == ["heart failure"]
    assert "pump" in doc[2]._.definition and doc[3]._.definition == doc[0]._.definition == ""


def test_an_idiom_meant_literally_is_not_flagged(nlp):
    assert "on thin ice" in flagged(nlp, "After that mistake he is on thin ice with his boss.")
    assert "on thin ice" not in flagged(nlp, "Do not skate on thin ice on the frozen lake in winter.")


def test_each_meaning_is_glossed_once_and_the_text_is_kept(nlp):
    doc = nlp("The plaintiff's dog bit two plaintiffs.")
    assert doc._.glossed == f"The plaintiff's ({doc[1]._.definition}) dog bit two plaintiffs." and doc[1]._.definition
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    assert stored._.glossed == doc._.glossed and nlp("")._.glossed == ""


def test_any_span_can_be_defined(nlp):
    simplifier, doc = nlp.get_pipe("lexical_simplifier"), nlp.make_doc("The dog, grumblesnork")
    assert "animal" in simplifier.define(doc[1:2])
    assert [simplifier.define(span) for span in (doc[2:3], doc[3:4], doc[1:1], doc[:])] == [""] * 4
    with pytest.raises(TypeError, match="takes a span"):
        simplifier.define("dog")


def test_an_unclear_sense_gets_no_definition_and_the_report_shows_two(nlp, tmp_path, capsysbinary):
    assert nlp("discharge")[0]._.definition == ""
    (tmp_path / "a.txt").write_text("discharge")
    main(["check", str(tmp_path / "a.txt"), "-f", "jsonl", "-a", "A2"])
    assert "; or " in json.loads(capsysbinary.readouterr().out)["definition"]


@pytest.mark.parametrize("format", ["text", "jsonl", "csv", "html"])
def test_every_report_has_the_definition(nlp, tmp_path, capsysbinary, format):
    (tmp_path / "a.txt").write_text("He has heart failure.")
    main(["check", str(tmp_path / "a.txt"), "-f", format])
    assert nlp("He has heart failure.")[2]._.definition in capsysbinary.readouterr().out.decode()


def test_a_tagger_helps_to_pick(nlp):
    def meaning(tag):
        doc = Doc(nlp.vocab, words=["x", "and", "bear", "x"], tags=["FW", "CC", tag, "FW"])
        return nlp.get_pipe("lexical_simplifier").define(doc[2:3])

    assert meaning("NN") != meaning("VB")


def test_the_batch_changes_nothing(nlp):
    texts = [text for _, *uses, _ in SENSES for text in uses]
    assert [doc.user_data for doc in nlp.pipe(texts)] == [nlp(text).user_data for text in texts]


@given(st.lists(st.integers(0, 400), min_size=1, max_size=3), st.integers(0, 99))
def test_packed_running_sums_equal_plain_sums_within_each_doc(lengths, seed):
    vectors, random = word_vectors(), np.random.default_rng(seed)
    docs = [random.integers(1, len(vectors.weights), length + 1) for length in lengths]
    words = np.concatenate([[0], *(np.append(doc, 0) for doc in docs)])
    starts = np.cumsum([1, *(len(doc) + 1 for doc in docs)])
    place = random.integers(len(docs[-1]))
    at = starts[-2] + place
    before, after = (
        part[vectors.weights[part] >= LEAST_CONTENT_WEIGHT] for part in (docs[-1][:place], docs[-1][place + 1 :])
    )
    expected = [vectors.weighted(np.append(before[-size:], after[:size])).sum(axis=0) for size in WINDOWS]
    assert (Context(words, None, starts, np.array([[at], [at + 1]])).topics()[0] == expected).all()


def test_definitions_and_substitutes_follow_the_texts_spelling():
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words")
    nlp.add_pipe("lexical_simplifier")
    british, american = (nlp(f"My {word} house has a red hue.")[-2] for word in ("favourite", "favorite"))
    assert "colour" in british._.substitutes and "color" in american._.substitutes
    assert "colour" in british._.definition
