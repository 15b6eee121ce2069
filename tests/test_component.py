import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import spacy
from flags import flagged, values
from hypothesis import given
from hypothesis import strategies as st
from spacy.matcher import Matcher
from spacy.tokens import Doc

from spacy_cwi.backends import ContextBackend, WordBackend
from spacy_cwi.identify import scoring

TEXT = "The insurgents relinquished the well-known town, and cut the red tape."
PIECES = ["the", "Ilk", "ILK", "red", "tape", "won't", "-", " ", " ", "\n", ".", "'s", "5", "é", "\u00ad", "give", "up"]
texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=30).map("".join))


class ByLength(WordBackend):
    def __init__(self, scale):
        self.scale = scale

    def score_words(self, words):
        return [len(word) / self.scale for word in words]


class ByPosition(ContextBackend):
    def score_docs(self, docs):
        return [float(token.i > 0) for doc in docs for token in doc]


spacy.registry.misc("tests.by_length")(lambda scale=20: ByLength(scale))
spacy.registry.misc("tests.by_position")(lambda: ByPosition())
spacy.registry.misc("tests.not_a_backend")(lambda: 3)


@pytest.fixture(
    scope="module",
    params=[{}, {"audience": "plain", "skip_names": False}, {"backend": "frequency"}, {"backend": "lexicon"}],
    ids=str,
)
def nlp(request, pipeline):
    return pipeline(**request.param)


@given(texts)
def test_any_text_gets_scores_in_range_and_flags_that_match(nlp, text):
    cwi, doc = nlp.get_pipe("complex_words"), nlp(text)
    for token in doc:
        assert type(token._.complexity) is float and 0 <= token._.complexity <= 1
        assert token._.is_complex is (token._.complexity >= cwi.threshold)
    assert cwi.score_spans(doc[i : i + 1] for i in range(len(doc))).tolist() == [t._.complexity for t in doc]
    in_spans = [token.i for span in doc._.complex_spans for token in span]
    assert in_spans == sorted(set(in_spans))
    assert {token.i for token in doc if token._.is_complex} <= set(in_spans)


@given(st.lists(texts, max_size=5))
def test_batches_change_nothing(nlp, batch):
    assert list(map(values, nlp.pipe(batch))) == [values(nlp(text)) for text in batch]


def test_a_long_doc_scores_as_its_sentences_do(nlp):
    assert values(nlp(" ".join([TEXT] * 600))) == values(nlp(TEXT)) * 600


def test_bare_words_score_as_tokens_do(nlp):
    words = ["town", "Relinquished", "won't", "17", "Aberystwyth"]
    scores = nlp.get_pipe("complex_words").score_words([*words, ""])
    assert scores.tolist() == [nlp(word)[0]._.complexity for word in words] + [0]


def test_empty_input(nlp):
    cwi = nlp.get_pipe("complex_words")
    assert nlp("")._.complex_spans == []
    assert cwi.score_words([]).shape == cwi.score_spans([]).shape == (0,)
    assert cwi.score_spans([nlp("a b")[1:1]]).tolist() == [0]


def test_an_unscored_doc_does_not_pass_for_easy():
    assert values(spacy.blank("en")("ilk")) == [("ilk", None, None, "")]


def test_pipelines_do_not_affect_each_other_and_a_rerun_refreshes_all(pipeline):
    strict, lenient = pipeline(audience="A2"), pipeline(backend="frequency", known_words=["relinquish"])
    doc = strict(TEXT)
    before = values(doc)
    assert "red tape" in [span.text for span in doc._.complex_spans]
    lenient.get_pipe("complex_words")(doc)
    assert doc.user_data == lenient(TEXT).user_data
    assert values(strict(TEXT)) == before != values(doc)


def test_matcher_slices_and_json_see_the_values(pipeline):
    nlp = pipeline()
    doc, matcher = nlp(TEXT), Matcher(nlp.vocab)
    matcher.add("HARD", [[{"_": {"is_complex": True, "complexity": {">": 0.1}}}, {"LOWER": "the"}]])
    assert [span.text for span in matcher(doc, as_spans=True)] == ["relinquished the"]
    assert [span.text for span in doc[8:].as_doc(copy_user_data=True)._.complex_spans] == ["red tape"]
    assert values(Doc.from_docs([doc, doc])) == values(doc) * 2
    saved = json.dumps(doc.to_json(underscore=["complexity", "is_complex", "cefr"]))
    assert values(Doc(nlp.vocab).from_json(json.loads(saved))) == values(doc)


