import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.corpora.frequency_lists import read_frequency_list
from spacy_cwi.corpora.word_lists import read_word_list

WORDS = ["ubiquitous", "café", "side effect", "mother-in-law"]
entries = st.lists(
    st.sampled_from([*WORDS, "mitigate", "London", "don't", "naïve", "give up", "Œuvre"]), min_size=2, unique=True
)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
line_ends = st.sampled_from(["\n", "\r\n", "\r"])
separators = st.sampled_from(",;\t")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")

    def save(text, name="list.csv", encoding="utf-8"):
        (folder / name).write_bytes(text.encode(encoding))
        return folder / name

    return save


def as_table(rows, separator, line_end):
    table = io.StringIO()
    csv.writer(table, delimiter=separator, lineterminator=line_end).writerows(rows)
    return table.getvalue()


@given(entries, encodings, line_ends, st.sampled_from(["", "- ", "  ", "• "]), st.integers(1, 2))
def test_a_word_a_line_however_it_is_saved(saved, words, encoding, line_end, bullet, spacing):
    text = (line_end * spacing).join(bullet + word for word in words)
    assert read_word_list(saved(text, "list.txt", encoding)) == words


@given(entries, encodings, separators, st.text('ab ,;"\n', max_size=12), st.booleans(), st.booleans())
def test_the_word_column_of_a_spreadsheet(saved, words, encoding, separator, note, has_title, word_first):
    rows = [["Word", "Notes"]] + [[word, note if index == 0 else "unit one"] for index, word in enumerate(words * 2)]
    rows = [["Year 9 list", ""]] * has_title + [row if word_first else row[::-1] for row in rows]
    assert read_word_list(saved(as_table(rows, separator, "\r\n"), encoding=encoding)) == words * 2


@given(entries, st.data(), encodings, separators, st.sampled_from(["", ",", ".", " "]), st.booleans())
def test_counts_survive_any_thousands_separator(saved, words, data, encoding, separator, grouping, has_header):
    counts = {word: data.draw(st.integers(0, 10**9)) for word in words}
    rows = [["word", "count"]] * has_header + [[word, f"{n:,}".replace(",", grouping)] for word, n in counts.items()]
    assert read_frequency_list(saved(as_table(rows, separator, "\n"), encoding=encoding)) == counts


@given(st.text('ab1 .,;\t"\n|-#', max_size=60))
def test_any_text_is_read_or_refused_by_name(saved, text):
    path = saved(f"{text}\n")
    try:
        assert all(read_word_list(path))
        counts = read_frequency_list(path) or {}
    except ValueError as error:
        assert path.name in str(error)
    else:
        assert all(word and count >= 0 for word, count in counts.items())


@pytest.mark.parametrize(
    "text, expected",
    [
        ("ubiquitous, café,\nside effect, mother-in-law", WORDS),
        ("1. ubiquitous\n2. café\n3. side effect\n4. mother-in-law", WORDS),
        ("Hard words\nubiquitous\n# for Monday\ncafé", WORDS[:2]),
        ("```csv\nword,level\nubiquitous,C1\ncafé,A1\n```", WORDS[:2]),
        ('"ubiquitous\ncafé\n"side effect"', WORDS[:3]),
        ("token\nlemma\ncorpus", ["token", "lemma", "corpus"]),
        ("side effect\nlong term\nplacebo", ["side effect", "long term", "placebo"]),
        ("Placebo\nTerm\nDose", ["Placebo", "Term", "Dose"]),
        ("placebo\nword\ndose", ["placebo", "word", "dose"]),
        ("placebo,\ndose,3\ntrial,4", ["placebo", "dose", "trial"]),
        ("\n", []),
    ],
)
def test_typed_lists(saved, text, expected):
    assert read_word_list(saved(text, "list.txt")) == expected


@pytest.mark.parametrize(
    "text, expected",
    [
        ("word;frequency\nthe;5432,5\ncat;1,125", {"the": 5432.5, "cat": 1.125}),
        ("1,the,70\n2,cat,30", {"the": 70, "cat": 30}),
        ("     70 the\n     30 cat", {"the": 70, "cat": 30}),
        ("Wort,Anzahl\nder,70\nHund,30", {"der": 70, "Hund": 30}),
        ("word,count\nthe,70\ncat,30\nTotal,100", {"the": 70, "cat": 30}),
        ("word,count\nthe,70\ncat,30\n,100", {"the": 70, "cat": 30}),
        ("word,count\nthe,70\ncat,30\ntotal,9", {"the": 70, "cat": 30, "total": 9}),
    ],
)
def test_frequency_lists(saved, text, expected):
    assert read_frequency_list(saved(text)) == expected


def test_a_list_without_counts_says_so(saved):
    assert read_frequency_list(saved("cat\ndog\ncat")) is None


@pytest.mark.parametrize("cell", ["", "NaN", "inf", "n/a", "#DIV/0!", "about 70", "-3"])
@pytest.mark.parametrize("header", ["", "word,count\n"])
def test_a_faulty_count_names_its_line(saved, header, cell):
    with pytest.raises(ValueError, match=f"line {1 + bool(header)}: the count of 'the'"):
        read_frequency_list(saved(f"{header}the,{cell}\ncat,30\ndog,20"))


@pytest.mark.parametrize("text", ["word,count\n,70\n,30", "count\n70\n30"])
def test_counts_without_words_are_refused(saved, text):
    with pytest.raises(ValueError, match="no words"):
        read_frequency_list(saved(text))


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "entries",
    [
        ["Cache", "Docker", "Python 3", "Route 66"],
        ["stage 4 cancer", "vitamin B12", "tier 1"],
        ["Index", "Key phrase", "Node"],
    ],
)
def test_numbers_and_words_like_a_header_are_part_of_their_entries(saved, pipeline, name, entries):
    assert read_word_list(saved("\n".join(entries), name)) == entries
    nlp = pipeline(backend={"@misc": "spacy_cwi.lexicon.v1", "source": str(saved("\n".join(entries), name))})
    assert not any(token._.is_complex for token in nlp(" ".join(entries).lower()))


def test_a_coursebooks_spellings(saved, pipeline):
    entries = ["hinder (v.)", "to shirk", "rely on sb/sth", "an omen [C]", "wary / warily", "a priori", "to and fro"]
    meanings = ["thrift - saving money", "dearth = lack", "qualm\tdoubt", "zeal: energy"]
    assert read_word_list(saved("\n".join(entries + meanings), "list.txt")) == [
        *["hinder", "shirk", "rely on", "omen", "wary", "warily", "a priori", "to and fro"],
        *["thrift", "dearth", "qualm", "zeal"],
    ]
    assert pipeline(known_words=entries)("She shirked the omens.")._.complex_spans == []


def test_cells_that_may_be_entries_or_columns_are_refused(saved):
    with pytest.raises(ValueError, match="list.txt has lines split by ','"):
        read_word_list(saved("cat,noun\nrun,verb", "list.txt"))


@pytest.mark.parametrize("entry", ["---", "omen - a sign of things to come"])
def test_an_entry_that_can_never_match_is_named(pipeline, entry):
    with pytest.warns(UserWarning, match=f"{entry}.*will match nothing"):
        pipeline(hard_words=[entry])("a")
