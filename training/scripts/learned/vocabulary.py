"""Which forms the table holds, the base word of each, and which of them are names."""

import re
from collections import defaultdict
from functools import cache
from itertools import islice
from typing import NamedTuple

import lemminflect
import regex
import wordfreq
from lemminflect.core.InflectionRules import InflectionRules
from spacy.lang.en.stop_words import STOP_WORDS

from spacy_cwi.lang.en.english import has_english_ending
from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.lang.table import LONGEST_ENTRY_BYTES, Usage

from ..scale import MOST_WORDS
from .resources import UPOS, tubelex_forms, tubelex_lemmas, vectors, wordnet_lemmas

OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "pl")
_SPELLING = regex.compile(r"\p{Latin}+(?:'\p{Latin}{3,})?")
_BRITISH_TO_AMERICAN = [
    (re.compile(british), american)
    for british, american in [
        (r"(?<=...)is(?=e|ing|ation|able)", "iz"), (r"ys(?=e|ing)", "yz"), (r"(?<=..)our", "or"),
        (r"(?<=[tbgv])re(?=s?$)", "er"), (r"(?<=[tb])red$", "ered"), (r"(?<=...)ll(?=ed|ing|er|or|ous|ist)", "l"),
        (r"(?<=..)ence(?=s?$|less)", "ense"), (r"ogue", "og"), (r"[ao]e(?=[a-z]{2})", "e"), (r"mme(?=s?$)", "m"),
        (r"(?<=[ioa])l(?=s?$|ment|ful)", "ll"), (r"^grey", "gray"), (r"^tyre", "tire"), (r"^cheque", "check"),
        (r"ould", "old"), (r"^scept", "skept"), (r"ough", "ow"), (r"^pyj", "paj"), (r"^cos(?=[yi])", "coz"),
        (r"ellery", "elry"), (r"inium", "inum"), (r"^aerop", "airp"), (r"tis(?=e|ing)", "tic"),
        (r"oeuvre", "euver"), (r"^moust", "must"), (r"sulph", "sulf"), (r"gement", "gment"), (r"^enq", "inq"),
    ]
]  # fmt: skip


class Vocabulary(NamedTuple):
    words: list[str]
    #: The American spelling of each British one.
    american: dict[str, str]
    #: The base word of each form that is mainly an inflection.
    base: dict[str, str]
    #: Forms that a dictionary has, as a lemma or as an inflection of one.
    in_dictionary: set[str]


@cache
def vocabulary() -> Vocabulary:
    lemmas_of = _lemmas_of_forms()
    candidates = {*islice(wordfreq.get_frequency_dict("en", "best"), MOST_WORDS), *lemmas_of, *wordnet_lemmas().proper}
    words = sorted(
        (word for word in candidates if _SPELLING.fullmatch(word) and len(word.encode()) <= LONGEST_ENTRY_BYTES),
        key=str.encode,
    )
    known = set(words)
    american = {word: spelling for word in words if (spelling := _american(word, lemmas_of, known))}
    american = {british: spelling for british, spelling in american.items() if spelling not in american}
    base = {word: american.get(lemma, lemma) for word in words if (lemma := _base(word, lemmas_of, known))}
    base = {word: lemma for word, lemma in base.items() if lemma in known}
    base = {word: base.get(lemma, lemma) for word, lemma in base.items()}
    return Vocabulary(words, american, base, set(lemmas_of) | STOP_WORDS)


@cache
def lemmas_with_pos() -> set[tuple[str, str]]:
    readings = {(lemma, UPOS[synset.pos()]) for lemma, synsets in wordnet_lemmas().common.items() for synset in synsets}
    for word in wordfreq.top_n_list("en", MOST_WORDS or 100_000):
        for pos, lemmas in lemminflect.getAllLemmas(word).items():
            readings.update((lemma, "VERB" if pos == "AUX" else pos) for lemma in lemmas)
    return readings


