"""The documents in a folder."""

import os
from pathlib import Path
from typing import NamedTuple

from .reading import FORMAT_OF_SUFFIX

# "~$" starts the lock file that Word keeps beside an open document.
_HIDDEN = (".", "~$")
_OTHER_DOCUMENTS = frozenset(".pdf .doc .odt .rtf .pages .epub".split())
_OTHER_TEXTS = frozenset(".rst .adoc .asciidoc .tex .org".split())


class Listing(NamedTuple):
    documents: list[str]
    #: Files that look like documents but have no parser.
    unsupported: list[str]
    errors: list[OSError]


def list_folder(folder: str, *, has_format: bool) -> Listing:
    listing = Listing([], [], [])
    for parent, folders, names in os.walk(folder, onerror=listing.errors.append):
        folders[:] = sorted(name for name in folders if not _is_foreign(Path(parent, name)))
        for name in sorted(names):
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
