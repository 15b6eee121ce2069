"""Both components give the same values however a pipeline or a doc travels."""

import pickle
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import spacy
import srsly
from flags import values
from spacy.tokens import DocBin

TEXTS = ["The insurgents relinquished it, and cut the red tape.", "", "An arduous mutex is a good form."]
CONFIGS = [
    {"audience": "B1", "known_words": ["mutex"], "hard_words": ["form"]},
    {"backend": "frequency", "threshold": 0.6},
    {"backend": "lexicon", "skip_names": False},
]


def results(docs):
    return [
        (values(doc), [span.text for span in doc._.complex_spans], [t._.substitutes for t in doc], doc._.replacements)
        for doc in docs
    ]


@pytest.fixture(params=CONFIGS, ids=str)
def nlp(request, pipeline):
    nlp = pipeline(**request.param)
    nlp.add_pipe("lexical_simplifier", config={"swaps": {"good": "fine"}})
    return nlp


def test_every_way_of_copying_a_pipeline(nlp, tmp_path):
    expected = results(nlp.pipe(TEXTS))
    assert expected[0][3]
    nlp.to_disk(tmp_path)
    sourced = spacy.blank("en")
    for name in nlp.pipe_names:
        sourced.add_pipe(name, source=nlp)
    copies = {
        "disk": spacy.load(tmp_path),
        "bytes": spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes()),
        "pickle": pickle.loads(pickle.dumps(nlp)),
        "source": sourced,
    }
    for way, copy in copies.items():
        assert results(copy.pipe(TEXTS)) == expected, way


def test_docbin(nlp):
    docs = list(nlp.pipe(TEXTS))
    stored = DocBin(docs=docs, store_user_data=True).to_bytes()
    assert results(DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)) == results(docs)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers(method, tmp_path):
    if method == "fork" and sys.platform == "win32":
        pytest.skip("Windows cannot fork")
    script = tmp_path / "workers.py"
    script.write_text(f"""
import multiprocessing, spacy

def results(docs):
    return [([(t._.complexity, t._.is_complex, t._.cefr, t._.substitutes) for t in doc], doc._.simplified,
             [span.text for span in doc._.complex_spans]) for doc in docs]

if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words", config={CONFIGS[0]!r})
    nlp.add_pipe("lexical_simplifier")
    assert results(nlp.pipe({TEXTS!r} * 3, n_process=2, batch_size=2)) == results(nlp.pipe({TEXTS!r} * 3))
""")
    subprocess.run([sys.executable, script], check=True, timeout=120)


def test_an_assigned_threshold_is_saved_and_an_override_beats_it(pipeline, tmp_path):
    nlp = pipeline(threshold=0.3)
    nlp.get_pipe("complex_words").threshold = 0.6
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path).get_pipe("complex_words").threshold == 0.6
    overridden = spacy.load(tmp_path, config={"components.complex_words.threshold": 0.1})
    assert overridden.get_pipe("complex_words").threshold == 0.1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:], "is damaged"),
        (lambda data: b"", "is damaged"),
        (lambda data: srsly.msgpack_dumps({"format": 99}), "format version 99.*Upgrade spacy_cwi"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(pipeline, tmp_path, change, message):
    pipeline(backend="lexicon").to_disk(tmp_path)
    file = tmp_path / "complex_words" / "state.msgpack"
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(ValueError, match=message):
        spacy.load(tmp_path)


def test_another_backends_state_is_refused(pipeline):
    with pytest.raises(ValueError, match="saved with a LexiconBackend"):
        pipeline().from_bytes(pipeline(backend="lexicon").to_bytes())


def test_a_pipeline_saved_in_format_1_opens():
    nlp = spacy.load(Path(__file__).parent / "saved_format_1", exclude=["vocab", "tokenizer"])
    doc = nlp("The cat sat on a rug.")
    assert nlp.get_pipe("complex_words").threshold == 0.7
    assert [span.text for span in doc._.complex_spans] == ["rug"]
    assert doc._.simplified == "The cat sat on a mat."


def as_format_1(component, **changes):
    state = {key: value for key, value in component.get_state().items() if key not in ("assigned", "source")}
    packed = srsly.msgpack_dumps(state | changes)
    return srsly.msgpack_dumps({"format": 1, "crc32": zlib.crc32(packed), "state": packed})


def test_format_1_keeps_the_threshold_of_a_users_counts_and_halves_its_dollars(pipeline, tmp_path):
    (tmp_path / "counts.txt").write_text("the 9\ncat 1\n")
    backend = {"@misc": "spacy_cwi.frequency.v1", "source": str(tmp_path / "counts.txt")}
    cwi = pipeline(backend=backend, known_words=["US$$"]).get_pipe("complex_words")
    assert cwi.threshold != 0.494375
    cwi.from_bytes(as_format_1(cwi))
    assert (cwi.threshold, cwi.known_words) == (0.494375, ("US$",))


def test_format_1_warns_of_a_threshold_for_another_languages_old_scale(pipeline):
    cwi = pipeline("es").get_pipe("complex_words")
    with pytest.warns(UserWarning, match="another scale"):
        assert cwi.from_bytes(as_format_1(cwi, threshold=0.05)).threshold == 0.05