@pytest.mark.parametrize(
    ("lang", "config", "text", "hard"),
    [
        ("en", {"known_words": ["Mutex", "relinquished"]}, "Mutexes relinquish a mutex-free MUTEX.", []),
        ("en", {"hard_words": ["child", "go"]}, "The children went home.", ["children", "went"]),
        ("en", {"hard_words": ["form"]}, "Formal forms", ["forms"]),
        ("en", {"hard_words": ["side effect"]}, "Side effects on one side", ["Side effects"]),
        ("en", {"hard_words": ["London"]}, "We like London.", ["London"]),
        ("en", {"known_words": ["habeas corpus", "red tape"]}, "habeas corpus, red tape, a corpus", ["corpus"]),
        ("en", {"hard_words": ["well-known"]}, "It is well-known, as well.", ["well-known"]),
        (
            "en",
            {"hard_words": ["Node.js", "401k", "B2B"]},
            "Use node.js, a 401k, B2B or B2B.",
            ["node.js", "401k", "B2B", "B2B."],
        ),
        ("en", {"hard_words": ["C++", "C#", "$5 fee"]}, "C, C++, C#, a $5 fee, a $6 fee", ["C++", "C#", "$5 fee"]),
        ("en", {"known_words": ["vlog"]}, "She vlogged, and is vlogging.", []),
        ("de", {"hard_words": ["Kind"]}, "Die Kinder sind da.", ["Kinder"]),
    ],
)
def test_known_and_hard_words(pipeline, lang, config, text, hard):
    assert flagged(pipeline(lang, **config), text) == hard


def test_a_users_word_backend(pipeline):
    nlp = pipeline(backend={"@misc": "tests.by_length"})
    assert [token._.complexity for token in nlp("understand it, 123456789012")] == [0.5, 0.1, 0, 0]


def test_a_users_context_backend_gets_the_exemptions(pipeline):
    nlp = pipeline(backend={"@misc": "tests.by_position"}, known_words=["dog"])
    assert [[t._.complexity for t in doc] for doc in nlp.pipe(["cat cat dog , Aberystwyth", "cat"])] == [
        [0, 1, 0, 0, 0],
        [0],
    ]


@pytest.mark.parametrize(
    ("lang", "config", "message"),
    [
        ("en", {"backend": "frequenzy"}, "Unknown backend 'frequenzy'. Choose from learned, frequency"),
        ("en", {"backend": {"@misc": "tests.not_a_backend"}}, "returns a spacy_cwi.backends.WordBackend"),
        ("en", {"backend": {"@misc": "tests.by_length", "scale": 1}}, "ByLength must return 1 scores from 0 to 1"),
        ("en", {"threshold": 1.5}, "threshold must be a number from 0 to 1, not 1.5"),
        ("en", {"audience": "C2"}, "Unknown audience 'C2'. Choose from learner"),
        ("en", {"backend": "frequency", "audience": "B1"}, "no audiences"),
        ("de", {"audience": "public"}, "English only"),
        ("nl", {"audience": "B1"}, "Portuguese and Spanish"),
        ("de", {"backend": "lexicon"}, "shipped lexicon is English"),
        ("af", {}, "no frequency data for the language 'af'"),
        ("lb", {"backend": "frequency"}, "no frequency data for the language 'lb'"),
        ("xx", {"backend": "frequency"}, "no frequency data"),
    ],
)
def test_bad_settings_name_the_cause(pipeline, lang, config, message):
    with pytest.raises((ValueError, TypeError), match=message):
        pipeline(lang, **config)("word")


def test_another_languages_doc_is_refused(pipeline):
    with pytest.raises(ValueError, match="language is 'de'"):
        pipeline().get_pipe("complex_words")(spacy.blank("de")("Haus"))


def test_a_string_is_not_a_list_of_words(pipeline):
    with pytest.raises(TypeError, match="list of strings"):
        pipeline().get_pipe("complex_words").score_words("ilk")


def test_the_cache_is_bounded_and_outlives_memory_zones(pipeline, monkeypatch):
    monkeypatch.setattr(scoring, "CACHED_TEXTS", 50)
    nlp = pipeline()
    expected, random = values(nlp(TEXT)), np.random.default_rng(0)
    for _ in range(20):
        with nlp.memory_zone():
            nlp(" ".join("".join(random.choice(list("abcdefgh"), 8)) for _ in range(40)))
            assert values(nlp(TEXT)) == expected
        assert len(nlp.get_pipe("complex_words").reader().rater._cache) < 150


def test_threads_share_a_component(pipeline):
    random, nlp = np.random.default_rng(0), pipeline()
    batch = [" ".join("".join(random.choice(list("aeinrst"), 4)) for _ in range(200)) for _ in range(40)]
    with ThreadPoolExecutor(4) as pool:
        docs = list(pool.map(nlp.get_pipe("complex_words"), list(map(nlp.make_doc, batch))))
    assert list(map(values, docs)) == list(map(values, pipeline().pipe(batch)))


def test_running_needs_no_import_heavy_library_network_or_pickle():
    program = f"""
import sys, spacy
nlp = spacy.blank("en")
seen = []
sys.addaudithook(lambda event, _: seen.append(event) if event.startswith(("socket.", "pickle.")) else None)
before = set(sys.modules)
nlp.add_pipe("complex_words", config={{"known_words": ["mutexes"]}})
nlp.add_pipe("lexical_simplifier", config={{"swaps": {{"frobnicate": "twiddle"}}}})
assert nlp({TEXT!r})[2]._.is_complex
assert not seen, seen
assert not {{"sklearn", "gensim", "nltk", "onnxruntime"}} & set(sys.modules)
assert "torch" not in set(sys.modules) - before
"""
    subprocess.run([sys.executable, "-c", program], check=True)
