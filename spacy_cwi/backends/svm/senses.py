"""WordNet's sense counts, copied out of NLTK so that a trained pipeline needs neither."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from ...extras import import_extra

_FILE_NAMES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Senses:
    """Each field is keyed by part of speech."""

    counts: dict[str, dict[str, int]]
    irregular_forms: dict[str, dict[str, list[str]]]
    endings: dict[str, list[tuple[str, str]]]

    def of_lemmas(self, word: str) -> dict[tuple[str, str], int]:
        """The number of senses of each lemma and part of speech that WordNet's own look-up finds for a word."""
        found = {}
        for pos, counts in self.counts.items():
            lemmas = self.irregular_forms[pos].get(word) or [
                word[: -len(old)] + new for old, new in self.endings[pos] if word.endswith(old)
            ]
            for lemma in (word, *lemmas):
                if lemma in counts:
                    found[lemma, pos] = counts[lemma]
        return found


@cache
def read_wordnet() -> Senses:
    """Reads the index files, since NLTK's own reader takes seconds to start."""
    nltk = import_extra("nltk", "train")
    folder = _find_wordnet(nltk)

    def rows(file_name: str) -> list[list[str]]:
        with folder.join(file_name).open() as file:
            return [line.split() for line in file.read().decode().splitlines() if not line.startswith(" ")]

    senses = Senses({}, {}, {})
    for pos, name in _FILE_NAMES.items():
        senses.counts[pos] = {row[0]: int(row[2]) for row in rows(f"index.{name}") if "_" not in row[0]}
        senses.irregular_forms[pos] = {form: lemmas for form, *lemmas in rows(f"{name}.exc")}
        senses.endings[pos] = nltk.corpus.reader.WordNetCorpusReader.MORPHOLOGICAL_SUBSTITUTIONS[pos]
    return senses


def _find_wordnet(nltk: ModuleType) -> Any:
    for resource in ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        with suppress(LookupError):
            return nltk.data.find(resource)
    raise FileNotFoundError("Training with sense counts needs WordNet. Run: python -m nltk.downloader wordnet")