def _possible_forms(lemma: str, pos: str) -> list[tuple[str, ...]]:
    """Nonstandard spellings too, since texts have them."""
    forms = lemminflect.getAllInflections(lemma, pos)
    if pos == "NOUN" and "NNS" not in forms:
        forms = {"NNS": InflectionRules.buildRegNoun(lemma)}
    elif pos == "VERB":
        regular = zip(("VBZ", "VBD", "VBG"), InflectionRules.buildRegVerb(lemma), strict=True)
        forms = {tag: (form,) for tag, form in regular} | forms
    return list(forms.values())


def _lemmas_of_forms() -> dict[str, set[str]]:
    lemmas_of = defaultdict(set)
    for lemma, pos in lemmas_with_pos():
        if lemma.isalpha():
            lemmas_of[lemma].add(lemma)
            for spellings in _possible_forms(lemma, pos) if len(lemma) > 2 or pos == "VERB" else ():
                for form in spellings:
                    lemmas_of[form].add(lemma)
    return dict(lemmas_of)


def _american(word: str, lemmas_of: dict[str, set[str]], known: set[str]) -> str | None:
    def senses(form: str) -> set:
        return {sense for lemma in lemmas_of.get(form, ()) for sense in wordnet_lemmas().common.get(lemma, ())}

    for pattern, replacement in _BRITISH_TO_AMERICAN:
        spelling = pattern.sub(replacement, word)
        if spelling != word and spelling in known and zipf_lookup("en")(spelling) > zipf_lookup("en")(word) - 1:
            is_unlisted_variant = word not in lemmas_of and len(word) > 7 and replacement in ("iz", "yz", "or", "l")
            if is_unlisted_variant or senses(word) & senses(spelling):
                return spelling
    return None


def _base(word: str, lemmas_of: dict[str, set[str]], known: set[str]) -> str | None:
    zipf = zipf_lookup("en")
    lemmas = sorted(lemmas_of.get(word, set()) - {word})
    if word not in lemmas_of and len(word) > 5 and not word.endswith("ss"):
        plurals_of = [word[:-1], word[:-2] if word.endswith(("xes", "ses", "hes")) else ""]
        lemmas = [stem for stem in plurals_of if word[-1] == "s" and stem in known and zipf(stem) > zipf(word)]
    if not lemmas:
        return None
    lemma = max(lemmas, key=zipf)
    if word in lemmas_of.get(word, ()):
        # "building" and "ground" are words in their own right; "relinquished" and "found" hardly are.
        as_form = tubelex_forms().get(word, [0])[0]
        stands_alone = tubelex_lemmas().get(word, (0,))[0] > 0.5 * as_form
        is_regular = word.endswith(("ed", "ing", "s"))
        if stands_alone and (not is_regular or zipf(word) > zipf(lemma) + 0.3):
            return None
    return lemma if zipf(word) < zipf(lemma) + 1 or word not in lemmas_of.get(word, ()) else None


def capital_lead(word: str) -> float:
    """Above 0 when web text has the word more often with a capital than without."""
    lower, title, upper = vectors().log_ranks(word)
    return lower - min(title, upper)


def usage(word: str) -> Usage:
    lead, is_proper = capital_lead(word), word in wordnet_lemmas().proper
    tag = tubelex_lemmas().get(word, (0, ""))[1]
    if word in vocabulary().in_dictionary:
        # "Moreover" leads with a capital too, so a second source must know the word as a name.
        if word in STOP_WORDS or not (is_proper or tag == "PROPN") or lead < (-0.7 if is_proper else 0):
            return Usage.WORD
        if lead < 0.7 or not (is_proper and tag == "PROPN" or word not in wordnet_lemmas().common):
            return Usage.WORD_OR_NAME
    elif not is_proper or lead < 0:
        if lead < -0.3 or lead <= 0 and (has_english_ending(word) or tag in ("VERB", "ADJ", "ADV")):
            return Usage.WORD
        if lead < 0 or lead == 0 and vocabulary().base.get(word) in vocabulary().in_dictionary:
            return Usage.WORD_OR_NAME
    elsewhere = max(zipf_lookup(lang)(word) for lang in OTHER_LANGUAGES)
    return Usage.NAME_IN_ANY_LANGUAGE if elsewhere < zipf_lookup("en")(word) + 0.9 else Usage.NAME
