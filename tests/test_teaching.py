"""`level`, `words` and `simplify --gloss`."""

import csv
import html
import io
import json
from pathlib import Path

import pytest
from written_files import write

pytestmark = pytest.mark.usefixtures("in_empty_folder")
TEXT = (
    "The geese\n\nDr. Lee saw a goose on the lake. Two geese swam to the tenacious dog. "
    "The doctor took a blood culture from the patient to test for bacteria."
)


def rows(output):
    return list(csv.DictReader(io.StringIO(output.decode("utf-8-sig"))))


def test_level_gives_the_profile_and_counts_known_words(run, pipeline):
    profile = pipeline()(TEXT)._.profile
    record, empty = map(
        json.loads, run("level", write("a.txt", TEXT), write("b.md", ""), "-f", "jsonl")[1].splitlines()
    )
    assert [record[name] for name in profile._fields] == list(profile) and 0 < record["share_flagged"] < 0.5
    assert (empty["words"], empty["level"], empty["level_95"]) == (0, None, "")
    known = write("known.txt", "goose\ntenacious\nblood culture\nbacteria\npatient\n")
    (row,) = rows(run("level", "a.txt", "--known-words", known, "-f", "csv")[1])
    assert row["level_98"] < "B2" < record["level_98"] and float(row["coverage_B1"]) == 1
    assert f"{profile.cefr} (" in run("level", "a.txt")[1].decode()


def test_words_has_a_row_for_each_lemma_most_useful_first(run):
    assert run("words", write("a.txt", TEXT), "-a", "A2", "-o", "cards.csv")[0] == 0
    goose, second, *others = rows(Path("cards.csv").read_bytes())
    assert list(goose) == ["lemma", "cefr", "count", "definition", "example"]
    assert (goose["lemma"], goose["count"], goose["example"]) == ("goose", "3", "Dr. Lee saw a goose on the lake.")
    assert "bird" in goose["definition"] and second["lemma"] == "blood culture" and others
    assert len(run("words", "a.txt", "-a", "A2", "--top", "2", "-f", "jsonl")[1].splitlines()) == 2
    assert run("words", "a.txt", "-f", "anki")[1].startswith(b"#separator:Comma")


def test_each_sense_has_its_own_row(run):
    text = (
        "The nurse put the broken leg in a splint and gave him a crutch to walk with.\n\n" + "It is a good day. " * 40
    )
    text += "\n\nAlcohol had become an emotional crutch that he came to rely on."
    found = rows(run("words", write("a.txt", text), "-a", "A2", "-f", "csv")[1])
    assert len({row["definition"] for row in found if row["lemma"] == "crutch"}) == 2


def test_lemmas_keep_their_spelling_and_cells_stay_text(run):
    text = "=1+1 Die Großmütter und die Großmutter."
    (row,) = rows(
        run("words", write("a.txt", text), "-l", "de", "--hard-words", write("h.txt", "Großmutter"), "-f", "csv")[1]
    )
    assert (row["lemma"], row["count"], row["example"]) == ("Großmutter", "2", "'" + text)


@pytest.mark.parametrize("words", [["words", "--top", "0"], ["level", "-o", "a.html"], ["words", "-o", "a.txt"]])
def test_bad_options_lose_nothing(run, words):
    assert run(*words, write("a.txt", TEXT))[0] == 2 and Path("a.txt").read_text() == TEXT


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_gloss_is_as_the_library_gives_it_and_is_added_once(run, pipeline, name):
    nlp = pipeline()
    nlp.add_pipe("lexical_simplifier")
    text = "The insurgent's dog was tenacious. The insurgents were tenacious too."
    assert run("simplify", write(name, text), "--gloss", "--in-place")[0] == 0
    assert html.unescape(glossed := Path(name).read_text()) == nlp(text)._.glossed != text
    assert run("simplify", name, "--gloss")[1].decode() == glossed


def test_a_heading_keeps_its_anchor_and_the_next_use_gets_the_gloss(run):
    output = run("simplify", write("a.md", "# Tenacious\n\nA **tenacious** dog."), "--gloss")[1].decode()
    assert output.startswith("# Tenacious\n\nA **tenacious (") and output.endswith(")** dog.")
