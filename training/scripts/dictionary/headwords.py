"""Picks the words that the dictionary should cover, and lists those that still lack an entry."""

from collections import Counter

import numpy as np
import wordfreq

from spacy_cwi.lang.table import Usage, english_table

from ..learned.vocabulary import vocabulary
from ..paths import CORPUS
from ..scoring import blank_pipeline
from .source import read_lines

HEADWORDS = 15_000
AUDIENCES = ("B1", "learner", "plain")
MISSING = CORPUS / "missing_headwords.txt"


def headwords() -> list[str]:
    """The most frequent lemmas, counting all their forms, that any of the audiences would flag."""
    words, shares = vocabulary(), wordfreq.get_frequency_dict("en", "best")
    frequency: Counter[str] = Counter()
    for form in words.words:
        spelling = words.american.get(form, form)
        frequency[words.base.get(spelling, spelling)] += shares.get(form, 0)
    lemmas = [lemma for lemma, _ in frequency.most_common() if lemma in words.in_dictionary and len(lemma) > 2]
    components = [blank_pipeline(audience=audience).get_pipe("complex_words") for audience in AUDIENCES]
    is_flagged = np.any([cwi.score_words(lemmas) >= cwi.threshold for cwi in components], axis=0)
    is_word = english_table().usage(english_table().find(lemmas)) < Usage.NAME
    return [lemma for lemma, is_chosen in zip(lemmas, is_flagged & is_word, strict=True) if is_chosen][:HEADWORDS]


def main() -> None:
    american = vocabulary().american
    written = {american.get(line.headword, line.headword) for line in read_lines() if line.definition}
    missing = [word for word in headwords() if word not in written]
    MISSING.write_text("".join(word + "\n" for word in missing), "utf-8")
    print(f"{len(missing):,} of the {HEADWORDS:,} headwords have no definition. They are listed in {MISSING.name}.")


if __name__ == "__main__":
    main()
