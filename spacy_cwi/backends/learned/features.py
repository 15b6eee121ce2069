"""What the small networks see."""

import re
import unicodedata
from collections.abc import Callable, Sequence

import numpy as np

from ...lang import get_lang
from ...lang.frequencies import zipf_lookup
from ...lang.table import COLUMNS, Usage, english_table
from ..odds import logit

_VOWEL_GROUP = re.compile("[aeiouyæøœаеиоуыэюяіїєαεηιουω]+")
_LONGEST_COUNTED = 30
_MOST_WORDS_COUNTED = 6


def word_features(words: Sequence[str], lang: str, as_names: bool | np.ndarray, *, unseen: bool = False) -> np.ndarray:
    """Language-neutral: frequency, length, and whether the same spelling is a name or a word in English.

    Words that are `unseen` count as having no frequency, and so do their parts.
    """
    zipf = None if unseen else zipf_lookup(lang)
    table = english_table()
    rows = table.find(words)
    usage = table.usage(rows)
    counted = np.array([_counts(word[:_LONGEST_COUNTED], zipf) for word in words], float).reshape(-1, 6)
    in_english = [usage == kind for kind in (Usage.UNKNOWN, Usage.NAME, Usage.NAME_IN_ANY_LANGUAGE)]
    as_english = np.where(rows < 0, 0, table.scores(rows, "plain"))
    return np.column_stack([counted, *in_english, as_english, np.broadcast_to(as_names, len(words))])


def _counts(word: str, zipf: Callable[[str], float] | None) -> tuple[float, ...]:
    own = stem = halves = 0.0
    if zipf:
        own = zipf(word)
        # Without a lemmatizer, the commonest of its near beginnings stands in for its base form.
        stem = max([own, *(zipf(word[:-cut]) for cut in (1, 2, 3) if len(word) - cut > 4)])
        halves = max([0.0, *(min(zipf(word[:cut]), zipf(word[cut:])) for cut in range(4, len(word) - 3))])
    vowel_groups = len(_VOWEL_GROUP.findall(word if word.isascii() else unicodedata.normalize("NFD", word)))
    return own, own == 0, stem, halves, min(len(word), 20), min(vowel_groups, 8)


def phrase_features(words: Sequence[str], scores: Sequence[float], lang: str) -> np.ndarray:
    logits, lengths = logit(np.array(scores)).tolist(), [min(len(word), 20) for word in words]
    hardest, second = (sorted(logits, reverse=True) * 2)[:2]
    features = [
        min(len(words), _MOST_WORDS_COUNTED), hardest, second, sum(logits) / len(logits), logits[0], logits[-1],
        min(sum(lengths), 50), max(lengths), min(lengths), lengths[0], lengths[-1],
        len(words) == 1, "-" in "".join(words), sum(word[0].isupper() for word in words[1:] or words) / len(words),
    ]  # fmt: skip
    if not get_lang(lang).has_table:
        return np.array(features)
    table = english_table()
    rows = table.find([get_lang(lang).longest_word(word) for word in words])
    columns = np.array([table.scores(rows, column) for column in COLUMNS] + [table.usage(rows) >= Usage.NAME])
    return np.concatenate([features, columns.max(axis=1), columns.mean(axis=1), columns[:, -1]])
