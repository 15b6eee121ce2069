"""What the backends that count a user's corpus share."""

import re

from ..corpora.counts import Source
from .base import WordBackend


class CountedBackend(WordBackend):
    def __init__(self, source: Source | None = None) -> None:
        self._source = source

    @property
    def source(self) -> Source | None:
        return self._source

    @property
    def learns_from_labels(self) -> bool:
        return False

    @property
    def source_key(self) -> str:
        source = self.source
        # A config doubles "$" each time that it is saved.
        return re.sub(r"\$+", "$", f"{source.path}|{source.version}|{source.grade}") if source else ""
