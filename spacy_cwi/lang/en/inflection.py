"""Inflections and stems.

English goes through lemminflect's dictionaries and spelling rules. Its guessers for unknown words are
left alone, because they load pickles.
"""


def inflections(lemma: str, pos: str) -> dict[str, tuple[str, ...]]:
    """The spellings of an English NOUN, VERB, ADJ or ADV for each Penn tag, the usual one first."""
    import lemminflect
    from lemminflect.core.InflectionRules import InflectionRules

    forms = lemminflect.getAllInflections(lemma, pos)
    if pos == "NOUN" and "NNS" not in forms:
        return {"NN": (lemma,), "NNS": tuple(InflectionRules.buildRegNoun(lemma))}
    if pos == "VERB":
        third, past, participle = InflectionRules.buildRegVerb(lemma)
        forms = {"VB": (lemma,), "VBZ": (third,), "VBD": (past,), "VBG": (participle,)} | forms
        return {"VBN": forms["VBD"], "VBP": forms["VB"]} | forms
    return forms


def word_family(word: str) -> set[str]:
    """Every inflection of every English lemma that `word` may be a form of."""
    import lemminflect

    readings = [
        (lemma, "VERB" if pos == "AUX" else pos)
        for pos, lemmas in lemminflect.getAllLemmas(word).items()
        for lemma in lemmas
    ]
    if not readings and len(word) > 2:
        readings = [(lemma, pos) for lemma in _possible_lemmas(word) for pos in ("NOUN", "VERB")]
    family = {word}
    for lemma, pos in readings:
        forms = {form for spellings in inflections(lemma, pos).values() for form in spellings}
        if word in forms:
            family |= forms
    return family


def _possible_lemmas(word: str) -> list[str]:
    endings = [("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("d", ""), ("ing", ""), ("ing", "e")]
    stripped = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
    return [word, *(lemma for lemma in stripped if len(lemma) > 2)]


def parts_of_speech(lemma: str) -> set[str]:
    """Those for which the dictionary has this English word as a base form."""
    import lemminflect

    return {pos for pos, lemmas in lemminflect.getAllLemmas(lemma).items() if lemma in lemmas}


def is_plural(noun: str) -> bool:
    import lemminflect

    lemmas = lemminflect.getAllLemmas(noun, "NOUN").get("NOUN")
    if lemmas:
        return noun == "people" or (noun.endswith("s") or noun not in lemmas) and lemmas != (noun,)
    return noun.endswith("s") and not noun.endswith(("ss", "us", "is"))
