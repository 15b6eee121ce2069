"""The study list: a row for each lemma and sense."""

from dataclasses import dataclass, field

import regex

from ..lang import Lang
from .findings import Finding

_USES_KEPT = 10
_REACH = 160
# Not after "Dr." or an initial.
_SENTENCE_BREAK = regex.compile(r"""\n|(?<=(?<!\b\p{Lu}\p{Ll}{0,2})[.!?]["”’)]*) (?=[-•\p{Lu}"“‘¿¡«„])|(?<=[。！？])""")


@dataclass
class StudyRow:
    lemma: str
    #: The use that speaks for all.
    finding: Finding
    example: str
    count: int = 0
    #: The words of the text that knowing it would add.
    words: int = 0
    #: The numbers of its first uses, counted over all findings.
    uses: list[int] = field(default_factory=list)


class StudyList:
    def __init__(self, lang: Lang) -> None:
        self._lang, self._findings = lang, 0
        self._rows: dict[tuple[str, tuple[str, ...]], StudyRow] = {}
        self._lemmas: dict[str, str] = {}

    def add(self, findings: list[Finding], text: str) -> None:
        for number, found in enumerate(findings, self._findings):
            lemma = found.headword or self._lemma_of(found)
            key = self._lang.plain_spelling(lemma), tuple(found.meanings)
            if key not in self._rows:
                # A capital that opens a sentence has passed to its substitutes.
                as_listed = [own.lower() if own.capitalize() == own else own for own in found.substitutes]
                shown = found._replace(substitutes=as_listed) if found.text[0].isupper() else found
                self._rows[key] = StudyRow(lemma, shown, _sentence_around(found, text))
            row = self._rows[key]
            row.count, row.words = row.count + 1, row.words + found.words
            if len(row.uses) < _USES_KEPT:
                row.uses.append(number)
                # A heading makes a poor example, and a capital may only open a sentence.
                if row.count > 1 and row.example[-1].isalnum():
                    row.example = _sentence_around(found, text)
                row.lemma = max(row.lemma, lemma, key=str.islower)
        self._findings += len(findings)

    def most_useful_first(self) -> list[StudyRow]:
        """Of two that add as much to this text, the easier is the more use in the next."""
        rows = [row for row in self._merged() if row.words]
        return sorted(rows, key=lambda row: (-row.words, row.finding.cefr, row.finding.complexity))

    def alphabetical(self) -> list[StudyRow]:
        return sorted(self._merged(), key=lambda row: self._lang.sort_key(row.lemma))

    def _merged(self) -> list[StudyRow]:
        """Uses whose sense is unclear join the row of a sense that they may have."""
        rows: list[StudyRow] = []
        row_of_meaning: dict[tuple[str, str], StudyRow] = {}
        for (lemma, meanings), row in sorted(self._rows.items(), key=lambda item: len(item[0][1])):
            keys = [(lemma, meaning) for meaning in meanings]
            other = next((row_of_meaning[key] for key in keys if key in row_of_meaning), None)
            if other is None:
                rows.append(StudyRow(**vars(row)))
                row_of_meaning |= dict.fromkeys(keys, rows[-1])
            else:
                other.count, other.words = other.count + row.count, other.words + row.words
                other.uses = sorted(other.uses + row.uses)[:_USES_KEPT]
        return rows

    def _lemma_of(self, found: Finding) -> str:
        if found.text not in self._lemmas:
            self._lemmas[found.text] = self._lang.dictionary_form(found.text)
        return self._lemmas[found.text]


def _sentence_around(found: Finding, text: str) -> str:
    first, last = max(found.start - _REACH, 0), found.end + _REACH
    before = [own.end() for own in _SENTENCE_BREAK.finditer(text, first, found.start + 1) if own.end() <= found.start]
    after = _SENTENCE_BREAK.search(text, found.end, last)
    start, end = before[-1] if before else first, after.start() if after else last
    opening, closing = text[start : found.start], text[found.end : end]
    if start and not before:
        opening = "… " + opening.partition(" ")[2]
    if end < len(text) and not after:
        closing = closing.rpartition(" ")[0] + " …"
    return " ".join((opening + found.text + closing).split())
