"""The closed word classes of English that selection and rewriting look for."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
# "her", "that" and "this" are missing because they also stand alone.
DETERMINERS = ARTICLES | _words("my your his its our their every another no whose")
QUANTIFIERS = _words("this that these those her some any all many most more much several each both such few other")
SUBJECTS = _words("i we they he she who")
OBJECTS = _words("it them him me us you myself yourself himself herself itself ourselves themselves")
MODALS = _words("will would can could may might must shall should 'll n't cannot please")
BE = _words("be is are was were been being am 're 'm become becomes became get gets got getting")
HAVE = _words("have has had having 've")
LINKING_VERBS = BE | _words("seem seems seemed remain remains remained feel feels felt look looks looked")
PARTICLES = _words("up down out off away back over in on through apart aside together around forward along")
PREPOSITIONS = _words(
    "of in on at by for from with to into onto about against between among through over under without "
    "after before during despite upon toward towards across within like as than"
)
CONJUNCTIONS = _words("and or but nor because although though while if when where which that so since until whether")
NEGATIONS = _words("not n't no never neither nor hardly without nothing none")
DEGREE_WORDS = _words(
    "very more most less least so too quite rather fairly extremely highly really pretty as how particularly "
    "especially somewhat relatively increasingly slightly completely totally absolutely incredibly truly"
)
ADVERBS = _words("not n't never also already just now still often always ever since even then all both once soon long")
FUNCTION_WORDS = (
    DETERMINERS | QUANTIFIERS | SUBJECTS | OBJECTS | MODALS | BE | HAVE | PREPOSITIONS | CONJUNCTIONS | ADVERBS
) | _words("do does did there here what why how said says")
SENTENCE_ENDS = _words(". ! ?")


def is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("ly") and word not in ("family", "italy", "july", "assembly", "ally"))


def is_content(word: str) -> bool:
    return word[:1].isalpha() and word not in FUNCTION_WORDS
