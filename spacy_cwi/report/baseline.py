"""The findings that a project has accepted, kept by file and by word so that they survive moved lines."""

import json
import os
import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from ..files import read_text
from .checked import Checked
from .findings import Finding

_CONTEXT_CHARACTERS = 30


class _Saved(BaseModel):
    format: Literal[1] = Field(alias="spacy-cwi-baseline")
    #: For each file and word, a checksum of the words around each use.
    files: dict[str, dict[str, str]]


class Baseline:
    def __init__(self, path: str, *, must_exist: bool) -> None:
        self._folder, self._files = Path(os.path.abspath(path)).parent, {}
        if must_exist and not os.path.exists(path):
            raise ValueError(f"The baseline {path} does not exist. Make it with --write-baseline {path}.")
        if must_exist or (os.path.isfile(path) and os.path.getsize(path)):
            try:
                self._files = _Saved.model_validate_json(read_text(path)).files
            except ValidationError as error:
                raise ValueError(
                    f"{path} is not a baseline that this release reads. Name another file, or delete it first."
                ) from error

    def record(self, checked: Checked) -> None:
        contexts = defaultdict(list)
        for found in checked.findings:
            contexts[_word(found)].append(_context(found, checked))
        self._files[self._key(checked)] = {word: " ".join(sorted(own)) for word, own in contexts.items()}

    def new_findings(self, checked: Checked) -> list[Finding]:
        """Those beyond the accepted number of each word. Uses with unchanged neighbours are accepted first."""
        accepted = {word: Counter(own.split()) for word, own in self._files.get(self._key(checked), {}).items()}
        moved = []
        for found in checked.findings:
            contexts, context = accepted.get(_word(found), Counter()), _context(found, checked)
            if contexts[context]:
                contexts[context] -= 1
            else:
                moved.append(found)
        spare = Counter({word: contexts.total() for word, contexts in accepted.items()})
        new = []
        for found in moved:
            spare[_word(found)] -= 1
            new += [found] * (spare[_word(found)] < 0)
        return new

    def to_bytes(self) -> bytes:
        """Files that this run did not check keep their entries, if they still exist."""
        files = {
            name: words
            for name, words in self._files.items()
            if words and (name == "-" or (self._folder / name).exists())
        }
        return (json.dumps({"spacy-cwi-baseline": 1, "files": files}, indent=1, sort_keys=True) + "\n").encode()

    def _key(self, checked: Checked) -> str:
        name = checked.document.name
        return name if name == "-" else Path(os.path.relpath(name, self._folder)).as_posix()


def _word(found: Finding) -> str:
    return " ".join(found.text.lower().split())


def _context(found: Finding, checked: Checked) -> str:
    text = checked.document.prose.text
    before = text[max(found.start - _CONTEXT_CHARACTERS, 0) : found.start].rpartition("\n")[2].split()[-2:]
    after = text[found.end : found.end + _CONTEXT_CHARACTERS].partition("\n")[0].split()[:2]
    return f"{zlib.crc32(' '.join(before + after).encode('utf-8', 'replace')):08x}"
