"""The shipped inflections and articles, checked as a whole against counts and a pronouncing dictionary."""

import pytest

from spacy_cwi.dictionary.entries import dictionary
from spacy_cwi.lang.en.inflection import TAGS, regular_forms
from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.simplify.inflect import head_index, in_spelling, indefinite_article, inflect


@pytest.fixture(scope="module")
def entries():
    return [dictionary().entry(number) for number in range(len(dictionary()))]


@pytest.mark.parametrize(
    ("phrase", "tag", "form"),
    [
        ("give _ up", "VBN", "given _ up"),
        ("strongly dislike", "VBZ", "strongly dislikes"),
        ("kind of food", "NNS", "kinds of food"),
        ("small child", "NNS", "small children"),
        ("easy", "JJR", "easier"),
        ("careful", "JJS", "most careful"),
        ("quit", "VBN", "quit"),
        ("wake", "VBN", "woken"),
        ("lie down", "VBN", "lain down"),
        ("undergo", "VBD", "underwent"),
        ("vlog", "VBD", "vlogged"),
        ("offer", "VBG", "offering"),
        ("prefer", "VBG", "preferring"),
    ],
)
def test_inflection(phrase, tag, form):
    assert inflect(phrase, tag) == form


def test_a_mass_noun_is_not_offered_in_the_plural():
    assert [inflect(noun, "NNS", allow_odd=False) for noun in ("care", "advice", "dog")] == ["", "", "dogs"]


def test_a_verb_in_ing_is_offered_in_the_plural_only_where_it_is_a_noun_too():
    phrases = ("carrying out", "finding out", "avoiding", "finding", "ring of flowers")
    assert [inflect(noun, "NNS", allow_odd=False) for noun in phrases] == ["", "", "", "findings", "rings of flowers"]


def test_every_form_that_can_be_swapped_in_is_in_use_and_beats_its_regular_rival(entries):
    zipf, faults = zipf_lookup("en"), set()
    for entry in entries:
        if entry.is_safe and entry.pos in "nv" and entry.substitutes[0]:
            words = entry.substitutes[0].split()
            lemma = words[head_index(words, entry.pos)]
            for tag in TAGS[entry.pos][1:] if lemma.isalpha() else ():
                form = inflect(lemma, tag, allow_odd=False)
                rival = max(map(zipf, regular_forms(lemma, entry.pos)[tag]))
                # "Lied" belongs to another verb than "lain".
                if form and lemma != "lie" and zipf(lemma) > 3.5 and not zipf(form) >= max(rival - 1.2, 1.5):
                    faults.add(form)
    assert not faults


def test_a_or_an_agrees_with_a_pronouncing_dictionary_for_every_substitute(entries):
    corpus = pytest.importorskip("nltk.corpus", reason='needs an extra: pip install ".[train]"')
    try:
        sounds = corpus.cmudict.dict()
    except LookupError:
        pytest.skip("needs NLTK's data: python -m nltk.downloader cmudict")
    words = {text.split()[0] for entry in entries if entry.is_safe for text in entry.substitutes[:1] if text}
    articles = {word: {"an" if way[0][-1].isdigit() else "a" for way in sounds[word]} for word in words & sounds.keys()}
    assert len(articles) > 500 and not [
        word for word, right in articles.items() if indefinite_article(word) not in right
    ]


def test_a_or_an_goes_by_sound():
    assert {indefinite_article(word) for word in ["honest", "unusual", "unimportant", "ugly", "X-ray", "FAQ"]} == {"an"}
    assert {indefinite_article(word) for word in ["useful", "one-time", "union", "unanimous", "hard", "NASA"]} == {"a"}


def test_spellings_of_each_side():
    assert in_spelling("a colored center check", "british") == "a coloured centre check"
    assert in_spelling("travelled to the harbour", "american") == "traveled to the harbor"
