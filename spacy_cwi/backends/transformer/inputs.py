"""Docs as the encoder reads them, in training and in use: word pieces in windows of about a sentence."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import ORTH, SPACY
from spacy.tokens import Doc

from ...lang import ENGLISH
from ...lang.frequencies import zipf_lookup
from ...lang.table import Usage, english_table
from ...lang.text import LONGEST_WORD, breaks_paragraph

FEATURES = 8
_PIECES_IN_A_WINDOW = 64
_PIECES_IN_A_TOKEN = 12
_SENTENCE_ENDS = frozenset(".!?")


class Inputs(NamedTuple):
    #: For each piece of each token, in order.
    ids: np.ndarray
    features: np.ndarray
    #: The first piece of each token, and one more for the end. A space has no pieces.
    token_starts: np.ndarray
    #: The first piece of each window, and one more for the end.
    window_starts: np.ndarray
    #: The ids that open and close a window.
    markers: tuple[int, int]

    def window_batch(self, pieces: np.ndarray) -> dict[str, np.ndarray]:
        """The encoder's input for windows of one length, given a row of piece positions for each."""
        ids = np.empty((len(pieces), pieces.shape[1] + 2), np.int64)
        features = np.zeros((*ids.shape, FEATURES), np.float32)
        ids[:, 0], ids[:, -1] = self.markers
        ids[:, 1:-1], features[:, 1:-1] = self.ids[pieces], self.features[pieces]
        return {"ids": ids, "features": features}


def make_inputs(docs: Sequence[Doc], tokenizer: Any) -> Inputs:
    """The docs must share a vocab. No window crosses from one doc to the next."""
    hashes, has_space = np.concatenate([doc.to_array([ORTH, SPACY]) for doc in docs]).T
    distinct, text_of_token = np.unique(hashes, return_inverse=True)
    texts = [docs[0].vocab.strings[key] for key in distinct.tolist()]
    # A lone surrogate is a legal Python string, but the tokenizer refuses it.
    plain = [ENGLISH.fold(text[:LONGEST_WORD]).encode(errors="replace").decode() for text in texts]
    pieces = [tokenizer.encode(text, add_special_tokens=False).ids[:_PIECES_IN_A_TOKEN] for text in plain]
    counts = np.array([len(ids) for ids in pieces], np.intp)[text_of_token]
    token_starts = np.append(0, counts.cumsum())
    ids = np.array([piece for text in text_of_token.tolist() for piece in pieces[text]], np.int64)
    features = _features(texts)[text_of_token.repeat(counts)]

    is_end = np.array([text in _SENTENCE_ENDS for text in texts], bool)[text_of_token] & (has_space != 0)
    is_end |= np.array([breaks_paragraph(text) for text in texts], bool)[text_of_token]
    sentence_starts = np.union1d(np.cumsum([0, *map(len, docs)]), is_end.nonzero()[0] + 1)
    window_starts = np.fromiter(_window_starts(np.unique(token_starts[sentence_starts]).tolist(), token_starts), int)
    return Inputs(ids, features, token_starts, window_starts, tuple(tokenizer.encode("").ids))


def batches_by_length(inputs: Inputs, windows: np.ndarray, most_pieces: int) -> Iterator[np.ndarray]:
    """The windows' piece positions, a row for each. Rows are of equal length, so nothing is padded."""
    starts, lengths = inputs.window_starts[windows], np.diff(inputs.window_starts)[windows]
    for length in np.unique(lengths).tolist():
        pieces = starts[lengths == length, None] + np.arange(length)
        yield from np.array_split(pieces, min(len(pieces), -(-pieces.size // most_pieces)))


def _window_starts(sentence_starts: list[int], token_starts: np.ndarray) -> Iterator[int]:
    """A long sentence is cut into even parts, between tokens."""
    for start, end in pairwise(sentence_starts):
        yield start
        parts = -(-(end - start) // _PIECES_IN_A_WINDOW)
        for part in range(1, parts):
            yield token_starts[token_starts.searchsorted(start + (end - start) * part // parts)]
    yield sentence_starts[-1]


def _features(texts: list[str]) -> np.ndarray:
    """What word pieces hide: capitals, length, frequency and level. Each is scaled to about -1 to 1."""
    words = [ENGLISH.longest_word(text) for text in texts]
    table, zipf = english_table(), zipf_lookup("en")
    rows = table.find(words)
    is_word = np.array([bool(word) for word in words], bool)
    columns = [
        is_word,
        [text[:1].isupper() for text in texts],
        [text[1:].isupper() for text in texts],
        [(min(len(word), 16) - 6) / 4 for word in words],
        [(zipf(word) - 4.5) / 1.5 for word in words],
        np.where(rows < 0, 1, table.scores(rows, "level")) * 3 - 1,
        rows < 0,
        table.usage(rows) >= Usage.NAME,
    ]
    return (np.array(columns, np.float32) * is_word).T
