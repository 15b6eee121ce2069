"""Fitting a sure substitute into its sentence, or declining to."""

from typing import NamedTuple

from ..lang.en.grammar import (
    ARTICLES,
    BE,
    CONJUNCTIONS,
    DEGREE_WORDS,
    DETERMINERS,
    HAVE,
    LINKING_VERBS,
    MODALS,
    NEGATIONS,
    OBJECTS,
    PARTICLES,
    PREPOSITIONS,
    is_adverb,
    is_content,
)
from ..lang.table import Usage, english_table
from . import thesaurus
from .inflect import SLOT, in_case_of, indefinite_article, inflect, with_object
from .tagging import word_before_adverbs
from .target import Target

_QUOTES = frozenset("\"'“”")
_OPENERS = frozenset("\"'“‘([{—–*_")
_JOINERS = frozenset("-/_@#\\=+&")
_FLAT_ADVERBS = frozenset("well fast hard much alone again too enough first early late more less together".split())


class Edit(NamedTuple):
    """New text for a range of a passage's words."""

    start: int
    end: int
    text: str


def has_pronoun_object(target: Target) -> bool:
    after = target.after()
    return after in OBJECTS or (after in ("her", "this", "that") and not _starts_phrase(target.after(2)))


def _starts_phrase(word: str) -> bool:
    return word[:1].isalnum() and word not in PREPOSITIONS and word not in CONJUNCTIONS


def is_protected(target: Target) -> bool:
    """Names, words quoted as words, and pieces of a longer token are never rewritten."""
    passage = target.passage
    first, last = passage.doc[passage.tokens[target.start]], passage.doc[passage.tokens[target.end - 1]]
    if last.i - first.i != target.end - 1 - target.start or (target.before() in _QUOTES and target.after() in _QUOTES):
        return True
    if target.after() in _JOINERS and not last.whitespace_:
        return True
    if first.i and target.before()[-1:] not in _OPENERS and not target.before()[-1:].isalpha():
        previous = first.nbor(-1)
        if not (previous.whitespace_ or previous.is_space):
            return True
    if not last.is_lower and last.i != first.i and not last.is_upper:
        return True
    if first.is_lower:
        return False
    is_name = english_table().usage(english_table().find([passage.words[target.start]]))[0] != Usage.WORD
    if is_name and (first.is_alpha and target.end - target.start == 1) or first.ent_type:
        return True
    is_first_word = not (target.before()[:1].isalnum() or target.before() == ",") or first.nbor(-1).is_space
    follower = passage.doc[last.i + 1 : last.i + 2].text
    return not first.is_upper and (not is_first_word or (follower.istitle() and not target.text.endswith("ly")))


def fit(target: Target, substitute: str, tag: str) -> Edit | None:
    """The edit that puts the substitute in, taking in the neighbours that must change with it."""
    words = substitute.split(" ")
    nearby = target.passage.words[target.start - 3 : target.start] + target.passage.words[target.end : target.end + 3]
    if any(is_content(word) and word in nearby for word in words) or words[-1] == target.after():
        return None
    if words[0] == target.before() or (words[0] in DETERMINERS and _is_modified(target)):
        return None
    if not NEGATIONS.isdisjoint(words) and not _can_take_negation(target, words):
        return None
    if tag.startswith("V"):
        return _fit_verb(target, substitute, tag)
    if tag.startswith(("J", "R")):
        return _fit_modifier(target, substitute, tag)
    if tag.startswith("N") and not _noun_fits(target, substitute):
        return None
    return Edit(target.start, target.end, substitute)


def fit_anyway(target: Target, substitute: str) -> Edit:
    """For a user's own swap, which is made wherever it matches."""
    if SLOT in substitute and has_pronoun_object(target):
        return Edit(target.start, target.end + 1, with_object(substitute, target.after()))
    return Edit(target.start, target.end, substitute.replace(SLOT, " "))


def _noun_fits(target: Target, noun: str) -> bool:
    words, after = noun.split(" "), target.after()
    has_tail = len(words) > 1 and not PREPOSITIONS.isdisjoint(words)
    if _ends_compound(target) or (has_tail and (is_content(after) or after in ("of", "'s", "'"))):
        return False
    return after not in ("'", "'s") or noun.endswith("s") == target.text.endswith("s")


def _ends_compound(target: Target) -> bool:
    """Nouns in a row make a term, and "performance venues" are not "performance places"."""
    tag, before = target.passage.tags[target.start - 1], target.before()
    if tag or not is_content(before):
        return tag in ("NN", "NNS")
    readings = thesaurus.readings(before)
    return bool(readings) and readings[0][1] == "NN"


