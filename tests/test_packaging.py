import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from spacy.cli.package import get_third_party_dependencies

ROOT = Path(__file__).parent.parent


def test_the_wheel_is_small_and_runs_the_readme_command_outside_the_checkout(tmp_path):
    # Not "build", which `pip install .` leaves behind as a folder.
    pytest.importorskip("build.env", reason='needs an extra: pip install ".[train]"')
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / "spacy_cwi", clone / "spacy_cwi", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", "spacy_cwi_factories.py"):
        shutil.copy(ROOT / name, clone)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, clone], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 25_000_000
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert (tmp_path / "site" / "spacy_cwi" / "py.typed").exists()
    command = [sys.executable, "-m", "spacy_cwi", "check", ROOT / "examples" / "notice.md"]
    printed = subprocess.check_output(command, cwd=tmp_path / "site", env=os.environ | {"PYTHONUTF8": "1"})
    assert b"notice.md:" in printed and b" -> " in printed


def test_spacy_package_lists_it_as_a_requirement(pipeline):
    requirements = get_third_party_dependencies(pipeline().config)
    assert any(requirement.replace("_", "-").startswith("spacy-cwi") for requirement in requirements)


def test_installing_it_leaves_other_pipelines_alone():
    program = """
import sys, warnings, spacy
from spacy.tokens import Token
Token.set_extension("cefr", default="mine")
for name in ("lemma", "inflect"):
    Token.set_extension(name, default="mine")
nlp = spacy.blank("en")
assert [name for name in sys.modules if name.startswith("spacy_cwi")] == ["spacy_cwi_factories"]
assert not Token.has_extension("complexity")
import spacy_cwi
assert nlp("a")[0]._.cefr == "mine" and nlp("a")[0]._.complexity is None
with warnings.catch_warnings(record=True) as caught:
    nlp.add_pipe("complex_words", config={"known_words": ["mutex"]})
assert "Token._.cefr" in str(caught[0].message)
assert [(token._.complexity, token._.lemma) for token in nlp("mutexes")] == [(0, "mine")]
"""
    subprocess.run([sys.executable, "-c", program], check=True)


LAYERS = [
    {"files", "extras"}, {"lang"}, {"dictionary"}, {"corpora", "gold", "evaluation"}, {"backends"}, {"identify"},
    {"simplify"}, {"pipeline"}, {"documents"}, {"report"}, {"cli"}, {"__init__", "__main__"},
]  # fmt: skip


def test_a_folder_imports_only_from_those_above_it():
    rank = {name: place for place, layer in enumerate(LAYERS) for name in layer}
    for file in (ROOT / "spacy_cwi").rglob("*.py"):
        parts = file.relative_to(ROOT / "spacy_cwi").with_suffix("").parts
        for dots, name in re.findall(r"from (\.+)(\w+)", file.read_text("utf-8")):
            if len(dots) == len(parts):
                assert rank[name] <= rank[parts[0]], f"{file} imports {name}"
