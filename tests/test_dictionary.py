"""The dictionary's source, its compiled form, and the measures of suggestions."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.corpora.substitutes import read_substitutes
from spacy_cwi.dictionary.entries import dictionary

SCRAPS = ["|", "|", ",", "go", "v", " B2", " 5", " legal", " _ ", "up", "safe", " except", " unless a", "(", " "]


@pytest.fixture(scope="module")
def source():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parent.parent / "training")
        from scripts.dictionary import source

        yield source


def test_the_shipped_dictionary_matches_its_source(source):
    for number, line in enumerate(source.read_lines(), 1):
        entry = dictionary().entry(number)
        assert (entry.headword, entry.definition, entry.style) == (line.headword, line.definition, line.style)
        if "one" not in " ".join(line.substitutes):
            assert tuple(text or "-" for text in entry.substitutes) == line.substitutes
            assert (entry.is_safe, entry.unsafe_in) == (line.is_safe, set(line.unsafe_in))


def test_its_size_and_the_wording_of_its_definitions(source):
    from scripts.dictionary.counts import dictionary_counts

    counts = dictionary_counts()
    assert counts["headwords"] >= 20_000 and counts["common_with_hard_sense"] >= 2500
    assert counts["terms"] >= 3000 and counts["wordy"] >= 400 and counts["unfit_definitions"] < 0.02


@given(st.lists(st.sampled_from(SCRAPS)).map("".join))
def test_a_line_is_refused_or_survives_a_round_trip(source, scraps):
    for text in (
        scraps,
        f"depart|v B2|to leave|{scraps}",
        f"depart|v{scraps}",
        f"depart|v B2|to leave|go|safe{scraps}",
    ):
        try:
            line = source.parse_line(text)
        except ValueError:
            continue
        assert source.parse_line(source.format_line(line)) == line


def test_both_benchmark_formats_and_their_measures(source, tmp_path):
    from scripts.dictionary.benchls import tsar_measures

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
