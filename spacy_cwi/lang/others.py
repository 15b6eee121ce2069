"""Languages that differ from the general rules in a point or two."""

from collections.abc import Sequence

import regex

from .base import Lang
from .frequencies import simplified_chinese

_ELISION = regex.compile(r"^(?:\p{L}{1,2}|\p{L}*(?:qu|ll)|quest)'")


class Eliding(Lang):
    """The word in "l'homme" is "homme"."""

    def _without_clitics(self, run: str) -> str:
        return _ELISION.sub("", run).rstrip("'")


class NounCapitalising(Lang):
    capitalises_nouns = True


class Turkish(Lang):
    def _lower(self, text: str) -> str:
        return text.replace("I", "ı").replace("İ", "i").lower()

    def _without_clitics(self, run: str) -> str:
        return run.split("'")[0]


class Chinese(Lang):
    needs_segmenter = True
    needs_no_lemmatizer = True

    def plain_spelling(self, word: str) -> str:
        return simplified_chinese(word)

    def lemmas(self, words: Sequence[str]) -> list[str]:
        return list(map(simplified_chinese, words))


class Japanese(Lang):
    """Its tokenizer gives the lemmas."""

    needs_no_lemmatizer = True


class Dutch(Lang):
    joints = (("", ""), ("s", ""), ("en", ""), ("e", ""), ("", "en"))
    affixes = frozenset(
        """aan achter bij door een ent era erin ers het her ing ingen heid isch ist lijk baar loos met mis naar ont
        onder over schap ster ten ter tie tje toe uit van ver voor""".split()
    )


class German(NounCapitalising):
    has_levels = True
    joints = (("", ""), ("s", ""), ("es", ""), ("n", ""), ("en", ""), ("", "e"), ("", "en"))
    affixes = frozenset(
        """auf aus bar bei das dem den der des durch ein eine ent end ende enden gen haft heit her hin ich ion ismus
        ist keit lich los mit nach nis sam schaft sie ste ten ter tum über und ung unter ver von vor zer""".split()
    )
    derivations = (("in(?:nen)?", "", "r"), ("chens?", "", ""))
    word_endings = regex.compile(r"..(?:ung|heit|keit|schaft|ion|tät|ismus|nis|ie|ik|enz|anz|ose|itis)(?:e?n|se)?$")


class Spanish(Lang):
    has_levels = True
    derivations = (
        ("(?:me|te|se|nos|os|l[oae]s?)", "", "r"),
        ("(?:me|te|se|nos|os)l[oae]s?", "", "r"),
        ("mente", "", ""),
        ("(?:it|ísim)([oa]s?)", r"\1", ""),
        ("qu(?:it|ísim)([oa]s?)", r"c\1", ""),
        ("e?cit[oa]s?", "", ""),
    )


class Portuguese(Lang):
    has_levels = True
    derivations = (("mente", "", ""), ("(?:inh|íssim)([oa]s?)", r"\1", ""), ("zinh[oa]s?", "", ""), ("á", "ar", "r"))


class French(Eliding):
    has_levels = True
    derivations = (("ement", "e", ""),)


class Italian(Eliding):
    has_levels = True
    derivations = (
        *(("(?:[mtscv]i|gli|ne|l[oaie])", ending, "re") for ending in ("", "e")),
        *(("(?:[mtscv]|gli)e(?:ne|l[oaie])", ending, "re") for ending in ("", "e")),
        ("mente", "", ""),
        ("issim([oaie])", r"\1", ""),
    )
