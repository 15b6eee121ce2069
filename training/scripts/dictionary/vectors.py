"""Cuts en_core_web_lg's vectors down to those that the package ships."""

import numpy as np
import wordfreq

from spacy_cwi.dictionary.vectors import LINE_BREAK, NUMBER, SIZE, VECTORS
from spacy_cwi.lang import ENGLISH
from spacy_cwi.lang.en.inflection import word_family

from ..learned.resources import vectors
from ..learned.vocabulary import vocabulary
from ..scale import MOST_WORDS
from .source import read_lines

_COMMON_WORDS = MOST_WORDS or 50_000
_LONGEST_BYTES = 20
_MARKS = [*".,;:!?()[]\"'-—–/%$`", "'s", "n't", "'ll", "'re", "'ve", "'d", "'m", LINE_BREAK, NUMBER]
# A word of this rank has half of the full weight. It is about the 3e-4 of Arora et al.'s smooth inverse frequency.
_HALF_WEIGHT_RANK = 300
_CUE_KEYS = 65_521
_LENGTH = 250


def main() -> None:
    ranks = {word: rank for rank, word in enumerate(wordfreq.top_n_list("en", _COMMON_WORDS), 1) if word.isalpha()}
    written = {word for line in read_lines() for word in ENGLISH.words_in(" ".join([line.headword, *line.cues]))}
    rare = {
        form for word in written - ranks.keys() for form in word_family(word) if wordfreq.zipf_frequency(form, "en")
    }
    has_vector = {word for word in {*ranks, *written, *rare} if vectors().row(word) >= 0}
    words = sorted((word for word in {*has_vector, *_MARKS} if len(word.encode()) <= _LONGEST_BYTES), key=str.encode)

    is_word = np.array([word.isalpha() for word in words])
    rank = np.array([ranks.get(word, _COMMON_WORDS) for word in words])
    weights = rank / (rank + _HALF_WEIGHT_RANK) * is_word * [word not in ENGLISH.function_words for word in words]
    units = vectors().unit[[vectors().row(word) for word in words]]
    # Centred as running text is, so that an average context is near to no sense.
    use = weights / rank
    centred = units - np.average(units, axis=0, weights=use)
    spread = centred * (weights * rank**-0.25)[:, None]
    reduced = centred @ np.linalg.eigh(spread.T @ spread)[1][:, ::-1][:, :SIZE]
    reduced *= is_word[:, None] * _LENGTH / np.linalg.norm(reduced, axis=1, keepdims=True)

    american, base = vocabulary().american, vocabulary().base
    bases = [base.get(american.get(word, word), american.get(word, word)) for word in words]
    numbers = {word: number for number, word in enumerate(dict.fromkeys(bases))}
    # Compression would save little, and slow every start.
    np.savez(
        VECTORS,
        words=np.array([word.encode() for word in words]),
        matrix=np.vstack([np.zeros(SIZE), reduced]).round().clip(-127, 127).astype(np.int8),
        weights=np.append(0, weights * 255).round().astype(np.uint8),
        # 0 is for an unknown word, and the highest key pads a sense's cues.
        cue_keys=np.array([0, *(numbers[word] % _CUE_KEYS + 1 for word in bases)], np.uint16),
    )
    print(f"Wrote {len(words):,} vectors: {VECTORS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
