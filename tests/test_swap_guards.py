"""Each reason to leave a word alone, shown with a glossary of its own so that no dictionary entry is relied on."""

import pytest
import spacy
from spacy.tokens import Doc

from spacy_cwi.simplify import Sense

GLOSSARY = {
    "arduous": [Sense(("hard",), "JJ", True)],
    "contagious": [Sense(("infectious",), "JJ", True)],
    "unanimously": [Sense(("very",), "RB")],
    "venues": [Sense(("places",), "NNS", True)],
    "insolvent": [Sense(("poor",), "JJ", True, unsafe_in=frozenset({"legal"}))],
    "acute": [Sense(("bad",), "JJ", True, unless=frozenset({"angle"}))],
    "relinquished": [Sense(("gave _ up",), "VBD", True), Sense(("given _ up",), "VBN", True)],
    "remit": [Sense(("job",), "NN", True), Sense(("send",), "VB", True)],
    "carbuncle": [Sense(("spot",), "NN", True), Sense(("stone",), "NN", True, frozenset({"ring", "gold"}))],
    "sovereign": [Sense(("king",), "NN", True, chance=0.6), Sense(("coin",), "NN", True, chance=0.4)],
}
NEWS = (
    "The football club said on Monday that fans had stayed away from home games this season, and the manager told "
    "reporters that ticket prices, bad weather and poor results were to blame. Players visited local schools and "
    "shops at the weekend, and the mayor asked families in the town to come back and support the team. "
)
CONTRACT = (
    "Each party shall give written notice to the other party of any breach of this agreement. The court has "
    "jurisdiction over any claim or dispute arising under these terms, and no waiver, assignment or amendment is "
    "binding unless signed. The provider is not liable for damages, fees or costs, except as required by law. "
)

spacy.registry.misc("tests.glossary")(lambda: lambda target: GLOSSARY.get(target.text, []))


def simplifier(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words", config={"hard_words": list(GLOSSARY)})
    nlp.add_pipe("lexical_simplifier", config={"generator": {"@misc": "tests.glossary"}, **config})
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return simplifier()


def swaps(nlp, text):
    return [replacement.text for replacement in nlp(text)._.replacements]


@pytest.mark.parametrize(
    ("swapped", "left_alone"),
    [
        ("We like small venues.", "We like concert venues."),
        ("It is an acute problem.", "It is an acute angle."),
        ("The cough is contagious.", "The infection is contagious."),
        ("He said it was arduous.", 'He said, "It was arduous."'),
        ("He said, “Go.” It was arduous.", "He said, “Go. It was arduous.”"),
        ("The boys' day was arduous.", "He said, 'The boys' day was arduous.'"),
        ('"Go.\n\nIt was arduous.', '"Go.\nIt was arduous.'),
        ('A 5" nail is arduous.', 'A "nail is arduous.'),
        ("It was arduous work.", "It was Arduous work."),
        ("It was arduous work.", "It was arduous (long) work."),
        ("It was arduous work.", "Work like that is called arduous here."),
        ("It was arduous, so call work_hard.", "It was arduous, so call is_arduous."),
        ("It was arduous. So is this: arduous work.", 'It was arduous. She said, "It is arduous."'),
        ("It was arduous. " * 3, "It was arduous. " * 4),
        ("It is an arduous task.", "It is an arduous/long task."),
    ],
)
def test_the_guard_and_only_the_guard_stops_the_swap(nlp, swapped, left_alone):
    assert swaps(nlp, swapped) and not swaps(nlp, left_alone)


def test_an_unsure_sense_is_offered_and_not_swapped(nlp):
    doc = nlp("I saw a sovereign.")
    assert set(doc[3]._.substitutes) == {"king", "coin"} and not doc._.replacements


def test_cues_choose_among_a_generators_senses(nlp):
    assert swaps(nlp, "I have a carbuncle.") == ["spot"] and swaps(nlp, "A gold ring with a carbuncle.") == ["stone"]


def test_neighbours_give_the_tag(nlp):
    assert swaps(nlp, "They relinquished the town.") == ["gave up"]
    assert swaps(nlp, "They have relinquished the town.") == ["given up"]
    assert swaps(nlp, "They relinquished it all.") == ["gave it all up"]


def test_a_tagger_is_heard(nlp):
    def first(tag):
        return nlp(Doc(nlp.vocab, words=["x", "and", "remit", "x"], tags=["FW", "CC", tag, "FW"]))[2]._.substitutes[0]

    assert (first("NN"), first("VB")) == ("job", "send")
    assert not nlp(Doc(nlp.vocab, words=["so", "arduous"], tags=["RB", "NN"]))._.replacements


def test_the_ranker_puts_a_word_before_a_paraphrase(nlp, monkeypatch):
    monkeypatch.setitem(GLOSSARY, "arduous", [Sense(("full of work", "hard"))])
    assert nlp("It is arduous.")[2]._.substitutes == ["hard", "full of work"]


def test_a_swap_is_not_made_in_a_field_where_it_is_a_term(nlp):
    sentence = "The firm is insolvent."
    assert swaps(nlp, NEWS + sentence) == ["poor"]
    assert swaps(nlp, CONTRACT + sentence) == swaps(nlp, sentence) == []
    assert (
        swaps(simplifier(field="medical"), sentence)
        == swaps(simplifier(field="general"), CONTRACT + sentence)
        == ["poor"]
    )
    assert swaps(simplifier(field="Legal"), NEWS + sentence) == []


def test_quotations_can_be_rewritten():
    assert swaps(simplifier(rewrite_quotes=True), 'He said, "It was arduous."') == ["hard"]


def test_the_command_line_judges_the_whole_file(tmp_path, capsysbinary, monkeypatch):
    from spacy_cwi.cli import main
    from spacy_cwi.documents import chunks

    monkeypatch.setattr(chunks, "CHUNK_CHARACTERS", 40)
    simplifier().to_disk(tmp_path / "pipeline")

    def changed(text):
        (tmp_path / "a.md").write_text(text, encoding="utf-8")
        assert main(["simplify", str(tmp_path / "a.md"), "--pipeline", str(tmp_path / "pipeline")]) == 0
        return capsysbinary.readouterr().out.decode() != text

    assert changed(NEWS + "\n\nThe firm is insolvent.") and not changed(CONTRACT + "\n\nThe firm is insolvent.")
    assert changed("It is arduous.\n\n" + NEWS) and not changed("It is arduous.\n\n" + NEWS + "Set `arduous`.")
