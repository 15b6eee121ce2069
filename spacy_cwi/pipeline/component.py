"""What both pipeline components share: batching and error handling."""

from collections.abc import Iterable, Iterator, Sequence

from spacy.tokens import Doc

from .batching import batches
from .saving import SavedPipe


class Component(SavedPipe):
    def annotate(self, docs: Sequence[Doc]) -> None:
        """Set the attributes on docs that share a vocab."""
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        self.annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in batches(stream, batch_size):
            try:
                self.annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs
