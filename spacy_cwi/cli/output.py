"""Where results go."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..documents.reading import FORMATS, STANDARD_INPUT

_WORD_SUFFIXES = tuple(FORMATS["docx"].suffixes.split())
_BINARY_SUFFIXES = (*_WORD_SUFFIXES, *".doc .xlsx .xls .pptx .odt .ods .rtf .pdf .epub .pages".split())


def check_ending(output: str | None, word_input: str | None, *, is_report: bool) -> None:
    """Refuse a name that promises another format than the file would have."""
    ending = Path(output or "").suffix.lower()
    if word_input is not None:
        own = Path(word_input).suffix.lower()
        wanted = own if own in _WORD_SUFFIXES else _WORD_SUFFIXES[0]
        if ending and ending != wanted:
            raise ValueError(f"Cannot write {output}: the result is a Word file. Give it the ending {wanted}.")
    elif is_report and ending in (".md", *_BINARY_SUFFIXES):
        raise ValueError(f"Cannot write {output}. Use .html for a page to print, or .csv for a spreadsheet.")
    elif ending in _BINARY_SUFFIXES:
        raise ValueError(f"Cannot write {output}: the result is in the format of the input. Choose another ending.")


def refuse_to_overwrite(output: str | None, inputs: Iterable[str], *, is_word: bool = False) -> None:
    """A Word file may give way only to another."""
    if output is None or not os.path.isfile(output):
        return
    with open(output, "rb") as existing:
        is_binary = existing.read(5).startswith((b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0"))
    if is_binary and not (is_word and output.lower().endswith(_WORD_SUFFIXES)):
        raise ValueError(f"--output would overwrite {output}, which is not a text file. Choose another name.")
    target = os.stat(output)
    for path in inputs:
        with suppress(OSError):
            if os.path.samestat(target, os.stat(0 if path == STANDARD_INPUT else path)):
                raise ValueError(f"--output would overwrite {output}, which is an input. Choose another name.")


@contextmanager
def open_output(path: str | None, expected: bytes | None = None) -> Iterator[BinaryIO]:
    """Standard output, or a file that changes only if the block ends well and the file still holds `expected`."""
    if path is None or path == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif os.path.exists(path) and not os.path.isfile(path):
        # A device or a pipe must be written to, not replaced.
        with open(path, "wb") as device:
            yield device
    else:
        with _replacing(Path(os.path.realpath(path)), path, expected) as file:
            yield file


@contextmanager
def _replacing(target: Path, name: str, expected: bytes | None) -> Iterator[BinaryIO]:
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
        if expected is not None and target.read_bytes() != expected:
            raise ValueError(f"{name} changed while it was being simplified, and was left as it is. Run again.")
        _put_in_place(draft, target)
    except OSError as error:
        # The draft's name would mean nothing to the user.
        raise OSError(error.errno, error.strerror, name) from error
    finally:
        draft.unlink(missing_ok=True)


def _put_in_place(draft: Path, target: Path) -> None:
    """Atomically, unless that would part the file from its other names or from its owner."""
    if target.exists():
        old = target.stat()
        if hasattr(os, "chown"):
            with suppress(PermissionError):
                os.chown(draft, old.st_uid, old.st_gid)
        if old.st_nlink > 1 or (draft.stat().st_uid, draft.stat().st_gid) != (old.st_uid, old.st_gid):
            # One write over the old bytes, so that a signal cannot leave the file empty.
            with open(target, "r+b") as file:
                file.truncate(file.write(draft.read_bytes()))
            return
    os.replace(draft, target)
