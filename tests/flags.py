"""Checks on what a pipeline flags."""


def flagged(nlp, text):
    return [span.text for span in nlp(text)._.complex_spans]


def values(doc):
    return [(token.text, token._.complexity, token._.is_complex, token._.cefr) for token in doc]
