"""Word counts from whatever a user has: a list, a folder of texts or a Newsela corpus."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..files import read_text
from ..lang import get_lang
from .frequency_lists import read_frequency_list
from .newsela import METADATA, read_newsela
from .word_lists import read_word_list

_TEXT_SUFFIXES = (".txt", ".text", ".md")
_WORDS_IN_A_LINE_OF_PROSE = 6


@dataclass(frozen=True)
class Source:
    path: str
    version: int | None = None
    grade: float | None = None

    def count(self, lang: str, *, needs_counts: bool = False) -> dict[str, float]:
        path = Path(self.path).expanduser()
        if (path / METADATA).is_file():
            counts = count_texts(read_newsela(path, lang, version=self.version, grade=self.grade), lang)
        elif path.exists() and (self.version is not None or self.grade is not None):
            raise ValueError(f"'version' and 'grade' need a Newsela corpus, and {path} holds no {METADATA}.")
        elif path.is_dir():
            counts = count_texts(map(read_text, _text_files(path)), lang)
        elif _is_prose(text := read_text(path)):
            counts = count_texts([text], lang)
        else:
            entries = read_frequency_list(path, only_if_plain=not needs_counts)
            if needs_counts and entries is None and count_texts([text], lang):
                raise ValueError(
                    f"{path} has no column of counts. Add one headed 'count', or use the 'lexicon' backend."
                )
            counts = count_entries(Counter(read_word_list(path)) if entries is None else entries, lang)
        if not counts:
            raise ValueError(
                f"{path} is empty: it holds no words. Give a word list, a frequency list or a folder of .txt files."
            )
        return counts


def count_texts(texts: Iterable[str], lang: str) -> dict[str, float]:
    chunks: Counter[str] = Counter()
    for text in texts:
        chunks.update(text.split())
    return count_entries(chunks, lang)


def count_entries(entries: Mapping[str, float], lang: str) -> dict[str, float]:
    """Counts of raw strings as counts of the words that backends are asked about."""
    counts: dict[str, float] = {}
    for entry, count in entries.items():
        if count:
            for word in get_lang(lang).words_in(entry):
                counts[word] = counts.get(word, 0) + count
    return counts


def _text_files(folder: Path) -> list[Path]:
    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.suffix.lower() in _TEXT_SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]


def _is_prose(text: str) -> bool:
    lines = [line.split(" ") for line in text[:20_000].splitlines() if line.strip()]
    words = sum(word.isalpha() for line in lines for word in line)
    return words > _WORDS_IN_A_LINE_OF_PROSE * len(lines)
