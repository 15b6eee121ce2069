import pickle
import subprocess
import sys

import numpy as np
import pytest
import spacy
import written_labels
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.backends.svm.features import hyphenator
from spacy_cwi.backends.svm.senses import read_wordnet
from spacy_cwi.backends.svm.settings import CONTEXT_FEATURES, WORD_FEATURES
from spacy_cwi.backends.svm.training import build_features, build_problem, fit_svm
from spacy_cwi.gold import gold_in

TEXT = "The dog saw an incomprehensible machine, didn't it? It cost $5."


@pytest.fixture(scope="module")
def train(wordnet):
    def trained(nlp=None, rows=None, **options):
        nlp = nlp or spacy.blank("en")
        backend = {"@misc": "spacy_cwi.svm.v1", "vector_size": 10, "vector_weight": 0.1, **options}
        cwi = nlp.add_pipe("complex_words", config={"backend": backend})
        examples = written_labels.examples(nlp, rows)
        cwi.initialize(lambda: examples)
        return nlp

    return trained


@pytest.fixture(scope="module")
def wordnet():
    return written_labels.need_training_extra()


@pytest.fixture(scope="module")
def nlp(train):
    return train()


def scores(doc):
    return [token._.complexity for token in doc]


def flagged(doc):
    return [token.text for token in doc if token._.is_complex]


def test_the_ready_svm_needs_no_training_and_no_extra(pipeline, tmp_path, monkeypatch):
    for module in ("pyphen", "nltk", "sklearn", "gensim"):
        monkeypatch.setitem(sys.modules, module, None)
    nlp = pipeline(backend="svm")
    nlp.initialize()
    nlp.to_disk(tmp_path)
    for own in (nlp, spacy.load(tmp_path)):
        assert [span.text for span in own("The dog is obstreperous.")._.complex_spans] == ["obstreperous"]
    with pytest.raises(ImportError, match="'svm' extra"):
        hyphenator.cache_clear()
        pipeline(backend={"@misc": "spacy_cwi.svm.v1"})


def test_an_untrained_svm_says_so_before_the_first_text(pipeline, tmp_path):
    nlp = pipeline(backend={"@misc": "spacy_cwi.svm.v1", "features": ["length"]})
    with pytest.raises(ValueError, match="not trained"):
        nlp.initialize()
    nlp.to_disk(tmp_path)
    with pytest.warns(UserWarning, match="not trained"):
        loaded = spacy.load(tmp_path)
    with pytest.raises(ValueError, match="not trained"):
        loaded("A word.")


@pytest.mark.parametrize(
    "lang, options, message",
    [("en", {"features": ["colour"]}, "vector, length"), ("en", {"cost": 0.0}, "above 0"), ("de", {}, "WordNet")],
)
def test_bad_settings(pipeline, lang, options, message):
    with pytest.raises(ValueError, match=message):
        pipeline(lang, backend={"@misc": "spacy_cwi.svm.v1", **options})


