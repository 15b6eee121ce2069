"""Compiles the idiom list into patterns, so that running needs no inflection library."""

import gzip
import json
from collections.abc import Iterator

from spacy_cwi.identify.phrases import IDIOMS, Pattern
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.en.grammar import OBJECTS
from spacy_cwi.lang.table import LEVELS

from ..paths import LABELS
from ..phrases import spellings_by_tag


def patterns(phrase: str, pos: str) -> Iterator[Pattern]:
    """One pattern, and a second with a pronoun where the phrase has a slot for its object."""
    places = zip(*spellings_by_tag(phrase, pos).values(), strict=True)
    pattern = [sorted({word for spellings in place for word in spellings}) for place in places]
    for slot in ([], [sorted(OBJECTS)]) if ["_"] in pattern else ([],):
        filled = [place for spellings in pattern for place in (slot if spellings == ["_"] else [spellings])]
        yield [[word.removesuffix("'s") for word in spellings] for spellings in filled]


def main() -> None:
    compiled = []
    for number, line in enumerate((LABELS / "idioms.txt").read_text("utf-8").splitlines(), 1):
        phrase, pos, level = line.split("|")
        if len(ENGLISH.words_in(phrase)) < 2 or level not in LEVELS:
            raise ValueError(f"idioms.txt, line {number}: needs two or more words and a level from A1 to C2: {line}")
        compiled += [(LEVELS.index(level) + 1, pattern) for pattern in patterns(phrase, pos)]
    IDIOMS.write_bytes(gzip.compress(json.dumps(compiled).encode(), mtime=0))


if __name__ == "__main__":
    main()
