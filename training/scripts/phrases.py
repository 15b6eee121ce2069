"""The spellings of a phrase written with the placeholders of the label files."""

from spacy_cwi.lang.en.inflection import inflections
from spacy_cwi.simplify.inflect import TAGS, UNIVERSAL_POS, head_index

PLACEHOLDERS = {
    "one's": ["my", "your", "his", "her", "its", "our", "their", "one's"],
    "oneself": [
        "myself",
        "yourself",
        "himself",
        "herself",
        "itself",
        "ourselves",
        "yourselves",
        "themselves",
        "oneself",
    ],
}


def spellings_by_tag(phrase: str, pos: str) -> dict[str, list[list[str]]]:
    """For each tag, the spellings that may stand at each word. An object's slot stays "_"."""
    words = phrase.replace("-", " ").split()
    pattern = [PLACEHOLDERS.get(word, [word]) for word in words]
    patterns = {TAGS[pos][0]: pattern}
    head = head_index(words, pos)
    if pos in ("n", "v") or (pos == "a" and len(words) == 1):
        forms = inflections(words[head], UNIVERSAL_POS[pos])
        for tag in TAGS[pos][1:]:
            # The library lists the singular as a second plural of every noun that can be uncountable.
            spellings = [form for place, form in enumerate(forms.get(tag, ())) if not place or form != words[head]]
            if spellings:
                patterns[tag] = [*pattern[:head], spellings, *pattern[head + 1 :]]
        if words[head] == "be":
            patterns["VB"] = [["be", "am", "are"], *pattern[1:]]
    return patterns
