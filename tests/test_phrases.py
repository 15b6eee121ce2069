"""The one phrase matcher, behind the dictionary's phrases, word lists and swaps."""

from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.lang.phrases import PhraseMatcher, tokenizations

words = st.sampled_from("abcd")


@given(st.lists(st.lists(words, min_size=1, max_size=4).map(tuple)), st.lists(words | st.sampled_from(["", None])))
def test_it_finds_the_longest_phrase_at_each_start_and_passes_over_links(phrases, text):
    values = {phrase: number for number, phrase in enumerate(phrases)}
    places = [at for at, word in enumerate(text) if word is not None]
    expected = {
        start: (start, end + 1, values[phrase])
        for first, start in enumerate(places)
        for last, end in enumerate(places[first:], first + 1)
        if (phrase := tuple(text[at] for at in places[first:last])) in values
    }
    assert PhraseMatcher.of(values).find(text) == list(expected.values())


def test_tokenizations():
    assert tokenizations("$5  fee") == {("$5", "fee"), ("$", "5", "fee")}
