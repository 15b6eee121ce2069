"""The thesaurus source, its compiled form, and the measures of suggestions."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.corpora.substitutes import read_substitutes
from spacy_cwi.simplify import thesaurus


@pytest.fixture(scope="module")
def source():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parent.parent / "training")
        from scripts.thesaurus import source

        yield source


def test_the_shipped_thesaurus_matches_its_source(source):
    written = source.read_entries()
    assert len({entry.headword for entry in written}) >= 15_000
    for entry in written:
        if "one's" not in " ".join(entry.substitutes) and "oneself" not in " ".join(entry.substitutes):
            shipped = [(pos, listed, bool(mark)) for pos, listed, _, mark in thesaurus.entries(entry.headword)]
            assert (entry.pos, ",".join(entry.substitutes), entry.is_safe) in shipped


@given(st.lists(st.sampled_from(["|", "|", ",", "go", "v", "n", " _ ", "up", "safe", " unless ", "a"])).map("".join))
def test_a_line_is_refused_or_survives_a_round_trip(source, line):
    for text in (line, f"depart|v|{line}||", f"depart|v|go|{line}|safe unless a"):
        try:
            entry = source.parse_entry(text)
        except ValueError:
            continue
        assert source.format_entry(entry) == text


def test_both_benchmark_formats_and_their_measures(source, tmp_path):
    from scripts.thesaurus.benchls import tsar_measures

    file = tmp_path / "gold.tsv"
    file.write_text("A vast sea.\tvast\tbig\thuge\tHuge\tvast\t\r\n\r\nwe depart now\tdepart\t1\t1:go\t2:leave\r\n")
    cases = read_substitutes(file)
    assert [(case.target.text, case.gold, case.best) for case in cases] == [
        ("vast", {"big", "huge"}, {"huge"}),
        ("depart", {"go", "leave"}, {"go"}),
    ]
    measures = tsar_measures(cases, [["Big", "wide", "huge"], []])
    assert measures == pytest.approx(
        {"cases": 2, "acc@1": 0.5, "acc@1@top1": 0, "map@3": (1 + 2 / 3) / 6, "potential@3": 0.5, "answered": 0.5}
    )
    file.write_text("A vast sea.\tsmall\tbig\n")
    with pytest.raises(ValueError, match="line 1: 'small' is not"):
        read_substitutes(file)
