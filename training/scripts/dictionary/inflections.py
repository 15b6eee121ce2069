"""Builds the table of inflections and of British and American spellings.

Irregular verbs come from labels/irregular_verbs.txt. Every other choice between spellings goes to the commoner one.
"""

import gzip
import re
from collections import defaultdict
from functools import cache

import lemminflect

from spacy_cwi.lang.en.inflection import INFLECTIONS, regular_forms, with_ending, with_s
from spacy_cwi.lang.frequencies import zipf_lookup

from ..learned.resources import UPOS
from ..learned.vocabulary import lemmas_with_pos, vocabulary
from ..paths import LABELS

_POS = {UPOS[pos]: pos for pos in "nvar"}
_VERB_PREFIXES = "be dis for fore in inter mis off out over pre re un under up with".split()
_PRESENT = {"be": "is", "have": "has"}
_PAST_OF_BE = {"VBD": ["was", "were"], "VBN": ["been"]}
# Where counts mislead, because a spelling is also a verb or another noun's plural.
_PLURALS = {
    "person": ["people", "persons"], "fish": ["fish", "fishes"], "base": ["bases"], "staff": ["staffs"],
    "sheep": ["sheep"], "deer": ["deer"], "aircraft": ["aircraft"], "offspring": ["offspring"], "series": ["series"],
    "species": ["species"], "means": ["means"], "die": ["dice", "dies"], "penny": ["pennies", "pence"],
    "colon": ["colons"], "money": ["moneys", "monies"], "belief": ["beliefs"],
    "proof": ["proofs"], "relief": ["reliefs"], "medium": ["mediums", "media"],
}  # fmt: skip
_DEGREES = {
    "good": ("better", "best"), "well": ("better", "best"), "bad": ("worse", "worst"), "far": ("further", "furthest"),
    "little": ("smaller", "smallest"), "many": ("more", "most"), "much": ("more", "most"),
}  # fmt: skip
# Each side uses both, in different senses or parts of speech.
_SHARED_SPELLINGS = re.compile(
    "check|tire|program|meter|licens|practic|stor[yi]|draft|curb|dialog|analog|disk|demon|medieval|fet[au]|encyclop"
    "|inquir|judgment|marshal"
)
_RAREST_LEMMA = 1.0


@cache
def _irregular_verbs() -> dict[str, dict[str, list[str]]]:
    rows = map(str.split, (LABELS / "irregular_verbs.txt").read_text("utf-8").splitlines())
    return {"be": _PAST_OF_BE} | {verb: {"VBD": past.split(","), "VBN": done.split(",")} for verb, past, done in rows}


def _by_use(spellings: list[str]) -> list[str]:
    """The commonest first, but American before British."""
    zipf, american = zipf_lookup("en"), vocabulary().american
    is_british = {form: "ll" in form and american.get(form) in spellings for form in spellings}
    return sorted(is_british, key=lambda form: (is_british[form], -zipf(form)))


def _with_s_or_es(lemma: str) -> list[str]:
    """The rule fails for "goes", "stomachs" and "quizzes"."""
    rivals = {"o": lemma + "es", "h": lemma + "s", "z": lemma + "zes"}
    rival = rivals.get(lemma[-1], "")
    return _by_use([with_s(lemma), rival] if zipf_lookup("en")(rival) > 1.5 else [with_s(lemma)])


def _verb_forms(verb: str) -> dict[str, list[str]]:
    forms = regular_forms(verb, "v")
    forms["VBZ"] = [_PRESENT[verb]] if verb in _PRESENT else _with_s_or_es(verb)
    if verb.endswith("s"):
        doubled = {"VBD": verb + "sed", "VBN": verb + "sed", "VBG": verb + "sing"}
        forms |= {tag: [*forms[tag], form] for tag, form in doubled.items() if zipf_lookup("en")(form)}
    # Counts cannot speak for "singing" against "singeing".
    forms["VBG"] = [verb + "ing"] if verb in ("singe", "binge") else forms["VBG"]
    forms = {tag: _by_use(spellings) for tag, spellings in forms.items()}
    for prefix in ("", *_VERB_PREFIXES):
        if verb.startswith(prefix) and (past := _irregular_verbs().get(verb.removeprefix(prefix))):
            irregular = {tag: [prefix + form for form in spellings] for tag, spellings in past.items()}
            # "Relay" is not "re-lay".
            if not prefix or zipf_lookup("en")(forms["VBD"][0]) <= max(zipf_lookup("en")(irregular["VBN"][0]), 1.5):
                return forms | irregular
    return forms


