"""Compiles the source and the long tail into the shipped dictionary, with every form worked out."""

from collections import Counter, defaultdict

import numpy as np

from spacy_cwi.dictionary.entries import DICTIONARY, FIELDS, PENN_TAGS, STYLES
from spacy_cwi.dictionary.vectors import SIZE, unit_rows, word_vectors
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.table import LEVELS, LONGEST_ENTRY_BYTES, english_table

from .forms import PLACEHOLDERS, forms_of, shares_of
from .source import LONG_TAIL, Line, read_lines

_MOST_CUES = 10
_MOST_WORDS = 8
_NO_CUE = 0xFFFF
_B2, _C1 = LEVELS.index("B2") + 1, LEVELS.index("C1") + 1
# (entry, tag, logarithm of its share, shift)
Reading = tuple[int, int, float, int]


def _level(line: Line) -> int:
    return LEVELS.index(line.level) + 1 if line.level else 0


def _text(line: Line) -> bytes:
    usable = [text for text in line.substitutes if (PLACEHOLDERS.keys() - {"_"}).isdisjoint(text.split())]
    grade = line.grade if tuple(usable[:1]) == line.substitutes[:1] else ""
    # "premise ... unless premises" forbids that one form.
    unless = {form for word in line.unless for form in ENGLISH.family(word)} - ENGLISH.family(line.headword)
    columns = [
        line.headword,
        line.pos,
        line.definition,
        ",".join(usable),
        grade,
        " ".join(sorted({*unless, *line.unless})),
    ]
    return "|".join(columns).encode()


def sense_vector(line: Line) -> np.ndarray:
    words = ENGLISH.words_in(" ".join([line.definition, *line.cues, *line.substitutes[:2]]))
    return word_vectors().weighted(word_vectors().rows_of(words)).sum(axis=0, dtype=int)


def _shift(line: Line, commonest: Line, level_of_form: int) -> int:
    """Writers' levels are noisier than the table's, so only a clear gap counts."""
    level, usual = _level(line), _level(commonest)
    if not (level and usual):
        return 0
    above = level - max(usual, level_of_form)
    if above > 0 and level >= (_B2 if line.field else _C1):
        return 1
    return -1 if level <= usual - 2 and level < level_of_form else 0


def _spellings(form: tuple[str, ...], line: Line) -> list[tuple[str, ...]]:
    """With spaces, and as one hyphenated word. "Has-been" is not "has been", but "open-source" is "open source"."""
    hyphenated = ("-".join(form),)
    if len(form) == 1 or (line.pos in "na" and ENGLISH.function_words.isdisjoint(form)):
        return [form, hyphenated]
    if "-" not in line.headword:
        return [form] + [hyphenated] * (line.pos != "v" and len(form) > 2)
    return [form, hyphenated] if " " in line.headword else [hyphenated]


def _readings_by_form(lines: list[Line]) -> dict[tuple[str, ...], tuple[Reading, ...]]:
    found: dict[tuple[str, ...], dict[tuple[int, str], None]] = defaultdict(dict)
    for number, line in enumerate(lines[1:], 1):
        for form, tag in forms_of(line):
            if len(form) <= _MOST_WORDS:
                for spelling in _spellings(form, line):
                    found[spelling][number, tag] = None
    levels = english_table().levels(english_table().find([form[0] for form in found])).tolist()
    by_form = {}
    for (form, pairs), level in zip(found.items(), levels, strict=True):
        # A line with a definition beats one that only has suggestions.
        numbers = [pair for pair in pairs if lines[pair[0]].definition] or list(pairs)
        shares = shares_of(form, [(lines[number], tag) for number, tag in numbers])
        of_entry: Counter[int] = Counter()
        for (number, _), share in zip(numbers, shares, strict=True):
            of_entry[number] += share
        commonest = lines[of_entry.most_common(1)[0][0]]
        by_form[form] = tuple(
            (
                number,
                PENN_TAGS.index(tag),
                round(np.log(share), 1),
                _shift(lines[number], commonest, level) * (len(form) == 1 and "-" not in form[0]),
            )
            for (number, tag), share in sorted(
                zip(numbers, shares, strict=True), key=lambda pair: -of_entry[pair[0][0]]
            )
        )
    return by_form


def compile_dictionary(written: list[Line]) -> dict[str, np.ndarray]:
    lines = [Line("", "x"), *written]
    by_form = _readings_by_form(lines)
    forms = {readings: number for number, readings in enumerate(dict.fromkeys([(), *by_form.values()]))}
    words = sorted(
        form[0].encode() for form in by_form if len(form) == 1 and len(form[0].encode()) <= LONGEST_ENTRY_BYTES
    )
    phrases = sorted({tuple("-".join(form).split("-")) for form in by_form if "-" in "-".join(form)})
    phrase_words = {word: number for number, word in enumerate(sorted({word for form in phrases for word in form}), 1)}
    entries, tags, log_shares, shifts = zip(*(reading for readings in forms for reading in readings), strict=True)

    has_rival = {entry for readings in forms if len({reading[0] for reading in readings}) > 1 for entry, *_ in readings}
    vectors, cues = np.zeros((len(lines), SIZE), int), np.full((len(lines), _MOST_CUES), _NO_CUE, np.uint16)
    for number in has_rival:
        vectors[number] = sense_vector(lines[number])
        keys = word_vectors().cue_keys[word_vectors().rows_of(lines[number].cues[:_MOST_CUES])]
        cues[number, : len(keys)] = np.where(keys, keys, _NO_CUE)
    texts = list(map(_text, lines))
    return {
        "words": np.array(words),
        "word_forms": np.array([forms[by_form[word.decode(),]] for word in words], np.int32),
        "phrase_words": np.frombuffer("\n".join(phrase_words).encode(), np.uint8),
        "phrases": np.array(
            [[*map(phrase_words.get, form)] + [0] * (_MOST_WORDS - len(form)) for form in phrases], np.uint16
        ),
        "phrase_forms": np.array(
            [[forms[by_form.get(key, ())] for key in (form, ("-".join(form),))] for form in phrases], np.int32
        ),
        "reading_counts": np.array(list(map(len, forms)), np.uint8),
        "entries": np.array(entries, np.int32),
        "tags": np.array(tags, np.uint8),
        "log_shares": np.array(log_shares, np.float16),
        "shifts": np.array(shifts, np.int8),
        "text": np.frombuffer(b"".join(texts), np.uint8),
        "text_ends": np.cumsum([0, *map(len, texts)], dtype=np.int32),
        "levels": np.array(list(map(_level, lines)), np.uint8),
        "fields": np.array([FIELDS.index(line.field or FIELDS[0]) for line in lines], np.uint8),
        "styles": np.array([STYLES.index(line.style) for line in lines], np.uint8),
        "is_literal": np.array([line.kind == "literal" and len(ENGLISH.words_in(line.headword)) > 1 for line in lines]),
        "is_loose": np.array([line.kind == "loose" for line in lines]),
        "vectors": (unit_rows(vectors) * 127).round().astype(np.int8),
        "cues": cues,
    }


def main() -> None:
    # Uncompressed, as inflating it would slow every start.
    np.savez(DICTIONARY, **compile_dictionary(read_lines() + read_lines([LONG_TAIL])))
    print(f"Wrote {DICTIONARY.name}: {DICTIONARY.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
