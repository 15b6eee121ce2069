"""The real path: a pretrained encoder, a few steps of fine-tuning on written labels, and the exported graph."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import spacy
import written_labels
from doc_examples import ROOT, check_python_examples
from spacy.tokens import Doc
from written_labels import EASY, HARD

from spacy_cwi.backends.transformer.backend import AUDIENCE_KEY
from spacy_cwi.backends.transformer.inputs import batches_by_length, make_inputs
from spacy_cwi.backends.transformer.settings import Settings
from spacy_cwi.corpora.rows import Row, locate
from spacy_cwi.gold import GOLD_KEY, gold_in

BACKEND = {"@misc": "spacy_cwi.transformer.v1", "epochs": 8, "thresholds": {"learner": 0.2, "plain": 0.6}}
TEXTS = [
    "The insurgents relinquished the town.",
    "The children walked to school.",
    "",
    " \n\n ",
    "Dr. Okafor's well-meaning aunt can't pay $40 at www.example.com 🙂",
    "They kicked the bucket.\n\nA perfunctory inquest followed",
    "a long sentence with no stop " * 40,
]
# Whether a panel marked "table".
TABLES = {
    "They voted to table the motion .": True,
    "The senate may table that bill .": True,
    "We will table the proposal today .": True,
    "She set the table for dinner .": False,
    "Put the cup on the table now .": False,
    "He sat at a wooden table there .": False,
}


def examples(nlp):
    """Unmarked labels, which go to `learner`, and labels for `plain`. There are none for `native`."""
    tables = [Row(text, *locate("table", text), is_complex, is_tokenized=True) for text, is_complex in TABLES.items()]
    for_plain = written_labels.examples(nlp, tables)
    for example in for_plain:
        example.reference.spans[GOLD_KEY].attrs[AUDIENCE_KEY] = "plain"
    return written_labels.examples(nlp) + for_plain


def scores(doc):
    return [token._.complexity for token in doc]


def load(path, **settings):
    return spacy.load(path, config={f"components.complex_words.{name}": value for name, value in settings.items()})


@pytest.fixture(scope="module")
def tokenizer():
    for module in ("torch", "transformers", "onnx", "onnxruntime", "tokenizers"):
        pytest.importorskip(module, reason='needs an extra: pip install ".[train-transformer]"')
    from spacy_cwi.backends.transformer.training import Network, load_tokenizer

    try:
        Network(Settings.encoder, Settings.layers)
        return load_tokenizer(Settings.encoder)
    except OSError:
        pytest.skip(f"needs the model {Settings.encoder}, from huggingface.co")


@pytest.fixture(scope="module")
def trained(tokenizer, pipeline):
    nlp = pipeline(backend=BACKEND | {"weights": {"learner": 0.5, "plain": 0.5}, "biases": {"learner": 0.0}})
    labelled = examples(nlp)
    nlp.initialize(lambda: labelled)
    return nlp


@pytest.fixture(scope="module")
def saved(trained, tmp_path_factory):
    path = tmp_path_factory.mktemp("transformer")
    trained.to_disk(path)
    return path


def test_hard_words_are_flagged(trained):
    doc = trained("The dog saw an incontrovertible king.")
    assert [token.text for token in doc if token._.is_complex] == ["incontrovertible"]


def test_the_sentence_decides_between_two_senses(saved):
    nlp = load(saved, audience="plain", **{"backend.weights.plain": 1.0})
    assert nlp("The council voted to table the plan.")[4]._.complexity > 0.5
    assert nlp("Mother put the plates on the table.")[6]._.complexity < 0.5


def test_each_audience_has_its_own_scores_and_threshold(saved):
    learner, plain = load(saved), load(saved, audience="plain")
    assert [nlp.get_pipe("complex_words").threshold for nlp in (learner, plain)] == [0.2, 0.6]
    assert scores(learner(TEXTS[0])) != scores(plain(TEXTS[0]))
    with pytest.raises(ValueError, match="no labels for the audience 'native'. Choose from learner, plain"):
        load(saved, audience="native")(TEXTS[0])


@pytest.mark.parametrize("skip_names", [True, False])
def test_with_no_weight_on_the_encoder_it_is_the_learned_backend(saved, pipeline, skip_names):
    mixed = load(saved, audience="plain", skip_names=skip_names, **{"backend.weights.plain": 0.0})
    learned = pipeline(audience="plain", skip_names=skip_names)
    for text in TEXTS:
        assert scores(mixed(text)) == pytest.approx(scores(learned(text)))
    phrases = ["ubiquitous", "due diligence", "mother-in-law", "kick the bucket", "42", ""]
    ours, theirs = (nlp.get_pipe("complex_words").score_words(phrases) for nlp in (mixed, learned))
    assert ours == pytest.approx(theirs)


def test_a_bias_moves_the_log_odds_by_its_weighted_size(saved):
    before, after = (load(saved, **{"backend.biases.learner": bias})(TEXTS[0])[1]._.complexity for bias in (0, 1))
    assert after / (1 - after) == pytest.approx(np.exp(0.5) * before / (1 - before))


def test_bare_words(trained):
    cwi = trained.get_pipe("complex_words")
    assert cwi.score_words(HARD).min() > cwi.score_words(EASY).max() > 0


def test_scores_do_not_depend_on_the_batch(trained):
    alone = [scores(trained(text)) for text in TEXTS]
    assert [scores(doc) for doc in trained.pipe(TEXTS * 3)] == alone * 3


def test_scores_survive_saving_pickling_and_workers(trained, saved):
    expected = [scores(doc) for doc in trained.pipe(TEXTS)]
    for nlp in (load(saved), pickle.loads(pickle.dumps(trained))):
        assert [scores(doc) for doc in nlp.pipe(TEXTS)] == expected
    assert [scores(doc) for doc in trained.pipe(TEXTS, n_process=2, batch_size=2)] == expected


def test_a_long_doc_scores_as_its_sentences_do(trained):
    assert scores(trained(" ".join(TEXTS[:2] * 100))) == (scores(trained(TEXTS[0])) + scores(trained(TEXTS[1]))) * 100


def test_windows_hold_every_piece_once_and_stay_short(tokenizer):
    nlp = spacy.blank("en")
    docs = [*nlp.pipe(TEXTS), Doc(nlp.vocab, words=["qxz-" * 5000] * 300 + ["\u200b", "."])]
    inputs = make_inputs(docs, tokenizer)
    batches = list(batches_by_length(inputs, np.arange(len(inputs.window_starts) - 1), 256))
    assert sorted(np.concatenate([pieces.ravel() for pieces in batches])) == list(range(len(inputs.ids)))
    assert max(pieces.shape[1] for pieces in batches) < 80
    assert set(inputs.window_starts) <= set(inputs.token_starts)


def test_the_exported_graph_agrees_with_the_network(tokenizer, trained):
    import onnxruntime
    import torch

    from spacy_cwi.backends.transformer.export import to_onnx
    from spacy_cwi.backends.transformer.training import fine_tune

    labels = list(gold_in(written_labels.examples(trained)))
    network = fine_tune({"learner": labels}, tokenizer, Settings(epochs=8))
    inputs = make_inputs([trained.make_doc(TEXTS[0])], tokenizer)
    batch = inputs.window_batch(np.arange(len(inputs.ids))[None])
    exact = network(**{name: torch.from_numpy(array) for name, array in batch.items()}).detach().numpy()[..., 0]
    quantized = onnxruntime.InferenceSession(to_onnx(network)).run(None, batch)[0][..., 0]
    assert np.abs(quantized - exact).max() < 0.1 * np.ptp(exact)


def test_running_needs_no_training_library(saved):
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'transformers', 'onnx', 'huggingface_hub']));"
        "import spacy; print(spacy.load(sys.argv[1])('An obsequious dog.')._.complex_spans[0])"
    )
    result = subprocess.run([sys.executable, "-c", program, saved], capture_output=True, encoding="utf-8")
    assert result.stdout.strip() == "obsequious", result.stderr


def test_a_missing_extra_is_named(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ImportError, match=r"\.\[transformer\]"):
        load(saved)(TEXTS[0])


def test_untrained_names_the_command(tokenizer, pipeline):
    nlp = pipeline(backend="transformer")
    for action in (nlp.initialize, lambda: nlp("A word.")):
        with pytest.raises(ValueError, match="spacy project run transformer training"):
            action()


def test_a_missing_extra_is_named_when_the_component_is_added(pipeline, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ImportError, match="'transformer' extra"):
        pipeline(backend="transformer")


def test_the_example_in_the_docs(trained, in_empty_folder, capsys):
    Path("training/models/transformer").mkdir(parents=True)
    trained.to_disk("training/models/transformer/model-best")
    check_python_examples(ROOT / "docs" / "transformer.md", capsys)


def test_a_call_may_name_another_audience(trained, saved):
    doc = trained(TEXTS[0], component_cfg={"complex_words": {"audience": "plain"}})
    assert scores(doc) == scores(load(saved, audience="plain")(TEXTS[0])) != scores(trained(TEXTS[0]))


def test_english_only(pipeline):
    with pytest.raises(ValueError, match="English only.*'de'"):
        pipeline("de", backend="transformer")


@pytest.mark.parametrize("option", [{"epochs": 0}, {"weights": {"plain": 2}}, {"thresholds": {"B1": 0.5}}])
def test_bad_options(pipeline, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        pipeline(backend=BACKEND | option)


def test_labels_on_phrases_alone_are_refused(tokenizer, pipeline):
    nlp = pipeline(backend="transformer")
    labelled = written_labels.examples(nlp, [Row("Do due diligence.", 3, 16, True)])
    with pytest.raises(ValueError, match="single words"):
        nlp.initialize(lambda: labelled)
