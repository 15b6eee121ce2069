"""Compiles the source and the long tail into the shipped thesaurus, with every inflection worked out."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from spacy_cwi.lang.en.grammar import is_content
from spacy_cwi.lang.en.inflection import word_family
from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.simplify.inflect import head_index, library_forms
from spacy_cwi.simplify.thesaurus import THESAURUS

from ..learned.vocabulary import vocabulary
from ..phrases import PLACEHOLDERS, spellings_by_tag
from .source import LONG_TAIL, Entry, format_entry, read_entries


def compile_thesaurus(entries: list[Entry]) -> str:
    # Dicts serve as sets that keep the source's order, which is the order of use.
    values: dict[str, dict[str, None]] = defaultdict(dict)
    for entry in map(_for_lookup, entries + _other_spellings(entries)):
        values["e" + entry.headword][format_entry(entry).split("|", 1)[1]] = None
        for form, tag in _forms(entry):
            values["f" + form][f"{entry.headword}|{tag}"] = None
            words = form.split(" ")
            for index, word in enumerate(words):
                if 1 < len(words) <= 8 and is_content(word):
                    values["p" + word][f"{index}|{len(words) - index - 1}"] = None
        for substitute in entry.substitutes:
            words = substitute.split(" ")
            head = words[head_index(words, entry.pos)]
            for tag, spelling in _library_forms(head, entry.pos).items():
                values[f"i{head}|{entry.pos}"][f"{tag}|{spelling}"] = None
    return "\n".join(sorted("\t".join([key, *_in_order(key, list(items))]) for key, items in values.items()))


@cache
def _library_forms(word: str, pos: str) -> dict[str, str]:
    """A form that hardly anyone writes, such as "evidences", is left empty."""
    zipf = zipf_lookup("en")
    forms = library_forms(word, pos)
    is_odd = {
        tag: zipf(form) < min(2.0, zipf(word) - 1.5) or (pos == "n" and zipf(form) < zipf(word) - 2.2)
        for tag, form in forms.items()
    }
    return {tag: "" if is_odd[tag] and word.isalpha() else form for tag, form in forms.items()}


def _other_spellings(entries: list[Entry]) -> list[Entry]:
    """Each entry under its British or American spelling, where that has none of its own."""
    spellings = defaultdict(list)
    for british, american in vocabulary().american.items():
        spellings[british].append(american)
        spellings[american].append(british)
    written = {entry.headword for entry in entries}
    return [
        entry._replace(headword=spelling)
        for entry in entries
        for spelling in spellings[entry.headword]
        if spelling not in written
    ]


def _in_order(key: str, items: list[str]) -> list[str]:
    if key[0] == "p":
        return sorted(items, key=lambda shape: -sum(map(int, shape.split("|"))))
    if key[0] == "f":
        # "Sophisticated" is first its own headword; "abandoned" is first a form of the commoner "abandon".
        return sorted(items, key=lambda reading: -zipf_lookup("en")(reading.split("|")[0]))
    return items


def _for_lookup(entry: Entry) -> Entry:
    """Cues in every inflection, and no substitute whose placeholder could not be filled."""
    usable = [text for text in entry.substitutes if PLACEHOLDERS.keys().isdisjoint(text.split())]
    return entry._replace(
        substitutes=usable,
        is_safe=entry.is_safe and usable[:1] == entry.substitutes[:1],
        cues=_all_forms(entry.cues),
        # "premise ... unless premises" forbids that one form.
        unless=sorted({*_all_forms(entry.unless)} - _family(entry.headword) | {*entry.unless}),
    )


def _all_forms(phrases: list[str]) -> list[str]:
    words = [word for phrase in phrases for word in phrase.lower().split() if is_content(word) or " " not in phrase]
    return sorted({form for word in words for form in _family(word)})


@cache
def _family(word: str) -> set[str]:
    if not is_content(word):
        return {word, "an"} if word == "a" else {word}
    return {form for form in word_family(word) if form == word or zipf_lookup("en")(form) > 2}


def _forms(entry: Entry) -> Iterator[tuple[str, str]]:
    for tag, pattern in spellings_by_tag(entry.headword, entry.pos).items():
        for words in product(*pattern):
            yield " ".join(word for word in words if word != "_").replace("'s", " 's"), tag


def main() -> None:
    text = compile_thesaurus(read_entries() + read_entries([LONG_TAIL]))
    THESAURUS.write_bytes(gzip.compress(text.encode("utf-8"), mtime=0))
    print(f"Wrote {THESAURUS.name}: {THESAURUS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
