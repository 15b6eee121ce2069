"""The lookup behind the word table, the dictionary and the vectors."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.lang.word_index import WordIndex

# Long words share the bytes that give a slot.
words = st.builds(str.__add__, st.sampled_from(["", "international"]), st.text("abé", min_size=1, max_size=4))


@given(st.sets(words, min_size=1), st.lists(words | st.sampled_from(["", "\ud800", "a" * 99])))
def test_it_finds_each_words_row_or_says_that_it_has_none(listed, asked):
    table = sorted(listed, key=str.encode)
    index = WordIndex(np.array([word.encode() for word in table]))
    assert index.find(asked + table).tolist() == [table.index(word) if word in listed else -1 for word in asked + table]
    assert index.find([]).tolist() == []
