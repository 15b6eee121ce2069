"""The shared tasks' formats, and the way from their rows to spans."""

import zipfile

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.corpora.complex2021 import read_complex2021
from spacy_cwi.corpora.cwi2018 import read_cwi2018
from spacy_cwi.corpora.rows import Row, locate, to_spans
from spacy_cwi.corpora.semeval2016 import read_semeval2016

SEMEVAL = '" A well-worn ruse , " she said .\truse\t3\t1'
CWI2018 = 'X1\t"A tacit deal, he said.\t3\t13\ttacit deal\t10\t10\t2\t3\t1\t0.25'
COMPLEX = 'X1\tbiomed\tThe "annulled null result.\tnull\t0.6'


@pytest.fixture
def file(tmp_path):
    def write(*lines):
        (tmp_path / "data.tsv").write_bytes("\r\n".join(lines).encode())
        return tmp_path / "data.tsv"

    return write


def test_semeval_keeps_its_own_tokens(file):
    (row,) = read_semeval2016(file(SEMEVAL, ""))
    (span,) = to_spans([row], spacy.blank("en"))
    assert (row.text, row.is_complex, row.value) == ("ruse", True, None)
    assert (span.start, span.doc[2].text) == (3, "well-worn")


def test_semeval_archive_gives_the_share_of_readers(tmp_path):
    with zipfile.ZipFile(tmp_path / "train.zip", "w") as archive:
        archive.writestr("cwi_training.txt", SEMEVAL)
        archive.writestr("cwi_training_allannotations.txt", SEMEVAL + "\t1" * 4 + "\t0" * 15)
    (row,) = read_semeval2016(tmp_path / "train.zip")
    assert (row.is_complex, row.value) == (True, 0.25)


def test_repeated_and_conflicting_rows_are_all_kept(file):
    rows = read_semeval2016(file(SEMEVAL, SEMEVAL, SEMEVAL[:-1] + "0"))
    assert [row.is_complex for row in rows] == [True, True, False]


def test_cwi2018_phrase_after_a_stray_quote(file):
    first, second = read_cwi2018(file(CWI2018, CWI2018))
    assert (first.text, first.is_complex, first.value) == ("tacit deal", True, 0.25)
    assert second == first


@pytest.mark.parametrize("corpus", ["corpus", "subcorpus"])
def test_complex_finds_the_whole_word(file, corpus):
    (row,) = read_complex2021(file(f"id\t{corpus}\tsentence\ttoken\tcomplexity", COMPLEX))
    assert (row.start, row.text, row.value) == (14, "null", 0.6)


@pytest.mark.parametrize(
    "read, good, old, new, cause",
    [
        (read_semeval2016, SEMEVAL, "\t3", "\t4", "is not 'ruse'"),
        (read_semeval2016, SEMEVAL, "\t3", "\t40", "is not 'ruse'"),
        (read_semeval2016, SEMEVAL, "\t3", "\t-1", "token index"),
        (read_semeval2016, SEMEVAL, "\t1", "\t2", "0 or 1"),
        (read_semeval2016, SEMEVAL, "\t1", "", "columns"),
        (read_cwi2018, CWI2018, "\t3\t13", "\t9\t17", "not 'tacit deal'"),
        (read_cwi2018, CWI2018, "0.25", "nan", "from 0 to 1"),
        (read_complex2021, COMPLEX, "\tnull", "\tvoid", "'void' is not a whole word"),
    ],
)
def test_a_bad_row_names_its_file_and_line(file, read, good, old, new, cause):
    with pytest.raises(ValueError, match=f"data.tsv, line 3: .*{cause}"):
        read(file(good, "", good.replace(old, new)))


def test_an_empty_file_is_an_error(file):
    with pytest.raises(ValueError, match="no labelled rows"):
        read_cwi2018(file("", ""))


@pytest.mark.parametrize(
    "word, sentence, start",
    [("art", "Art is part of art.", 15), ("ART", "Part of art.", 8), ("难", "这很难懂", 2), ("it's", "So it’s", 3)],
)
def test_locating_a_word(word, sentence, start):
    assert locate(word, sentence) == (start, start + len(word))


def test_part_of_a_token_gives_the_token():
    assert to_spans([Row("An unkind word.", 5, 9, True)], spacy.blank("en"))[0].text == "unkind"


BLANK = spacy.blank("en")


@given(st.lists(st.text("ab-.", max_size=3), max_size=4), st.lists(st.text("ab-.", max_size=3), max_size=4))
def test_tokenized_sentences_keep_their_text(before, after):
    sentence = " ".join([*before, "x-y", *after])
    start = sentence.index("x")
    (span,) = to_spans([Row(sentence, start, start + 3, True, is_tokenized=True)], BLANK)
    assert (span.doc.text, span.text, len(span)) == (sentence, "x-y", 1)


@pytest.mark.parametrize("folder, read, header", [("cwi2018", read_cwi2018, 0), ("complex", read_complex2021, 1)])
def test_no_real_row_is_dropped(assets, folder, read, header):
    files = list((assets / folder).glob("*.tsv"))
    assert files
    for path in files:
        assert len(read(path)) == len(path.read_bytes().splitlines()) - header
