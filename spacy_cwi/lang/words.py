"""What counts as a word. Every backend and every corpus counter goes through these functions."""

import unicodedata

import regex

HYPHENS = frozenset("-\u2010\u2011")
# Longer runs of letters are data, not vocabulary: the longest dictionary words have under 70.
LONGEST_WORD = 200

_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
_PLAIN_CHARACTERS = str.maketrans("’‘ʼ´`\u2010\u2011", "'''''--", _INVISIBLE + "™®©℠ℹⓂ")
_ADDRESS = regex.compile(
    r"@\w|://|^\W*(?:www\.|mailto:|[~.]{0,2}/\w+/|[a-z]:\\)|\w\w\.[a-z]{2,}/"
    r"|\w\.(?:com|org|net|edu|gov|int|mil|info|biz|io|ai|co|dev|app|eu|uk|de|fr|es|nl|ca|au|ru|ch|tv)\b"
    r"|\w\.(?:txt|pdf|docx?|xlsx?|html?|md|py|js|json|csv|xml|png|jpe?g|zip)\b"
)
_ABBREVIATION = regex.compile(r"(?:\p{L}\.){2,}|(?:\p{L}\.)+\p{L}")
_RUN = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*(?:['·][\p{L}\p{M}]+)*'?")
_PARAGRAPH_BREAK = regex.compile(r"\n\s*\n|\r\r|\u2029")
_DIGIT = regex.compile(r"\p{N}")
_ENGLISH_CLITICS = regex.compile(r"(?:'(?:s|re|ve|ll|d|m|em))+$")
_ELISION = regex.compile(r"^(?:\p{L}{1,2}|\p{L}*(?:qu|ll)|quest)'")
_ENGLISH_WORD_ENDING = regex.compile(
    r"...(?:ated|ating|[iy][sz](?:ed?|es|ing)|if(?:y|ied|ying)|[st]ions?|ness|ments?|it(?:y|ies)|ous|[ai]ble"
    r"|i[cs]al|isms?|ists?|ive|ful|less|(?:al|ous|ing|ed|ive|ful)ly|olog(?:y|ies)|itis|osis|istic|atory)$"
)
_ELIDING_LANGUAGES = frozenset({"fr", "it", "ca"})

# English words that take 's, 'll, n't and the like as a contraction rather than as a possessive,
# with the stubs that spaCy's tokenizer cuts from "won't", "gonna" and their kind.
CONTRACTION_HOSTS = frozenset(
    """i you he she it we they there here that this these those who what when where why how let y'
    do does did is are was were has have had can could may might must need ought should would dare
    wo ca sha ai gon got not nt n't""".split()
)
_WHOLE_CONTRACTIONS = frozenset(
    "gonna gotta wanna gimme lemme dunno y'all c'mon o'clock ma'am 's 're 've 'll 'd 'm 'em 'tis 'twas".split()
)
# Before a hyphen these only modify the next word, and say nothing about how hard it is.
PREFIXES = frozenset("anti bi co de e ex mid mini multi non pre pro re semi sub un".split())
# After a number, a unit is part of an amount. The technical ones are so only when joined to it.
EVERYDAY_UNITS = frozenset("km kg mg mm cm ml g mph kph kmh ft lb lbs oz bn pm".split())
UNITS = EVERYDAY_UNITS | frozenset("m k kb mb gb tb kw kwh hz ghz mhz nm ha in yd t".split())


def fold(text: str, lang: str) -> str:
    """Lower case, with ligatures, soft hyphens and typographic apostrophes and hyphens made plain."""
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN_CHARACTERS))
    if lang == "tr":
        text = text.replace("I", "ı").replace("İ", "i")
    return text.lower()


def split_words(folded: str, lang: str) -> list[str]:
    """The vocabulary in one folded token: "mother-in-law's" holds three words.

    Numbers, amounts, addresses, punctuation and contractions hold none.
    """
    if len(folded) > LONGEST_WORD or (lang == "en" and folded in _WHOLE_CONTRACTIONS):
        return []
    if folded.isalpha():
        return [folded]
    if _ADDRESS.search(folded) or _ABBREVIATION.fullmatch(folded):
        return []
    words = (_without_clitics(run, lang) for run in _RUN.findall(folded) if not _DIGIT.search(run))
    return [word for word in words if word]


def _without_clitics(run: str, lang: str) -> str:
    if lang in _ELIDING_LANGUAGES:
        return _ELISION.sub("", run).rstrip("'")
    if lang != "en":
        return run.split("'")[0] if lang == "tr" else run.rstrip("'").removesuffix("'s")
    if run.endswith("in'"):
        return run[:-1] + "g"
    run = run.rstrip("'")
    host = _ENGLISH_CLITICS.sub("", run)
    if run in _WHOLE_CONTRACTIONS or host.endswith("n't") or (host != run and host in CONTRACTION_HOSTS):
        return ""
    return host


def words_in(text: str, lang: str) -> list[str]:
    """The vocabulary in any stretch of raw text."""
    return [word for chunk in text.split() for word in split_words(fold(chunk, lang), lang)]


def has_english_ending(word: str) -> bool:
    """Whether a word that no dictionary has looks like a coinage rather than a name."""
    return _ENGLISH_WORD_ENDING.search(word) is not None


def breaks_paragraph(space: str) -> bool:
    """A blank line ends a phrase, and a single line break does not."""
    return _PARAGRAPH_BREAK.search(space) is not None
