"""Running a pipeline on prose of any length, in bounded memory."""

import re
from collections.abc import Iterator

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

CHUNK_CHARACTERS = 30_000
LONGEST_UNSPACED_RUN = 500

_DATA = re.compile(rf"(?<!\S)\S{{{LONGEST_UNSPACED_RUN + 1},}}")
# Flags, emoji codes, roles and LaTeX commands, which the tokenizer would cut into words.
_NOT_VOCABULARY = re.compile(
    r"--(?<![^\s(\[\"']--)[a-zA-Z][\w-]*(?:=[^\s,;)]+)?|:(?<![\w:]:)[a-z][\w+-]*:(?!\w)|\{[\w:-]+\}(?=\[…\])"
    r"|\\(?:emph|text\w+|(?:sub)*section|caption|footnote)\{|\\[a-zA-Z]+\*?(?:\[[^\]\n]{0,80}\]|\{[^{}\n]{0,200}\})*"
)
_BEST_CUTS_FIRST = ("\n\n", "\n", ". ", "。", " ")


def annotate(nlp: Language, text: str) -> Iterator[tuple[int, Doc]]:
    """Docs that cover the text, each with its offset."""
    if isinstance(nlp.tokenizer, Tokenizer) and _has_long_run(text):
        # Such a run is data, and the tokenizer's time grows with the square of its length.
        text = _DATA.sub(lambda run: " " * len(run[0]), text)
    text = _NOT_VOCABULARY.sub(_as_number, text)
    start = 0
    while start < len(text):
        end = _chunk_end(text, start)
        yield start, nlp(text[start:end])
        start = end


def _as_number(found: re.Match[str]) -> str:
    """Of the same length, and apart from the prose in a command's braces."""
    return "0" * (len(found[0]) - 1) + (" " if found[0].endswith("{") else "0")


def _has_long_run(text: str) -> bool:
    """Any long run covers one of these windows, and looking at them costs far less than a search."""
    half = LONGEST_UNSPACED_RUN // 2
    return any(" " not in text[start : start + half] for start in range(0, len(text) - half + 1, half))


def _chunk_end(text: str, start: int) -> int:
    limit = start + CHUNK_CHARACTERS
    if limit >= len(text):
        return len(text)
    for cut in _BEST_CUTS_FIRST:
        if (found := text.rfind(cut, start + CHUNK_CHARACTERS // 2, limit)) >= 0:
            return found + len(cut)
    return limit
