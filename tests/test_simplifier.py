import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.simplify import Selection, Sense

REWRITES = [
    ("The insurgents relinquished the town.", "The rebels gave up the town."),
    ("She has relinquished the job.", "She has given up the job."),
    ("They relinquished it.", "They gave it up."),
    ("He is relinquishing the job.", "He is giving up the job."),
    ("Relinquish the town!", "Give up the town!"),
    ("THEY UTILIZED THE TOOL.", "THEY USED THE TOOL."),
    ("It was an arduous day.", "It was a difficult day."),
    ("An arduous\r\nday,  an\narduous night.", "A difficult\r\nday,  a\ndifficult night."),
    ("It hinges on the rules.", "It depends on the rules."),
    ("It is the most affluent town.", "It is the wealthiest town."),
]
UNCHANGED = [
    "We met Mr Arduous at the Commence Hotel.",
    "See https://example.org/commence or write to commence@example.org.",
    'The word "relinquish" is rare.',
    'It was an "arduous day".',
    "It is not insufficient.",
    "We met the insurgent leader.",
    "Most affluent people agree.",
    "Take ibuprofen.",
]


def simplifier_on(nlp, identifier=None, **config):
    nlp.add_pipe("complex_words", config=identifier or {})
    nlp.add_pipe("lexical_simplifier", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return simplifier_on(spacy.blank("en"))


@pytest.mark.parametrize(("text", "simpler"), REWRITES + [(text, text) for text in UNCHANGED])
def test_rewrites(nlp, text, simpler):
    assert nlp(text)._.simplified == simpler


def test_rewrites_with_a_tagger(en_sm):
    simplifier_on(en_sm)
    pairs = REWRITES + [(text, text) for text in UNCHANGED]
    assert [en_sm(text)._.simplified for text, _ in pairs] == [simpler for _, simpler in pairs]


WORDS = (
    "an a the it they has more not arduous Relinquished COMMENCED insurgents adhere to red tape 's - \" . , 5".split()
)
texts = st.lists(st.tuples(st.sampled_from(WORDS) | st.text(max_size=3), st.sampled_from(["", " ", " ", "\n", "  "])))


@given(texts.map(lambda pairs: "".join(map("".join, pairs))))
def test_only_the_replacements_change_and_offers_are_easier(nlp, text):
    doc, cwi = nlp(text), nlp.get_pipe("complex_words")
    rebuilt, limit = text, len(text)
    for replacement in reversed(doc._.replacements):
        assert replacement.start_char < replacement.end_char <= limit
        assert text[replacement.start_char : replacement.end_char] == replacement.original != replacement.text
        assert any(t._.is_complex for t in doc.char_span(replacement.start_char, replacement.end_char))
        assert replacement.text.count("\n") == replacement.original.count("\n")
        rebuilt = rebuilt[: replacement.start_char] + replacement.text + rebuilt[replacement.end_char :]
        limit = replacement.start_char
    assert doc._.simplified == rebuilt
    starts = {span.start: span for span in doc._.complex_spans}
    for token in doc:
        if token._.substitutes:
            assert cwi.score_words(token._.substitutes).max() < cwi.score_spans([starts[token.i]])[0]


def test_substitutes_fit_the_form_and_the_sense(nlp):
    assert "gave up" in nlp("They relinquished the town.")[1]._.substitutes
    assert "gave up" not in nlp("They relinquished it.")[1]._.substitutes
    assert nlp("He kicked the bucket.")[1]._.substitutes[0] == "died"
    simplifier = nlp.get_pipe("lexical_simplifier")
    assert simplifier.suggest(nlp("an acute shortage")[1:2])[0] != simplifier.suggest(nlp("an acute sense")[1:2])[0]
    assert "buy" in simplifier.suggest(nlp.make_doc("We will purchase it.")[2:3])
    assert simplifier.suggest(nlp("a , b")[1:2]) == simplifier.suggest(nlp("a b")[1:1]) == []


def test_the_long_tail_is_offered_but_never_swapped(nlp):
    doc = nlp("It was a sybaritic day.")
    assert doc[3]._.substitutes and doc._.simplified == doc.text


def test_a_hard_word_is_never_offered():
    nlp = simplifier_on(spacy.blank("en"), {"hard_words": ["start"]})
    doc = nlp("They commenced the work.")
    assert "began" in doc[1]._.substitutes and "started" not in doc[1]._.substitutes + doc._.simplified.split()


def test_a_users_swaps_win_in_any_inflection():
    swaps = {"commence": "kick off", "in order to": "to", "child": "kid", "arduous": "arduous", "big": "enormous"}
    nlp = simplifier_on(spacy.blank("en"), swaps=swaps)
    doc = nlp("They commenced it in order to help children on a big, arduous day with Mr Child.")
    assert doc._.simplified == "They kicked it off to help kids on an enormous, arduous day with Mr Child."
    assert nlp("We commenced the work.")[1]._.substitutes[0] == "kicked off"


def test_it_reads_a_users_own_flags_and_a_rerun_refreshes():
    nlp = spacy.blank("en")
    simplifier = nlp.add_pipe("lexical_simplifier")
    doc = nlp.make_doc("The insurgents utilized the tool.")
    with pytest.raises(ValueError, match="Add 'complex_words'"):
        simplifier(doc)
    doc[2]._.is_complex = True
    assert simplifier(doc)._.simplified == "The insurgents used the tool."
    doc[2]._.is_complex = False
    assert (simplifier(doc)._.simplified, doc[2]._.substitutes) == (doc.text, [])
    assert nlp("")._.simplified == ""


def test_replacements_follow_a_slice(nlp):
    assert nlp("Yes. They utilized the tool.")[2:].as_doc(copy_user_data=True)._.simplified == "They used the tool."


spacy.registry.misc("tests.generator")(lambda: lambda target: [Sense(("go", "a"), is_safe=True)])
spacy.registry.misc("tests.selector")(lambda: lambda target, senses: Selection(senses[0].substitutes[1:2]))
spacy.registry.misc("tests.ranker")(lambda: lambda target, selection, difficulty: sorted(selection.substitutes)[:1])


@pytest.mark.parametrize(
    ("stage", "offered", "simpler"),
    [("generator", {"go", "a"}, "go"), ("selector", {"start"}, "commence"), ("ranker", {"begin"}, "commence")],
)
def test_each_stage_can_be_replaced(stage, offered, simpler):
    doc = simplifier_on(spacy.blank("en"), **{stage: {"@misc": f"tests.{stage}"}})("We commence")
    assert (set(doc[1]._.substitutes), doc._.simplified) == (offered, f"We {simpler}")


@pytest.mark.parametrize(
    ("lang", "config", "message"),
    [
        ("de", {}, "English only"),
        ("en", {"ranker": "best"}, "ranker is 'best'"),
        ("en", {"swaps": {" ": "a"}}, "empty"),
        ("en", {"field": "law"}, "Unknown field"),
    ],
)
def test_bad_settings_name_the_cause(lang, config, message):
    with pytest.raises(ValueError, match=message):
        spacy.blank(lang).add_pipe("lexical_simplifier", config=config)
