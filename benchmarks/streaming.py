"""Memory over ten million tokens, with new words arriving all the time."""

import random
import string

import spacy

from .measuring import articles, in_new_process, megabytes, print_table

MARKS = (1, 2, 4, 6, 8, 10)
NEW_WORDS_AN_ARTICLE = 50


def _memory_at_marks() -> list[str]:
    nlp, texts, chance = spacy.blank("en"), articles(), random.Random(0)
    nlp.add_pipe("complex_words")

    def with_new_words(text: str) -> str:
        return " ".join(
            [text, *("".join(chance.choices(string.ascii_lowercase, k=9)) for _ in range(NEW_WORDS_AN_ARTICLE))]
        )

    tokens, memory = 0, []
    for millions in MARKS:
        while tokens < millions * 10**6:
            # Without the zone, spaCy's own vocab keeps every new word.
            with nlp.memory_zone():
                tokens += sum(map(len, nlp.pipe(map(with_new_words, texts))))
        memory.append(f"{megabytes():.0f}")
    return memory


def main() -> None:
    header = ["Million tokens", *map(str, MARKS)]
    print_table("Memory while streaming", header, [["Process MB", *in_new_process(_memory_at_marks)]])
