import pytest
from flags import flagged
from spacy.tokens import Doc

CASES = [
    ("Okonkwo drove the car to Aberystwyth.", []),
    ("Zxqarnell said so.", []),
    ("We met Sexton today. Sexton was late.", []),
    ("The UN and NATO met about BRCA1.", []),
    ("Obsequious people came.", ["Obsequious"]),
    ("He left. Recalcitrant dogs stayed.", ["Recalcitrant"]),
    ("Capitulate!", ["Capitulate"]),
    ("Ways to Expedite the Work", ["Expedite"]),
    ("How To Ameliorate The Problem\nIt is easy.", ["Ameliorate"]),
    ('She read "Why We Procrastinate" at home.', ["Procrastinate"]),
    ("YOU MUST NOT ABROGATE THE RULE.", ["ABROGATE"]),
    ("A WRY MAN came in.", ["WRY"]),
    ("- Perfunctory work is bad.", ["Perfunctory"]),
    ("The Lessee shall pay the Lessor after an Affidavit is made.", ["Lessee", "Lessor", "Affidavit"]),
    ("The man has Hypertension.", ["Hypertension"]),
    ("Tachycardia may come.", ["Tachycardia"]),
    ("She has High Hypertension now.", ["Hypertension"]),
    ("We wrote to Amnesty International and Mr Arduous.", []),
    ("GitHub is on my iPhone.", []),
    ("Mr Toller came, and I saw Toller go.", []),
    ("Flibbergasticated people came.", ["Flibbergasticated"]),
]


@pytest.mark.parametrize("backend", ["learned", "frequency"])
@pytest.mark.parametrize(("text", "hard"), CASES)
def test_capitals_on_a_blank_pipeline(pipeline, backend, text, hard):
    assert flagged(pipeline(backend=backend), text) == hard


def test_capitals_with_a_tagger(en_sm):
    en_sm.add_pipe("complex_words")
    assert [flagged(en_sm, text) for text, _ in CASES] == [hard for _, hard in CASES]


def test_tags_and_entities_beat_capitals(pipeline):
    nlp = pipeline()
    words = ["a", "long", "day", "at", "ilk"]
    tagged = nlp(Doc(nlp.vocab, words=["the", "Lessee", "pays"], pos=["DET", "NOUN", "VERB"]))
    assert tagged[1]._.is_complex
    assert nlp(Doc(nlp.vocab, words=words, ents=["O", "O", "O", "O", "B-ORG"]))[4]._.complexity == 0
    assert nlp(Doc(nlp.vocab, words=words, ents=["O", "O", "O", "O", "B-DISEASE"]))[4]._.is_complex


def test_names_can_be_scored(pipeline):
    assert flagged(pipeline(skip_names=False), "We went to Aberystwyth.") == ["Aberystwyth"]


def test_german_nouns_are_vocabulary(pipeline):
    assert flagged(pipeline("de"), "Das Kind aus Llandudno kennt die Rechtshängigkeit.") == ["Rechtshängigkeit"]


def test_a_name_in_one_doc_says_nothing_about_the_next(pipeline):
    nlp, texts = pipeline(), ["We met Gale there.", "Gale came."]
    assert [[t._.complexity for t in doc] for doc in nlp.pipe(texts)] == [
        [t._.complexity for t in nlp(x)] for x in texts
    ]


def test_entities_in_one_doc_change_nothing_in_the_next(en_sm):
    en_sm.add_pipe("complex_words")
    texts = ["We wrote to Barack Obama in Paris.", "Endocarditis Complications are rare.", "so it goes"]
    assert [doc.user_data for doc in en_sm.pipe(texts)] == [en_sm(text).user_data for text in texts]


def test_a_long_run_of_capitals_is_read_as_one_name(pipeline):
    assert flagged(pipeline(), "We wrote to " + "Amnesty International " * 2000 + "today.") == []