def _noun_forms(noun: str) -> dict[str, list[str]]:
    zipf = zipf_lookup("en")
    listed = [form for form in lemminflect.getAllInflections(noun, "NOUN").get("NNS", ()) if form != noun]
    guessed = [re.sub("man$", "men", noun), re.sub("sis$", "ses", noun)]
    # A foreign plural far commoner than its noun is another word: "dive" is listed for "diva".
    possible = [form for form in listed + guessed if form != noun and 0 < zipf(form) < zipf(noun) + 0.6]
    is_regular = not possible or any(form.startswith(noun[:-1]) and form.endswith("s") for form in possible)
    plurals = _PLURALS.get(noun) or _by_use(possible + _with_s_or_es(noun) * is_regular + listed[:1])
    is_mass = noun in _mass_nouns() or (noun not in _PLURALS and zipf(plurals[0]) < zipf(noun) - 2.2)
    return {"NNS": [""] * is_mass + plurals}


@cache
def _mass_nouns() -> frozenset[str]:
    return frozenset((LABELS / "mass_nouns.txt").read_text("utf-8").split())


def _adjective_forms(adjective: str) -> dict[str, list[str]]:
    """None for an adjective that takes "more" and "most". Only "-est" is telling: an "-er" form may be a noun."""
    if adjective in _DEGREES:
        return {tag: [form] for tag, form in zip(("JJR", "JJS"), _DEGREES[adjective], strict=True)}
    zipf, superlative = zipf_lookup("en"), _by_use(with_ending(adjective, "est"))[0]
    is_listed = "JJS" in lemminflect.getAllInflections(adjective, "ADJ")
    if not is_listed or zipf(superlative) < max(zipf(adjective) - 2.9, 1.2):
        return {}
    return {"JJR": [superlative.removesuffix("st") + "r"], "JJS": [superlative]}


def forms_of(lemma: str, pos: str) -> dict[str, list[str]]:
    inflect = {"n": _noun_forms, "v": _verb_forms, "a": _adjective_forms}.get(pos)
    return inflect(lemma) if inflect else {}


def main() -> None:
    zipf, values = zipf_lookup("en"), defaultdict(dict)
    for lemma, pos in sorted((lemma, _POS[upos]) for lemma, upos in lemmas_with_pos() if upos in _POS):
        if lemma.isalpha() and lemma.isascii() and zipf(lemma) >= _RAREST_LEMMA and (len(lemma) > 2 or pos == "v"):
            values["f" + lemma][f"{lemma}|{pos}"] = None
            for tag, spellings in forms_of(lemma, pos).items():
                values[f"i{lemma}|{pos}"][f"{tag}|{','.join(spellings)}"] = None
                for form in filter(None, spellings):
                    values["f" + form][f"{lemma}|{pos}"] = None
    for british, american in vocabulary().american.items():
        # An old or rare variant marks no side.
        if (
            zipf(british) >= max(zipf(american) - 1.3, 1.5)
            and not _SHARED_SPELLINGS.match(american)
            and american in vocabulary().in_dictionary
        ):
            values["s" + british] = {f"american|{american}": None}
            values.setdefault("s" + american, {f"british|{british}": None})
    text = "\n".join(sorted("\t".join([key, *items]) for key, items in values.items()))
    INFLECTIONS.write_bytes(gzip.compress(text.encode("utf-8"), mtime=0))


if __name__ == "__main__":
    main()
