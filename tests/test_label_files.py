"""A user's labels, as people really save them."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.corpora.labels import read_labels

CLEAN = 'sentence,word,label\n"Yes, a tacit café deal.",tacit,1\nThe dog ran.,dog,0\n'
EXPECTED = [("Yes, a tacit café deal.", "tacit", True, None), ("The dog ran.", "dog", False, None)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("labels")


def read(folder, content):
    (folder / "mine.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(row.sentence, row.text, row.is_complex, row.value) for row in read_labels(folder / "mine.csv")]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("\n", ",,\n"),
        "Words for class 3, spring,\n\n" + CLEAN,
        "sep=;\nSentence;Word;Label\nYes, a tacit café deal.;tacit;1,0\nThe dog ran.;dog;0,0",
        "LABEL\tnote\tTarget\tText\nYes\t\tTacit\tYes, a tacit café deal.\nno\tok\tdog\tThe dog ran.",
        'sentence, word, label\n"Yes, a tacit café deal.", tacit, TRUE\nThe dog ran. , dog , simple',
        '{"sentence": "Yes, a tacit café deal.", "word": "tacit", "label": true}\n\n'
        '{"Sentence": "The dog ran.", "word": "dog", "label": 0, "id": null}',
    ],
)
def test_every_way_of_saving_gives_the_same_rows(folder, content):
    assert read(folder, content) == EXPECTED


def test_graded_labels(folder):
    rows = read(folder, "sentence;word;label\nA b c;a;0,25\nA b c;b;70%\nA b c;c;0")
    assert [row[2:] for row in rows] == [(False, 0.25), (True, 0.7), (False, 0)]


def test_start_picks_among_repeats(folder):
    (folder / "start.csv").write_text("sentence,word,label,start\nI can open a can.,can,0,13\nI can open a can.,can,0,")
    assert [row.start for row in read_labels(folder / "start.csv")] == [13, 2]


def test_an_open_quote_in_a_tab_separated_file_swallows_nothing(folder):
    rows = read(folder, 'sentence\tword\tlabel\n"Go on\tGo\t0\nand on"\ton\t1')
    assert [row[0] for row in rows] == ['"Go on', 'and on"']


@pytest.mark.parametrize(
    "content, message",
    [
        (CLEAN + "The cat sat.,dog,0", "line 4: 'dog' is not a whole word"),
        (CLEAN + "The cat sat.,cat,3", "line 4: the label is '3'"),
        (CLEAN + "The cat sat.,cat,", "line 4: the label is missing"),
        (CLEAN + "The cat sat.,cat", "line 4: the label is missing"),
        (CLEAN + "Well, the cat sat.,cat,0", "line 4: found 4 cells"),
        (CLEAN + '"The cat sat.,cat,0\nThe dog ran.,dog,0', "line 4: .*Put quotes"),
        (CLEAN + '"Two\nlines.",lines,0\nThe cat.,cow,0', "line 6: 'cow'"),
        ("sentence,word,label,start\nThe cat.,cat,0,5", "line 2: 'cat' does not start at character 5"),
        ("Title\nsentence,word,rating\nThe cat.,cat,0", "line 2: found no column headed label"),
        ('{"sentence": "A cat.", "word": "cat", "label": 0}\n{"sentence": ', "line 2: not valid JSON"),
        ('{"sentence": "A cat.", "word": "cat"}', "line 1: the label is missing"),
        ("[1, 2]", "line 1: expected an object"),
        ("sentence,word,label\n", "no labelled rows"),
        ("\n", "is empty"),
    ],
)
def test_errors_name_file_line_and_cause(folder, content, message):
    with pytest.raises(ValueError, match=f"mine.csv.*{message}"):
        read(folder, content)


surroundings = st.text("ab ,;|\"'é\u2028", max_size=8)
records = st.lists(st.tuples(surroundings, surroundings, st.booleans()), min_size=1, max_size=4)


@given(records, st.sampled_from([",", ";", "\t", "|", "jsonl"]))
def test_written_rows_come_back(folder, records, kind):
    rows = [{"sentence": f"{left} word {right}".strip(), "word": "word", "label": y} for left, right, y in records]
    with open(folder / "written", "w", encoding="utf-8", newline="") as file:
        if kind == "jsonl":
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        else:
            csv.writer(file, delimiter=kind).writerows([list(rows[0]), *(row.values() for row in rows)])
    read_back = [(row.sentence, row.text, row.is_complex) for row in read_labels(folder / "written")]
    assert read_back == [tuple(row.values()) for row in rows]


@given(st.text('a1,"\n\t ;{', max_size=25))
def test_any_text_gives_rows_or_a_message(folder, text):
    try:
        assert read(folder, "sentence,word,label\n" + text)
    except ValueError as error:
        assert "mine.csv" in str(error)
