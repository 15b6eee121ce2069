import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy import displacy
from spacy.tokens import DocBin

import spacy_cwi

EASY = "I have a dog. He is big. We go to the park every day. He likes to play. I love my dog."
HARD = (
    "The ostensibly perfunctory ratification, notwithstanding vociferous dissent, precipitated an unprecedented "
    "constitutional crisis. Subsequent jurisprudence has consistently repudiated the underlying doctrine. "
) * 3


def test_levels_of_sentences_and_texts(pipeline):
    nlp = pipeline()
    easy, hard = nlp(EASY)._.profile, nlp(HARD)._.profile
    assert (easy.cefr, hard.cefr, easy.words) == ("A1", "C2", 22)
    both = nlp(f"{EASY} {HARD}")
    assert both[:5]._.profile.level < 2 and both[27:44]._.profile.level > 4
    assert easy.level < both._.profile.level <= hard.level


def test_neither_length_nor_wrapping_nor_settings_move_the_level(pipeline):
    text = f"{EASY} Ms Adeyemi thought that the journey had been rather tiring. " * 10
    level = pipeline()(text)._.profile.level
    assert pipeline()(text * 50)._.profile.level == pytest.approx(level, abs=0.1)
    assert pipeline()(text.replace(" the ", "\nthe "))._.profile.level == pytest.approx(level)
    for config in ({"backend": "frequency"}, {"backend": "svm"}, {"audience": "native", "skip_names": False}):
        assert pipeline(**config)(text)._.profile.level == pytest.approx(level)


@given(
    st.lists(st.sampled_from("the dog ubiquitous can't Paris 12 . , \n\n well-known twelve".split(" ")), max_size=12)
)
def test_coverage_rises_to_all_the_words(pipeline_b1, words):
    profile = pipeline_b1(" ".join(words))._.profile
    shares = list(profile.coverage.values())
    assert shares == sorted(shares) and profile.words <= 2 * len(words)
    assert (1 <= profile.level <= 6 and shares[-1] == 1) if profile.words else profile == (None, "", 0, {})


@pytest.fixture(scope="module")
def pipeline_b1(pipeline):
    return pipeline(audience="B1")


def test_a_stored_doc_has_the_same_profile(pipeline):
    doc = pipeline()(HARD)
    (stored,) = DocBin(docs=[doc], store_user_data=True).get_docs(spacy.blank("en").vocab)
    assert stored._.profile == pickle.loads(pickle.dumps(doc))._.profile == doc._.profile


def test_an_unscored_doc_names_the_component(pipeline):
    with pytest.raises(ValueError, match="complex_words"):
        _ = pipeline().make_doc(EASY)._.profile


def test_other_languages_have_coverage_or_only_a_count(pipeline):
    spanish, dutch = pipeline("es")("La casa es ubicua.")._.profile, pipeline("nl")("Het huis is groot.")._.profile
    assert (spanish.level, spanish.coverage["A1"], dutch) == (None, 0.75, (None, "", 4, {}))


def test_spans_can_be_used_as_they_are(pipeline):
    nlp = pipeline(audience="B1")
    nlp.add_pipe("lexical_simplifier")
    doc = nlp("They cut the red tape with a tenacious grip.")
    tape = doc._.complex_spans[0]
    assert (tape.text, tape.label_, tape._.complexity) == ("red tape", "COMPLEX", max(t._.complexity for t in tape))
    assert tape._.definition == tape[0]._.definition != "" and tape._.substitutes == tape[0]._.substitutes != []
    assert (doc[3:4]._.definition, doc[3:6]._.substitutes, doc[0:0]._.complexity) == ("", [], None)
    doc.spans["sc"] = doc._.complex_spans
    assert "COMPLEX" in displacy.render(doc, style="span")


def test_the_public_types_are_exported(pipeline):
    assert all(getattr(spacy_cwi, name).__name__ == name for name in spacy_cwi.__all__)
    assert isinstance(pipeline()(EASY)._.profile, spacy_cwi.Profile)