def test_a_missing_extra_gives_the_install_command(pipeline, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn.svm", None)
    nlp = pipeline(backend={"@misc": "spacy_cwi.svm.v1", "features": ["length"]})
    examples = written_labels.examples(nlp)
    with pytest.raises(ImportError, match=r'pip install "\.\[train\]"'):
        nlp.initialize(lambda: examples)


def test_raw_text_and_bare_words(nlp):
    assert flagged(nlp("The dog saw one so incomprehensible, didn't it?")) == ["incomprehensible"]
    easy, hard = nlp.get_pipe("complex_words").score_words(["dog", "incomprehensible"])
    assert easy < 0.5 < hard
    assert scores(nlp("")) == []


@given(st.lists(st.lists(st.sampled_from([*TEXT.split(), "taciturn", "\n"]), max_size=6).map(" ".join), max_size=4))
def test_a_batch_scores_like_its_docs_alone(nlp, texts):
    assert [scores(doc) for doc in nlp.pipe(texts)] == [scores(nlp(text)) for text in texts]


def test_neighbours_matter_even_far_into_a_long_doc(nlp):
    sentence = "; ; The taciturn dog saw it ; ; "
    assert scores(nlp(sentence * 300)) == scores(nlp(sentence)) * 300
    assert nlp(sentence)[3]._.complexity != nlp("; ; ; taciturn")[3]._.complexity


def test_training_repeats_exactly(nlp, train):
    assert train().get_pipe("complex_words").to_bytes() == nlp.get_pipe("complex_words").to_bytes()
    assert scores(train(skip_gram=True, seed=1)(TEXT)) != scores(nlp(TEXT))


def test_a_saved_pipeline_runs_without_the_training_libraries(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    program = (
        "import sys; sys.modules.update(sklearn=None, gensim=None, nltk=None); import spacy;"
        "print([token._.complexity for token in spacy.load(sys.argv[1])(sys.argv[2])])"
    )
    printed = subprocess.run([sys.executable, "-c", program, tmp_path, TEXT], capture_output=True, text=True)
    assert printed.stdout.strip() == str(scores(nlp(TEXT))), printed.stderr
    assert scores(pickle.loads(pickle.dumps(nlp))(TEXT)) == scores(nlp(TEXT))


@pytest.mark.parametrize("feature", WORD_FEATURES[1:])
def test_each_word_feature_works_alone(train, feature):
    easy, hard = train(features=[feature]).get_pipe("complex_words").score_words(["dog", "indefatigable"])
    assert easy < hard


@pytest.mark.parametrize("features", [["vector", "length"], ["similarity"], [*WORD_FEATURES, *CONTEXT_FEATURES]])
def test_running_gives_the_margins_of_training(train, en_sm, features):
    nlp = train(en_sm, features=features)
    backend, labels = nlp.get_pipe("complex_words").backend, list(gold_in(written_labels.examples(nlp)))
    problem = build_problem(labels, build_features(labels, backend.settings, "en"), backend.settings)
    weights, bias = fit_svm(problem, backend.settings)
    margins = problem.matrix @ weights + bias
    scored = np.array([backend.score_docs([gold.span.doc])[gold.span.start] for gold in labels])
    assert np.corrcoef(margins, np.log(scored / (1 - scored)))[0, 1] == pytest.approx(1)
    assert ((scored >= backend.threshold) == (margins > 0)).all()


def test_tags_are_needed_to_train_but_not_to_run(train, en_sm):
    features = ["length", "frequency", "tags"]
    with pytest.raises(ValueError, match="tagged training docs"):
        train(features=features)
    nlp = train(en_sm, features=features)
    untagged = nlp.get_pipe("complex_words")(nlp.make_doc(TEXT))
    assert scores(untagged) != scores(nlp(TEXT))
    assert flagged(untagged) == ["incomprehensible"]


def test_scores_are_calibrated_to_the_share_of_readers(train):
    cwi = train(features=["frequency"], target="share", balanced=True, solver="liblinear").get_pipe("complex_words")
    assert cwi.score_words(written_labels.HARD).mean() == pytest.approx(0.75, abs=0.12)


def test_pretrained_vectors_travel_with_the_pipeline(train, tmp_path):
    source = spacy.blank("en")
    for word in [*written_labels.HARD, "zog", *written_labels.EASY, *written_labels.VERBS, "zig"]:
        is_hard = word in written_labels.HARD or word == "zog"
        source.vocab.set_vector(word, np.array([is_hard, not is_hard], "f"))
    source.to_disk(tmp_path / "vectors")
    train(features=["vector"], vectors=str(tmp_path / "vectors"), vector_weight=1.0).to_disk(tmp_path / "model")
    (tmp_path / "vectors").rename(tmp_path / "gone")
    assert flagged(spacy.load(tmp_path / "model")("zig zog")) == ["zog"]


def test_one_class_is_an_error(train):
    with pytest.raises(ValueError, match="both complex and simple"):
        train(rows=[row for row in written_labels.rows() if row.is_complex])


@pytest.mark.parametrize("word", "bank geese running better axes was churches quickly s zzzz".split())
def test_sense_counts_are_wordnets(wordnet, word):
    assert sum(read_wordnet().of_lemmas(word).values()) == len(wordnet.synsets(word))
