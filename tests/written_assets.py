"""Tiny written stand-ins for the training project's assets, and a copy of the repository that holds them."""

import hashlib
import lzma
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import spacy
import srsly
import written_labels
from written_files import write
from written_labels import EASY, HARD, VERBS

ROOT = Path(__file__).parent.parent
SIMPLE_TEXT = " ".join(f"The {noun} {verb} it." for noun in EASY for verb in VERBS)
_SMALL_SCALE = {"CWI_MOST_WORDS": "5000", "CWI_LARGE_VECTORS": "en_core_web_md", "OMP_NUM_THREADS": "1"}


def run(project, *arguments):
    """With the copy's own package, since the workflows write into it."""
    command = [sys.executable, "-m", "spacy", "project", "run", arguments[0], project, *arguments[1:]]
    environment = os.environ | _SMALL_SCALE | {"PYTHONPATH": str(project.parent)}
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=environment)


def copy_of_project(root):
    written_labels.need_training_extra()
    for module in ("matplotlib", "build.env"):
        pytest.importorskip(module, reason='needs an extra: pip install ".[train]"')
    for model in ("en_core_web_sm", "en_core_web_md"):
        if not spacy.util.is_package(model):
            pytest.skip(f"needs a model: spacy download {model}")
    for folder in ("spacy_cwi", "training/configs", "training/scripts"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("__pycache__"))
    write_assets(root / "training" / "assets")
    return root / "training"


def write_config(project, **variables):
    """Only the checksums and variables differ from the real project."""
    config = srsly.read_yaml(ROOT / "training" / "project.yml")
    config["assets"] = [
        asset | {"checksum": hashlib.md5((project / asset["dest"]).read_bytes()).hexdigest()}
        for asset in config["assets"]
        if (project / asset["dest"]).is_file()
    ]
    files = [file for level in ("Adv", "Int", "Ele") for file in sorted(project.glob(f"assets/**/{level}-Txt/*.txt"))]
    articles = b"\n".join(b" ".join(file.read_bytes().split()) for file in files)
    config["vars"] |= {"onestopenglish_md5": hashlib.md5(articles).hexdigest(), **variables}
    srsly.write_yaml(project / "project.yml", config)


def write_assets(assets):
    counts = {"the": 900, **dict.fromkeys(EASY + VERBS, 50), HARD[0]: 1}
    write(assets / "ogden/Ogden_850.tsv", "".join(f"{word}\tNN\n" for word in EASY))
    write(assets / "opensubtitles/en_50k.txt", "".join(f"{word} {count}\n" for word, count in counts.items()))
    # Videos, channels and 15 categories follow the count, and for lemmas a part of speech too.
    for kind, tag in (("regex", []), ("lemma-pos", ["NOUN"])):
        rows = [["word", "count", "videos", "channels", *tag, *(f"count:{name}" for name in range(15))]]
        rows += [[word, str(count), "1", "1", *tag, *"1" * 15] for word, count in counts.items()]
        table = "".join("\t".join(row) + "\n" for row in rows)
        write(assets / f"tubelex/tubelex-en-{kind}-nfkc-lower.tsv.xz", lzma.compress(table.encode()))
    for level, extra in (("Adv", HARD[:8]), ("Int", HARD[:4]), ("Ele", [])):
        folder = assets / f"onestopenglish/Texts-SeparatedByReadingLevel/{level}-Txt"
        write(folder / "a.txt", " ".join([SIMPLE_TEXT, *extra]))
    write_semeval(assets, written_labels.rows())


def write_semeval(assets, rows):
    (assets / "semeval2016").mkdir(exist_ok=True)
    for name, member, readers in (
        ("cwi_training", "cwi_training_allannotations", 20),
        ("cwi_testing_annotated", "cwi_testing_annotated", 1),
    ):
        lines = [
            f"{row.sentence}\t{row.text}\t{row.sentence[: row.start].count(' ')}"
            + "".join(f"\t{reader < row.value * readers:d}" for reader in range(readers))
            for row in rows
        ]
        with zipfile.ZipFile(assets / f"semeval2016/{name}.zip", "w") as archive:
            archive.writestr(f"{member}.txt", "\r\n".join(lines))


def write_newsela(folder):
    rows = [f'a,en,"Dogs, cats",{9 - version}.0,{version},a.en.{version}.txt\n' for version in range(5)]
    write(folder / "articles_metadata.csv", "slug,language,title,grade_level,version,filename\n" + "".join(rows))
    for version in range(5):
        write(folder / f"articles/a.en.{version}.txt", " ".join([SIMPLE_TEXT, *HARD[4 * version :]]))
