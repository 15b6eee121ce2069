"""Benchmarks of substitutes: BenchLS, and any file in TSAR-2022's format."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..files import read_text
from .rows import Row, locate, numbered_lines, parse_index, parse_rows

_RANKED = re.compile(r"(\d+):(.+)")


class Case(NamedTuple):
    target: Row
    #: Every substitute that a reader gave, in lower case, and those that most readers gave.
    gold: frozenset[str]
    best: frozenset[str]


def read_substitutes(path: str | Path) -> list[Case]:
    """A line is a sentence, a word, then either a token index and rank:substitute cells, or each reader's word."""
    return parse_rows(path, numbered_lines(read_text(path)), _parse)


def _parse(line: str) -> Case:
    cells = [cell.strip() for cell in line.split("\t") if cell.strip()]
    if len(cells) < 3:
        raise ValueError(f"expected a sentence, a word and its substitutes, split by tabs, found {len(cells)} columns.")
    sentence, word, *answers = cells
    ranked = [_RANKED.fullmatch(cell) for cell in answers[1:]]
    if ranked and all(ranked):
        tokens, index = sentence.split(" "), parse_index(answers[0], "token index")
        start = sum(map(len, tokens[:index])) + index
        # A few of BenchLS's indices are off.
        is_there = tokens[index : index + 1] == [word]
        target = Row(sentence, *((start, start + len(word)) if is_there else locate(word, sentence)), True, None, True)
        support = Counter({found[2].lower(): -int(found[1]) for found in ranked if found})
    else:
        target = Row(sentence, *locate(word, sentence), True)
        support = Counter(answer.lower() for answer in answers)
    del support[word.lower()]
    most = max(support.values(), default=0)
    return Case(target, frozenset(support), frozenset(text for text, count in support.items() if count == most))