def _is_modified(target: Target) -> bool:
    return target.before() in DETERMINERS or target.passage.tags[target.start - 1].startswith("J")


def _can_take_negation(target: Target, words: list[str]) -> bool:
    """ "Insufficient" may become "not enough", but not beside another negation or before most nouns."""
    if not NEGATIONS.isdisjoint(target.passage.words[target.start - 6 : target.start]):
        return False
    return target.before() in BE and (words == ["not", "enough"] or not is_content(target.after()))


def _fit_verb(target: Target, verb: str, tag: str) -> Edit | None:
    before, after, words = word_before_adverbs(target), target.after(), verb.split(" ")
    is_passive = tag == "VBN" and before not in HAVE
    # A participle before a noun is an adjective, and another verb's participle may not be one.
    is_before_noun = tag in ("VBN", "VBG") and is_content(after) and before not in BE and before not in HAVE
    if is_before_noun and (is_passive or target.passage.tags[target.start - 1].startswith("J")):
        return None
    if words[0] in ("be", "was") or words[0] in MODALS or (tag == "VBG" and after == "of"):
        return None
    if len(words) > 1 and (after in PARTICLES - {"in", "on"} or target.before() in ("self", "well")):
        return None
    if SLOT in verb:
        if has_pronoun_object(target):
            return fit_anyway(target, verb)
        if verb.split(SLOT)[1] not in PARTICLES and not is_passive:
            return None
    elif words[-1] in PREPOSITIONS - PARTICLES and not is_passive and not _starts_phrase(after):
        return None
    return Edit(target.start, target.end, verb.replace(SLOT, " "))


def _fit_modifier(target: Target, modifier: str, tag: str) -> Edit | None:
    before, words = target.before(), modifier.split(" ")
    is_graded = before in DEGREE_WORDS or (is_adverb(before) and before.endswith("ly"))
    if len(words) > 1 and is_graded:
        return None
    if tag == "RB":
        # "Rapidly grew" cannot become "fast grew", nor "more rapidly" "more fast".
        is_stiff = modifier in _FLAT_ADVERBS or words[0] in PREPOSITIONS or words[0] in ARTICLES
        return (
            None if is_stiff and (is_graded or is_content(target.after())) else Edit(target.start, target.end, modifier)
        )
    if len(words) > 1 and is_content(target.after()) and words[0] not in DEGREE_WORDS and not is_adverb(words[0]):
        return None
    if before in ("more", "most") and tag == "JJ":
        return _fit_degree(target, modifier)
    return Edit(target.start, target.end, modifier)


def _fit_degree(target: Target, adjective: str) -> Edit | None:
    """ "More arduous" becomes "harder". In "more affluent people", "more" may count the people."""
    is_superlative = target.before() == "most"
    graded = inflect(adjective, "JJS" if is_superlative else "JJR", thesaurus.shipped_forms)
    if " " in graded:
        return Edit(target.start, target.end, adjective)
    if is_superlative:
        is_degree = target.before(2) in DETERMINERS - {"a", "an", "no"} or target.before(2) == "'s"
    else:
        is_degree = not is_content(target.after()) or target.before(2) in ARTICLES | LINKING_VERBS - {"are", "were"}
    return Edit(target.start - 1, target.end, graded) if is_degree and target.before(3) != "more" else None


def as_written(target: Target, edit: Edit) -> tuple[int, int, str]:
    """The edit's first and last character and its text, in the original's case and with "a" or "an" mended."""
    passage = target.passage
    doc, first, last = passage.doc, passage.tokens[edit.start], passage.tokens[edit.end - 1]
    text = in_case_of(doc[first].text, edit.text)
    # The article may stand before an opening quote mark or bracket.
    article = edit.start - (2 if passage.words[edit.start - 1] in _OPENERS else 1)
    if passage.words[article] in ("a", "an") and passage.words[article] != indefinite_article(text):
        written = doc[passage.tokens[article]]
        is_letter = written.text == "A" and passage.words[article - 1][:1].isalpha() and not text.isupper()
        if not is_letter:
            mended = in_case_of(text if text.isupper() else written.text, indefinite_article(text))
            text = mended + doc[written.i : first].text_with_ws[len(written) :] + text
            first = written.i
    return doc[first].idx, doc[last].idx + len(doc[last]), text
