"""Streams of docs in batches."""

from collections.abc import Iterable, Iterator

from spacy.tokens import Doc

# Enough to spread NumPy's fixed costs, and few enough to stay in the processor's cache.
_TOKENS_IN_A_BATCH = 10_000


def batches(docs: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    """Consecutive docs that share a vocab."""
    batch: list[Doc] = []
    tokens = 0
    for doc in docs:
        if batch and doc.vocab is not batch[0].vocab:
            yield batch
            batch, tokens = [], 0
        batch.append(doc)
        tokens += len(doc)
        if tokens >= _TOKENS_IN_A_BATCH or len(batch) >= most_docs:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
