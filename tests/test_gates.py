"""What a docs team needs to switch a gate on."""

import json
import shlex
from pathlib import Path

import pytest
import srsly
from written_files import TEXT, write

pytestmark = pytest.mark.usefixtures("in_empty_folder")
GATE = ["--max-complex", "0"]


def test_house_swaps_are_findings(run, findings):
    write("a.txt", "We eat prior to the game, and we just play. So obstreperous.")
    swaps = ["--swap", "prior to=before", "--swap", "just=", "--swap", "obstreperous=loud", "-a", "C1"]
    assert findings("a.txt", *swaps, fields=["text", "substitutes"]) == [
        ("prior to", ["before"]),
        ("just", [""]),
        ("obstreperous", ["loud"]),
    ]
    assert run("check", write("b.txt", "We eat prior to it."), *swaps, "-f", "summary", *GATE)[0] == 1


def test_a_baseline_survives_moved_lines_and_shows_the_new_use(run, findings, monkeypatch):
    assert run("check", write("docs/a.md"), write("docs/b.md"), "--write-baseline", "base.json", *GATE)[0] == 0
    write("docs/a.md", "A dog can be obstreperous.\n\n" + TEXT.replace("cat, but", "dog, but"))
    monkeypatch.chdir("docs")
    assert findings(".", "--baseline", "../base.json") == [(1, 14, "obstreperous")]
    assert run("check", "a.md", "--write-baseline", "../base.json")[0] == 0
    assert run("check", ".", "--baseline", "../base.json", *GATE, "--max-share", "0")[0] == 0


@pytest.mark.parametrize("option", ["--baseline", "--write-baseline"])
def test_another_file_is_no_baseline(run, option):
    code, _, errors = run("check", write("a.md"), option, write("notes.json", '{"a": 1}'))
    assert code == 2 and "not a baseline" in errors and Path("notes.json").read_text() == '{"a": 1}'


@pytest.mark.parametrize(
    ("name", "off", "on"),
    [(f"a.{ending}", "<!-- spacy-cwi: off -->", "<!--spacy-cwi:ON-->") for ending in ("md", "html", "txt")]
    + [("a.mdx", "{/* spacy-cwi: off */}", "{/* spacy-cwi: on */}")],
)
def test_comments_switch_checks_and_swaps_off(run, findings, name, off, on):
    write(name, f"So obstreperous.\n\n{off}\nSo obstreperous.\n{on}\n\nSo obstreperous {off} obstreperous.")
    assert [line for line, _, _ in findings(name)] == [1, 7]
    assert run("simplify", name, "--swap", "obstreperous=loud")[1].count(b"loud") == 2


def test_a_comment_shown_as_code_switches_nothing(findings):
    assert len(findings(write("a.md", "`<!-- spacy-cwi: off -->`\n\n```\n<!-- spacy-cwi: off -->\n```\n" + TEXT))) == 2


@pytest.mark.parametrize("glob", ["api", "docs/api/", "docs/api/*", "**/api/**", "b.*", "./docs/**/b.md"])
def test_exclude(run, findings, glob):
    write("docs/a.md"), write("docs/api/b.md")
    assert set(findings("docs", "docs/api/b.md", "--exclude", glob, fields=["path"])) == {(str(Path("docs/a.md")),)}
    assert run("check", "docs/api/b.md", "--exclude", glob, *GATE)[0] == 0


def test_max_share(run):
    write("a.txt", "The cat is obstreperous.")
    assert [run("check", "a.txt", "--max-share", share)[0] for share in ("25", "24.9%", "101")] == [0, 1, 2]


def test_end_positions_and_sarif(run, findings):
    write("my docs/a.md", "They cut the red\ntape, so obstreperous.")
    places = findings("my docs", "-a", "B1", fields=["line", "column", "end_line", "end_column"])
    assert places == [(1, 14, 2, 5), (2, 10, 2, 22)]
    assert run("check", "my docs", "-a", "B1", "--swap", "obstreperous=[a](b)", "-o", "out.sarif")[0] == 0
    log = json.loads(Path("out.sarif").read_text())
    results = log["runs"][0]["results"]
    located = [result["locations"][0]["physicalLocation"] for result in results]
    assert log["version"] == "2.1.0" and [tuple(own["region"].values()) for own in located] == places
    assert located[0]["artifactLocation"]["uri"] == "my%20docs/a.md" and r"\[a\](b)" in results[1]["message"]["text"]
    assert [result["ruleId"] for result in results] == [
        rule["id"] for rule in log["runs"][0]["tool"]["driver"]["rules"]
    ]


def test_the_pre_commit_hook_fails_on_a_hard_word(run):
    (hook,) = srsly.read_yaml(Path(__file__).parent.parent / ".pre-commit-hooks.yaml")
    words = [*shlex.split(hook["entry"])[1:], *hook["args"]]
    assert [run(*words, write("a.md", text))[0] for text in (TEXT, "A cat.")] == [1, 0]


def test_simplify_takes_many_files_and_goes_on_after_a_bad_one(run):
    write("docs/a.md"), write("docs/b.txt", b"\0\0"), write("docs/c.html")
    swap = ["--swap", "obstreperous=loud"]
    assert run("simplify", "docs", *swap)[0] == 2
    assert run("simplify", "docs/a.md", "docs/c.html", "--diff", *swap)[1].count(b"+The cat is loud") == 2
    assert run("simplify", "docs", "--in-place", *swap)[0] == 2
    assert all("loud" in Path("docs", name).read_text("utf-8") for name in ("a.md", "c.html"))
