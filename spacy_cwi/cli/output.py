"""Where results go."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..documents.reading import STANDARD_INPUT


def refuse_to_overwrite(output: str | None, inputs: Iterable[str]) -> None:
    if output is None or not os.path.isfile(output):
        return
    target = os.stat(output)
    for path in inputs:
        with suppress(OSError):
            if os.path.samestat(target, os.stat(0 if path == STANDARD_INPUT else path)):
                raise ValueError(f"--output would overwrite {output}, which is an input. Choose another name.")


@contextmanager
def open_output(path: str | None) -> Iterator[BinaryIO]:
    """Standard output, or a file that changes only once the block has ended without an error."""
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif os.path.exists(path) and not os.path.isfile(path):
        # A device or a pipe must be written to, not replaced.
        with open(path, "wb") as device:
            yield device
    else:
        with _replacing(Path(os.path.realpath(path)), path) as file:
            yield file


@contextmanager
def _replacing(target: Path, name: str) -> Iterator[BinaryIO]:
    if not target.parent.is_dir():
        raise ValueError(f"Cannot write {name}: its folder does not exist.")
    if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise ValueError(f"Cannot write {name}: it or its folder is read-only.")
    draft = target.with_name(f".spacy-cwi-{secrets.token_hex(8)}")
    try:
        with open(draft, "xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
