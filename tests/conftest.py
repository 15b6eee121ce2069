import json
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

from spacy_cwi.cli import main

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def assets():
    folder = ROOT / "training" / "assets"
    if not (folder / "onestopenglish").is_dir():
        pytest.skip("needs the data: spacy project assets training")
    return folder


@pytest.fixture
def en_sm():
    if not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("needs a model: spacy download en_core_web_sm")
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def pipeline():
    """Makes a blank pipeline with `complex_words` and the given settings."""

    def make(lang="en", **config):
        nlp = spacy.blank(lang)
        nlp.add_pipe("complex_words", config=config)
        return nlp

    return make


@pytest.fixture
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsysbinary):
    def run(*words):
        code = main(words)
        output, errors = capsysbinary.readouterr()
        return code, output, errors.decode()

    return run


@pytest.fixture
def findings(run):
    def findings(*words, fields=("line", "column", "text")):
        code, output, errors = run("check", "--format", "jsonl", *words)
        assert (code, errors) == (0, "")
        return [tuple(json.loads(line)[field] for field in fields) for line in output.splitlines()]

    return findings
