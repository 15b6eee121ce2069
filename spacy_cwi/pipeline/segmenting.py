"""Refusing Chinese that was cut into single characters."""

from collections.abc import Iterable

import regex
from spacy.language import Language
from spacy.tokens import Doc

_TWO_CHARACTERS = regex.compile(r"\p{Han}{2}")


def check_segmented(docs: Iterable[Doc], nlp: Language) -> None:
    """A doc that was made from a list of words passes, whatever the pipeline's tokenizer."""
    if getattr(nlp.tokenizer, "segmenter", None) != "char":
        return
    for doc in docs:
        if all(len(token) == 1 or token.is_space for token in doc) and _TWO_CHARACTERS.search(doc.text):
            raise ValueError(
                "This Chinese text is cut into single characters, which cannot be scored as words. Use a segmenter: "
                'pip install jieba, then spacy.blank("zh", config={"nlp": {"tokenizer": {"segmenter": "jieba"}}}).'
            )
