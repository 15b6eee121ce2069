"""The real project.yml, run in a copy of the repository on tiny written assets."""

import csv
import hashlib
import lzma
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
import written_labels
from written_labels import EASY, HARD, VERBS

ROOT = Path(__file__).parent.parent
SIMPLE_TEXT = " ".join(f"The {noun} {verb} it." for noun in EASY for verb in VERBS)


def run(project, *arguments):
    command = [sys.executable, "-m", "spacy", "project", "run", arguments[0], project, *arguments[1:]]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def write_assets(assets):
    counts = {"the": 900, **dict.fromkeys(EASY + VERBS, 50), HARD[0]: 1}
    write(assets / "ogden/Ogden_850.tsv", "".join(f"{word}\tNN\n" for word in EASY))
    write(assets / "opensubtitles/en_50k.txt", "".join(f"{word} {count}\n" for word, count in counts.items()))
    table = "word\tcount\tvideos\n" + "".join(f"{word}\t{count}\t1\n" for word, count in counts.items())
    write(assets / "tubelex/tubelex-en-regex-nfkc-lower.tsv.xz", lzma.compress(table.encode()))
    for level, extra in (("Adv", HARD[:8]), ("Int", HARD[:4]), ("Ele", [])):
        folder = assets / f"onestopenglish/Texts-SeparatedByReadingLevel/{level}-Txt"
        write(folder / "a.txt", " ".join([SIMPLE_TEXT, *extra]))
    (assets / "semeval2016").mkdir()
    for name, member, readers in (
        ("cwi_training", "cwi_training_allannotations", 20),
        ("cwi_testing_annotated", "cwi_testing_annotated", 1),
    ):
        lines = [
            f"{row.sentence}\t{row.text}\t{row.sentence[: row.start].count(' ')}"
            + "".join(f"\t{reader < row.value * readers:d}" for reader in range(readers))
            for row in written_labels.rows()
        ]
        with zipfile.ZipFile(assets / f"semeval2016/{name}.zip", "w") as archive:
            archive.writestr(f"{member}.txt", "\r\n".join(lines))


def write_newsela(folder):
    rows = [f'a,en,"Dogs, cats",{9 - version}.0,{version},a.en.{version}.txt\n' for version in range(5)]
    write(folder / "articles_metadata.csv", "slug,language,title,grade_level,version,filename\n" + "".join(rows))
    for version in range(5):
        write(folder / f"articles/a.en.{version}.txt", " ".join([SIMPLE_TEXT, *HARD[4 * version :]]))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Only the checksums and variables differ from the real project."""
    written_labels.need_training_extra()
    for module in ("matplotlib", "build"):
        pytest.importorskip(module, reason='needs an extra: pip install ".[train]"')
    if not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("needs a model: spacy download en_core_web_sm")
    root = tmp_path_factory.mktemp("a clone")
    project = root / "training"
    for folder in ("spacy_cwi", "training/configs", "training/scripts"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))
    write_assets(project / "assets")
    write_newsela(root / "my newsela")
    vectors = spacy.blank("en")
    for word, vector in zip(EASY + HARD, np.random.default_rng(0).random((len(EASY + HARD), 4), "f"), strict=True):
        vectors.vocab.set_vector(word, vector)
    vectors.to_disk(root / "vectors")

    config = srsly.read_yaml(ROOT / "training" / "project.yml")
    config["assets"] = [
        asset | {"checksum": hashlib.md5((project / asset["dest"]).read_bytes()).hexdigest()}
        for asset in config["assets"]
        if (project / asset["dest"]).is_file()
    ]
    articles = [next(project.glob(f"assets/**/{level}-Txt/a.txt")).read_bytes() for level in ("Adv", "Int", "Ele")]
    config["vars"] |= {
        "onestopenglish_md5": hashlib.md5(b"\n".join(articles)).hexdigest(),
        "vectors": "../vectors",
        "corpus": "../my newsela",
        "sweep_sizes": "5 10",
    }
    srsly.write_yaml(project / "project.yml", config)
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
