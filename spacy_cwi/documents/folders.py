"""The documents in a folder."""

import os
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple

from .reading import FORMAT_OF_SUFFIX

REPORT_MARK = '<meta name="generator" content="spacy-cwi">'
# "~$" starts the lock file that Word keeps beside an open document.
_HIDDEN = (".", "~$")
_OTHER_DOCUMENTS = frozenset(".doc .odt .rtf .pages .epub".split())
_OTHER_TEXTS = frozenset(".rst .adoc .asciidoc .tex .org".split())


class Listing(NamedTuple):
    documents: list[str]
    #: Files that look like documents but have no parser.
    unsupported: list[str]
    errors: list[OSError]
    excluded: list[str]


class Exclusions:
    """A glob matches a file or any folder above it, by its name or by the end of its path from one of the bases."""

    def __init__(self, globs: Iterable[str], bases: Iterable[str]) -> None:
        tidy = [glob.replace(os.sep, "/").removeprefix("./").rstrip("/") for glob in globs]
        self._globs = {spelling for glob in tidy for spelling in (glob, glob.replace("**/", ""))}
        self._bases = [Path(os.path.abspath(base)) for base in bases]

    def has(self, path: str | Path) -> bool:
        if not self._globs:
            return False
        whole = Path(os.path.abspath(path))
        parts = next((whole.relative_to(base).parts for base in self._bases if whole.is_relative_to(base)), ())
        stretches = ["/".join(parts[start:end]) for end in range(len(parts) + 1) for start in range(end)]
        as_given = [own.as_posix() for own in (Path(path), whole)]
        return any(
            fnmatch(text, glob)
            for glob in self._globs
            for text in stretches + as_given * glob.startswith(("/", "..", whole.anchor))
        )


def is_report(path: str) -> bool:
    """Whether a file is a report from an earlier run, and so not a text to check."""
    try:
        with open(path, "rb") as file:
            return REPORT_MARK.encode() in file.read(200)
    except OSError:
        return False


def list_folder(folder: str, exclusions: Exclusions, *, has_format: bool) -> Listing:
    listing = Listing([], [], [], [])
    for parent, folders, names in os.walk(folder, onerror=listing.errors.append):
        excluded = {name for name in folders + names if exclusions.has(Path(parent, name))}
        listing.excluded.extend(excluded)
        folders[:] = sorted(name for name in set(folders) - excluded if not _is_foreign(Path(parent, name)))
        for name in sorted(set(names) - excluded):
            path = Path(parent, name)
            # A broken link stays in, to be reported. Reading a pipe would wait for ever.
            if name.startswith(_HIDDEN) or (os.path.exists(path) and not os.path.isfile(path)):
                continue
            suffix = path.suffix.lower()
            if suffix in FORMAT_OF_SUFFIX or (has_format and suffix in _OTHER_TEXTS):
                listing.documents.append(str(path))
            elif suffix in _OTHER_DOCUMENTS | _OTHER_TEXTS:
                listing.unsupported.append(str(path))
    return listing


def _is_foreign(folder: Path) -> bool:
    """Hidden folders and installed packages hold other people's writing."""
    return folder.name.startswith(".") or folder.name == "node_modules" or os.path.exists(folder / "pyvenv.cfg")
