"""The real project.yml, run in a copy of the repository on tiny written assets."""

import csv
import shutil
import subprocess
import sys

import pytest
import spacy
import srsly
import written_labels
from written_assets import ROOT, copy_of_project, run, write_config, write_newsela
from written_files import write


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = copy_of_project(tmp_path_factory.mktemp("a clone"))
    write_newsela(project.parent / "my newsela")
    write_config(project, corpus="../my newsela", sweep_sizes="5 10")
    return project


@pytest.fixture(scope="module")
def papers(project):
    result = run(project, "papers")
    assert result.returncode == 0, result.stdout
    return project


def test_the_first_paper_with_a_users_newsela(papers):
    results = srsly.read_json(papers / "metrics" / "first_paper.json")
    assert [results[f"Newsela Simp-{version}"]["e1"]["recall"] for version in range(1, 5)] == [0.25, 0.5, 0.75, 1]
    assert (list(results["Ogden"]), list(results["wordfreq"])) == (["e1"], ["e2", "e3"])
    # 32 simple words with a count of 50, over one complex word with a count of 1.
    assert (results["TUBELEX"]["e2"]["g"], results["TUBELEX"]["e3"]) == (1, 1600)


def test_the_results_page(papers):
    page = (papers.parent / "docs" / "results.md").read_text(encoding="utf-8")
    assert "| Newsela Simp-4 | ours | 1.000 | 1.000 | 1.000 | 1.000 [1.000, 1.000]" in page
    assert "| w2vecSimPos | ours |" in page and "\n| 10 |" in page
    assert (papers.parent / "docs" / "images" / "sweep.png").read_bytes().startswith(b"\x89PNG")


def test_the_wheel_holds_a_working_pipeline(papers, tmp_path):
    (wheel,) = (papers / "packages" / "svm").glob("en_cwi_svm-*.whl")
    shutil.unpack_archive(wheel, tmp_path, "zip")
    assert "spacy-cwi[svm]" in next(tmp_path.glob("*.dist-info/METADATA")).read_text(encoding="utf-8")
    doc = spacy.load(next(tmp_path.glob("en_cwi_svm/en_cwi_svm-*")))("The dog saw an incontrovertible king.")
    assert [token.text for token in doc if token._.is_complex] == ["incontrovertible"]


def test_unchanged_steps_are_skipped(papers):
    output = run(papers, "papers").stdout
    assert "Skipping 'train-svm'" in output and "Running command" not in output


def test_a_damaged_asset_stops_the_workflow(papers):
    asset = papers / "assets" / "ogden" / "Ogden_850.tsv"
    whole = asset.read_bytes()
    asset.write_bytes(whole[:-5])
    result = run(papers, "papers")
    asset.write_bytes(whole)
    assert result.returncode != 0
    assert "Ogden_850.tsv has checksum" in result.stdout and "scripts.convert" not in result.stdout


def test_custom_labels(project, tmp_path):
    with open(tmp_path / "my labels.csv", "w", newline="") as file:
        rows = [(row.sentence, row.text, "yes" if row.is_complex else "no") for row in written_labels.rows()]
        csv.writer(file, delimiter=";").writerows([("Sentence", "Word", "Label"), *rows])
    result = run(project, "custom", "--vars.labels", tmp_path / "my labels.csv", "--vars.backend", "frequency")
    assert result.returncode == 0, result.stdout
    figures = srsly.read_json(project / "metrics" / "custom.json")
    cwi = spacy.load(project / "models" / "custom" / "model-best").get_pipe("complex_words")
    assert figures["macro_f1"] == 1
    assert cwi.threshold == pytest.approx(figures["threshold"], abs=1e-5) != cwi.backend.threshold


def test_custom_takes_an_audience_warns_of_a_worse_model_and_gives_a_new_version(project, tmp_path):
    rows = [f"{row.sentence},{row.text},{row.is_complex}\n" for row in written_labels.rows()]
    write(tmp_path / "labels.csv", "sentence,word,label\n" + "".join(rows))
    config = (project / "configs" / "lexicon.cfg").read_text("utf-8")
    write(project / "tiny.txt", "the\n")
    write(project / "configs" / "tiny.cfg", config.replace("source = null", 'source = "tiny.txt"'))
    labels, wheels = ("--vars.labels", tmp_path / "labels.csv"), project / "packages" / "custom"
    worse = run(project, "custom", *labels, "--vars.backend", "tiny")
    assert worse.returncode == 0 and "WORSE than the shipped" in worse.stdout, worse.stdout
    (first,) = wheels.iterdir()
    result = run(project, "custom", *labels, "--vars.backend", "learned", "--vars.audience", "native")
    assert result.returncode == 0, result.stdout
    assert spacy.load(project / "models" / "custom" / "model-best").get_pipe("complex_words").audience == "native"
    (second,) = wheels.iterdir()
    assert second.name > first.name


@pytest.mark.parametrize("path", sorted((ROOT / "training" / "configs").glob("*.cfg")), ids=lambda path: path.stem)
def test_every_config_takes_the_tuning_options(path):
    config = spacy.util.load_config(path)
    assert "tune_for" in config["initialize"]["components"]["complex_words"]
    assert config["training"]["seed"] == 0


def test_the_results_page_is_current():
    program = "from scripts.results.__main__ import render; import sys; sys.stdout.buffer.write(render().encode())"
    page = subprocess.run([sys.executable, "-c", program], cwd=ROOT / "training", capture_output=True, check=True)
    assert page.stdout.decode() == (ROOT / "docs" / "results.md").read_text(encoding="utf-8")
