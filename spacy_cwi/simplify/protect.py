"""Places where no swap is made, however safe its words are."""

from ..dictionary.entries import dictionary
from ..lang.en.grammar import SENTENCE_ENDS, is_content
from .passage import Passage
from .target import Target

_QUOTES = frozenset("\"'“”`")
OPENERS = frozenset("\"'“‘([{—–*_")
_JOINERS = frozenset([*"-/_@#\\=+&(<`", "--"])
_BEFORE_A_TERM = frozenset("called termed term word named".split())
_AFTER_A_TERM = frozenset("means refers (".split())


def is_protected(target: Target, *, rewrite_quotes: bool) -> bool:
    """Names, quotations, words quoted as words, and pieces of a longer token. This holds for a user's swaps too."""
    passage, last = target.passage, target.end - 1
    crosses_line = passage.tokens[last] - passage.tokens[target.start] != last - target.start
    if crosses_line or not passage.names.isdisjoint(range(target.start, target.end)):
        return True
    if target.before() in _QUOTES and target.after() in _QUOTES:
        return True
    if target.after() in _JOINERS and passage.is_glued(last):
        return True
    before = target.before()[-1:]
    if before not in OPENERS and not before.isalpha() and passage.is_glued(target.start - 1):
        return True
    return not rewrite_quotes and passage.is_quoted(target.start)


def is_own_term(target: Target) -> bool:
    """Whether the text capitalises it, says what it means, or has marks stuck to it."""
    passage, written = target.passage, target.passage.texts[target.start]
    # "--verbose" and "commence--" are more than the word.
    if not (written[0].isalpha() and passage.texts[target.end - 1][-1].isalpha()):
        return True
    if target.after() in _AFTER_A_TERM or (target.before(), target.after()) == ("(", ")"):
        return True
    if not _BEFORE_A_TERM.isdisjoint(passage.words[target.start - 2 : target.start]) or target.before(2) == "known":
        return True
    if written.isupper():
        return not (passage.texts[target.start - 1].isupper() or passage.texts[target.end].isupper())
    if any(text[0].isupper() for text in passage.texts[target.start + 1 : target.end]):
        return True
    # A capital is harmless only where it opens a sentence, and not a title.
    follower = passage.texts[target.end]
    is_in_title = follower.istitle() and is_content(follower.lower()) and target.end not in passage.names
    return written[0].isupper() and (is_in_title or not opens_sentence(target))


def opens_sentence(target: Target) -> bool:
    before = target.before(2) if target.before() in OPENERS else target.before()
    if not before.strip() or before in SENTENCE_ENDS or not (before[0].isalnum() or before == ","):
        return True
    return target.passage.tokens[target.start] - target.passage.tokens[target.start - 1] > 1


def is_in_compound(target: Target) -> bool:
    """Nouns in a row make a term, and "performance venues" are not "performance places"."""
    # A plural is seldom the first noun of a row.
    is_followed = not target.text.endswith("s") and _is_noun(target.passage, target.end, ("NN", "NNS"))
    return is_followed or _is_noun(target.passage, target.start - 1, ("NN",))


def _is_noun(passage: Passage, index: int, usual_tags: tuple[str, ...]) -> bool:
    tag = passage.tag(index)
    if tag or not is_content(passage.words[index]):
        return tag in ("NN", "NNS")
    form = passage.batch.traits.form[passage.batch.rows[passage.position(index)]]
    return not form or dictionary().commonest_tag(form) in usual_tags
