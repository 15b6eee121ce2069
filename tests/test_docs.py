"""The examples of the docs."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from doc_examples import ROOT, check_python_examples

# The transformer's page needs a trained pipeline, so its own tests run it.
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if page.stem != "transformer"]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text("utf-8")], ids=lambda page: page.stem
)
def test_examples_print_what_they_say(page, in_empty_folder, capsys):
    check_python_examples(page, capsys)


def test_commands_run(run, in_empty_folder):
    shutil.copytree(ROOT / "examples", Path("examples"))
    commands = [
        line for page in PAGES for line in re.findall(r"spacy-cwi (\w+ examples[^`#\n]*)", page.read_text("utf-8"))
    ]
    assert len(commands) > 5 and [run(*shlex.split(line))[0] for line in commands] == [0] * len(commands)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], (
                    page.name
                )
