"""Fitting a sure substitute into its sentence, or declining to."""

from typing import NamedTuple

from ..dictionary.entries import DELETION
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
    SENTENCE_ENDS,
    is_adverb,
    is_content,
)
from .inflect import SLOT, in_case_of, indefinite_article, inflect, with_object
from .passage import REACH
from .protect import OPENERS, is_in_compound, opens_sentence
from .target import Target

_FLAT_ADVERBS = frozenset("well fast hard much alone again too enough first early late more less together".split())
_NO_PASSIVE = frozenset("had got gotten become happened come gone lacked let".split())
# Words that start alike for this many letters sound like one word twice: "the infection is infectious".
_ECHO_LETTERS = 5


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


def _word_before_adverbs(target: Target) -> str:
    distance = 1
    while distance < 4 and is_adverb(target.before(distance)) and target.before(distance) != "n't":
        distance += 1
    return target.before(distance)


def _echoes(target: Target, words: list[str]) -> bool:
    passage = target.passage
    nearby = passage.words[target.start - REACH : target.start] + passage.words[target.end : target.end + REACH]
    beginnings = tuple(word[:_ECHO_LETTERS] for word in words if is_content(word) and len(word) > 3)
    is_repeated = any(is_content(word) and word in nearby[REACH - 3 : REACH + 3] for word in words)
    return is_repeated or any(word.startswith(beginnings) for word in nearby)


def fit(target: Target, substitute: str, tag: str) -> Edit | None:
    """The edit that puts the substitute in, taking in the neighbours that must change with it."""
    if substitute == DELETION:
        return _fit_deletion(target) if target.after()[:1].isalnum() or target.after() == "," else None
    words = substitute.split(" ")
    if _echoes(target, words) or words[-1] == target.after():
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
    if substitute == DELETION:
        return _fit_deletion(target)
    if SLOT in substitute and has_pronoun_object(target):
        # "Gave it all up", but "gave them up all the same".
        is_longer = target.after(2) in ("all", "both") and not _starts_phrase(target.after(3))
        end = target.end + 1 + is_longer
        return Edit(target.start, end, with_object(substitute, " ".join(target.passage.texts[target.end : end])))
    return Edit(target.start, target.end, substitute.replace(SLOT, " "))


def _fit_deletion(target: Target) -> Edit:
    """Takes in the commas that set it off, and the next word, which may need a capital or another article."""
    passage, start, end = target.passage, target.start, target.end
    if target.after() == "," and (opens_sentence(target) or target.before() in (",", ";")):
        start, end = start - (target.before() == ","), end + 1
    follower = passage.texts[end]
    is_on_line = follower.strip() and passage.tokens[end] == passage.tokens[end - 1] + 1
    if start == target.start and is_on_line and follower not in SENTENCE_ENDS and not passage.is_glued(end - 1):
        return Edit(start, end + 1, follower)
    if start < target.start or opens_sentence(target):
        return Edit(start, end, DELETION)
    # At the end of a clause, the space and any comma before it go too.
    start -= 1 + (target.before() == ",")
    return Edit(start, end, passage.texts[start])


def _noun_fits(target: Target, noun: str) -> bool:
    words, after = noun.split(" "), target.after()
    has_tail = len(words) > 1 and not PREPOSITIONS.isdisjoint(words)
    if is_in_compound(target) or (has_tail and (is_content(after) or after in ("of", "'s", "'"))):
        return False
    return after not in ("'", "'s") or noun.endswith("s") == target.text.endswith("s")


def _is_modified(target: Target) -> bool:
    return target.before() in DETERMINERS or target.passage.tag(target.start - 1).startswith("J")


def _can_take_negation(target: Target, words: list[str]) -> bool:
    """ "Insufficient" may become "not enough", but not beside another negation or before most nouns."""
    if not NEGATIONS.isdisjoint(target.passage.words[target.start - 6 : target.start]):
        return False
    return target.before() in BE and (words == ["not", "enough"] or not is_content(target.after()))


def _fit_verb(target: Target, verb: str, tag: str) -> Edit | None:
    before, after, words = _word_before_adverbs(target), target.after(), verb.split(" ")
    is_passive = tag == "VBN" and before not in HAVE
    # A participle before a noun is an adjective, and another verb's participle may not be one.
    is_before_noun = tag in ("VBN", "VBG") and is_content(after) and before not in BE and before not in HAVE
    if is_before_noun and (is_passive or target.passage.tag(target.start - 1).startswith("J")):
        return None
    if is_passive and words[0] in _NO_PASSIVE:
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
    graded = inflect(adjective, "JJS" if is_superlative else "JJR")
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
    start, written = passage.offset(edit.start), passage.texts[edit.start]
    end = passage.offset(edit.end - 1) + len(passage.texts[edit.end - 1])
    text = in_case_of(written, edit.text)
    # The article may stand before an opening quote mark or bracket.
    at = edit.start - (2 if passage.words[edit.start - 1] in OPENERS else 1)
    article = indefinite_article(text, in_capitals=written.isupper())
    if text and passage.words[at] in ("a", "an") and passage.words[at] != article:
        is_letter = passage.texts[at] == "A" and passage.words[at - 1][:1].isalpha() and not written.isupper()
        if not is_letter:
            between = passage.doc[passage.tokens[at] : passage.tokens[edit.start]].text_with_ws[
                len(passage.texts[at]) :
            ]
            text = in_case_of(written if written.isupper() else passage.texts[at], article) + between + text
            start = passage.offset(at)
    return start, end, text
