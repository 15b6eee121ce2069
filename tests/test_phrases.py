"""The one phrase matcher, behind the dictionary's phrases, word lists and swaps."""

from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.lang.phrases import PhraseMatcher, terms_of, tokenizations

words = st.sampled_from("abcd")


@given(st.lists(st.lists(words, min_size=1, max_size=4).map(tuple), unique=True), st.lists(words | st.just("")))
def test_it_finds_the_longest_phrase_at_each_start(phrases, text):
    expected = [
        (start, *max(found))
        for start in range(len(text))
        if (found := [(start + len(p), n) for n, p in enumerate(phrases) if tuple(text[start : start + len(p)]) == p])
    ]
    matches = PhraseMatcher.of(phrases).find(terms_of([*text, ""]))
    assert list(zip(*(column.tolist() for column in matches), strict=True)) == expected


def test_tokenizations():
    assert tokenizations("$5  fee") == {("$5", "fee"), ("$", "5", "fee")}
