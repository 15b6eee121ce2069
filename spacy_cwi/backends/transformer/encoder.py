"""Running the exported encoder."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ...extras import import_extra
from ..audiences import PANELS
from .inputs import batches_by_length, make_inputs

# More would fall out of the processor's cache.
_PIECES_IN_A_BATCH = 256


class Encoder:
    def __init__(self, graph: bytes, tokenizer: str, audiences: Sequence[str], *, threads: int = 1) -> None:
        """`audiences` are those that it had labels for."""
        self.graph, self.tokenizer, self.audiences, self.threads = graph, tokenizer, list(audiences), threads

    def logits(self, docs: Sequence[Doc], audience: str) -> np.ndarray:
        """For each token, the mean logit of its pieces, or 0 if it has none."""
        inputs, column = make_inputs(docs, self._tokenizer), PANELS.index(audience)
        of_pieces = np.zeros(len(inputs.ids))
        for pieces in batches_by_length(inputs, np.arange(len(inputs.window_starts) - 1), _PIECES_IN_A_BATCH):
            of_pieces[pieces] = self._session.run(None, inputs.window_batch(pieces))[0][:, 1:-1, column]
        counts = np.diff(inputs.token_starts)
        return np.bincount(np.arange(len(counts)).repeat(counts), of_pieces, len(counts)) / np.maximum(counts, 1)

    def to_state(self) -> dict[str, Any]:
        return {"graph": self.graph, "tokenizer": self.tokenizer, "audiences": self.audiences}

    def __getstate__(self) -> dict[str, Any]:
        # A session does not pickle, so each process opens its own.
        return {**self.to_state(), "threads": self.threads}

    @cached_property
    def _tokenizer(self) -> Any:
        return import_extra("tokenizers", "transformer").Tokenizer.from_str(self.tokenizer)

    @cached_property
    def _session(self) -> Any:
        onnxruntime = import_extra("onnxruntime", "transformer")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.threads
        return onnxruntime.InferenceSession(self.graph, options, providers=["CPUExecutionProvider"])
