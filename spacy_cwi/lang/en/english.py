"""What counts as an English word."""

import re
from collections.abc import Sequence

import numpy as np

from ..base import Lang
from ..table import Usage, english_table
from .grammar import FUNCTION_WORDS, PARTICLES
from .inflection import readings, word_family

_CLITICS = re.compile(r"(?:'(?:s|re|ve|ll|d|m|em))+$")
_NUMBER_ENDINGS = tuple("zero one two three four five six ven eight nine ten elve teen ty dred sand lion".split())
_WORD_ENDING = re.compile(
    r"...(?:ated|ating|[iy][sz](?:ed?|es|ing)|if(?:y|ied|ying)|[st]ions?|ness|ments?|it(?:y|ies)|ous|[ai]ble"
    r"|i[cs]al|isms?|ists?|ive|ful|less|(?:al|ous|ing|ed|ive|ful)ly|olog(?:y|ies)|itis|osis|istic|atory)$"
)


class English(Lang):
    has_table = has_levels = has_dictionary = True
    function_words = FUNCTION_WORDS | PARTICLES | {"one"}
    whole_contractions = frozenset(
        "gonna gotta wanna gimme lemme dunno y'all c'mon o'clock ma'am 's 're 've 'll 'd 'm 'em 'tis 'twas".split()
    )
    # These take 's, 'll, n't and the like as a contraction rather than as a possessive.
    # Among them are the stubs that spaCy's tokenizer cuts from "won't", "gonna" and their kind.
    contraction_hosts = frozenset(
        """i you he she it we they there here that this these those who what when where why how let y'
        do does did is are was were has have had can could may might must need ought should would dare
        wo ca sha ai gon got not nt n't""".split()
    )
    contraction_tails = frozenset("'s 're 've 'll 'd 'm n't s re ve ll d m nt na ta not all".split())

    def may_be_number(self, folded: str) -> bool:
        return folded.endswith(_NUMBER_ENDINGS) or not folded.isalpha()

    def family(self, word: str) -> set[str]:
        return word_family(word)

    def lemmas(self, words: Sequence[str]) -> list[str]:
        return list(words)

    def dictionary_form(self, text: str) -> str:
        folded = self.fold(text)
        listed = [lemma for lemma, _ in readings(folded)]
        if listed or not folded.isalpha():
            return folded if folded in listed or not listed else listed[0]
        # A rare noun is in no table of inflections.
        singular = folded.removesuffix("s")
        is_plural = not folded.endswith(("ss", "us", "is")) and english_table().find([singular])[0] >= 0
        return singular if is_plural else folded

    def matches(self, word: str) -> set[str]:
        return word_family(word)

    def grades_and_usage(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        table = english_table()
        rows = table.find(words)
        usage = table.usage(rows)
        unknown = np.flatnonzero(usage == Usage.UNKNOWN).tolist()
        usage[[index for index in unknown if has_english_ending(words[index])]] = Usage.WORD
        return table.grades(rows), usage

    def _without_clitics(self, run: str) -> str:
        if run.endswith("in'"):
            return run[:-1] + "g"
        run = run.rstrip("'")
        host = _CLITICS.sub("", run) if "'" in run else run
        if run in self.whole_contractions or host.endswith("n't") or (host != run and host in self.contraction_hosts):
            return ""
        return host


def has_english_ending(word: str) -> bool:
    """Whether a word that no dictionary has looks like a coinage rather than a name."""
    return _WORD_ENDING.search(word) is not None
