import pytest
import spacy
from flags import flagged
from spacy.tokens import Doc
from written_files import write

from spacy_cwi.lang import get_lang
from spacy_cwi.lang.detection import other_language

SENTENCES = {
    "en": "My grandmother and the children are in the kitchen, and they have a lot of apples for us to eat.",
    "es": "Mi abuela y los niños están en la cocina, y comemos manzanas con una cuchara por la tarde.",
    "fr": "Ma grand-mère et les enfants sont dans la cuisine, et nous mangeons des pommes avec une fourchette.",
    "de": "Meine Großmutter und die Kinder sind in der Küche, und wir essen den Apfelkuchen mit einer Gabel.",
    "pt": "A minha avó e as crianças estão na cozinha, e não comemos maçãs com um garfo em casa.",
    "it": "Mia nonna e i bambini sono in cucina, e non mangiamo le mele con una forchetta per la cena.",
    "nl": "Mijn oma en de kinderen zijn in de keuken, en we eten het brood met een vork aan de keukentafel.",
    "ru": "Мы с бабушкой и детьми были на кухне, и все ели яблоки, но не вилками, а ложками.",
}
HARD = {"es": "ubicuas", "fr": "atermoiements", "de": "ubiquitären", "pt": "ubíquas", "it": "pleonastiche"}
HARD |= {"nl": "alomtegenwoordigheid", "ru": "пресловутыми"}


@pytest.mark.parametrize("lang", HARD)
def test_everyday_words_pass_in_any_form_and_rare_ones_do_not(pipeline, lang):
    assert flagged(pipeline(lang), f"{SENTENCES[lang]} {HARD[lang]}") == [HARD[lang]]


@pytest.mark.parametrize("lang", ["es", "fr", "de", "pt", "it"])
def test_levels_and_level_audiences(pipeline, lang):
    doc = pipeline(lang, audience="A2")(f"{SENTENCES[lang]} {HARD[lang]}")
    assert [token.text for token in doc if token._.cefr > "A2"] == [span.text for span in doc._.complex_spans]
    assert doc[-1]._.cefr >= "C1" and doc._.profile.coverage["A2"] > 0.9


@pytest.mark.parametrize(
    ("lang", "listed", "form"),
    [("es", "tener", "tuvieron"), ("es", "dar", "dámelo"), ("fr", "yeux", "œil"), ("de", "gehen", "gingen")]
    + [("de", "Großmutter", "Grossmütter"), ("ru", "человек", "люди")],
)
@pytest.mark.parametrize("backend", ["learned", "frequency"])
def test_lists_match_by_lemma(pipeline, lang, listed, form, backend):
    assert flagged(pipeline(lang, hard_words=[listed], backend=backend), form) == [form]


def test_a_pipelines_lemmas_are_used(pipeline):
    def scores(lemma, **config):
        nlp = pipeline("es", **config)
        return nlp(Doc(nlp.vocab, words=["xqcomo"], lemmas=[lemma]))[0]._.complexity

    assert scores("comer", hard_words=["comer"]) == 1 > scores("") > 5 * scores("comer")


def test_a_compound_is_as_hard_as_its_parts(pipeline):
    assert flagged(pipeline("de"), "die Kinderzimmertür, der Küchenfensterbank und die Apoptoserate") == [
        "Apoptoserate"
    ]


@pytest.mark.parametrize(
    ("lang", "text", "words"),
    [("de", "Merkel sprach in Tübingen mit Herrn Böttcher über Apoptose.", ["Apoptose"])]
    + [("es", "Gutiérrez habló. Idiosincrasia es una palabra.", ["Idiosincrasia"])],
)
def test_names_are_told_from_words(pipeline, lang, text, words):
    assert flagged(pipeline(lang), text) == words


def test_chinese(pipeline):
    nlp = pipeline("zh", known_words=["图书馆"])
    simplified, traditional = (
        nlp(Doc(nlp.vocab, words=words.split())) for words in ("学习 图书馆 龃龉", "學習 圖書館 齟齬")
    )
    assert [token._.complexity for token in simplified] == [token._.complexity for token in traditional]
    assert [token._.is_complex for token in traditional] == [False, False, True]
    with pytest.raises(ValueError, match="jieba"):
        nlp("我们学习中文。")


def test_a_language_with_no_lemmatizer_says_that_it_is_rough():
    with pytest.warns(UserWarning, match="rough"):
        spacy.blank("ta").add_pipe("complex_words")


@pytest.mark.parametrize("lang", SENTENCES)
def test_only_another_language_is_noticed(lang):
    assert not other_language(SENTENCES[lang], lang)
    assert other_language(SENTENCES[lang], "de" if lang == "en" else "en")


@pytest.mark.parametrize(
    "text", ["", "Install de-DE, la_LA and en_US", "a b c d e i o u y", "API, CLI, SDK, JSON, YAML"]
)
def test_scraps_are_no_sign_of_a_language(text):
    assert not other_language(text, "en")


def test_the_command_line_warns(run, in_empty_folder):
    code, page, errors = run("check", write("a.txt", SENTENCES["de"]), "-f", "html")
    assert code == 0 and "--language de" in errors and b"--language de" in page


@pytest.mark.parametrize(("lang", "words"), [("es", "nube ñu oso"), ("de", "Apfel Ärger Bad"), ("sv", "zon år äng")])
def test_alphabetical_order(lang, words):
    assert sorted(set(words.split()), key=get_lang(lang).sort_key) == words.split()
