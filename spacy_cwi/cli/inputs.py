"""Finding and reading the files that a command is given, and naming those that it cannot read."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from ..documents.folders import Exclusions, is_report, list_folder
from ..documents.reading import Document, read_document
from ..lang.detection import UNNAMED, other_language
from .messages import describe_error, tell
from .settings import Settings


class Inputs:
    def __init__(self, paths: list[str], settings: Settings) -> None:
        self._settings, self._named = settings, set(paths)
        #: A message for each file, or part of one, that could not be read.
        self.unread: list[str] = []
        #: Whether a file or folder failed as a whole.
        self.has_error = False
        files: dict[str, str] = {}
        for path in paths:
            for file in self._files_at(path):
                files.setdefault(os.path.realpath(file), file)
        self.files = list(files.values())

    def documents(self, lang: str) -> Iterator[Document]:
        for path in tqdm(self.files, unit="file", leave=False, disable=len(self.files) < 2 or not sys.stderr.isatty()):
            try:
                document = read_document(path, self._settings.input_format, lang, self._settings.encoding)
            except (OSError, ValueError) as error:
                # A folder often has scans beside its documents.
                is_stray = path.lower().endswith(".pdf") and path not in self._named
                (self.name_unread if is_stray else self.fail)(describe_error(error, path))
            else:
                for part in document.prose.unread:
                    self.name_unread(f"{path}: could not read {part}.")
                yield document

    def name_unread(self, message: str) -> None:
        tell_beside_bar(message)
        self.unread.append(message)

    def fail(self, message: str) -> None:
        self.name_unread(message)
        self.has_error = True

    def _files_at(self, path: str) -> list[str]:
        exclusions = Exclusions(
            self._settings.exclude, [self._settings.folder, os.curdir, os.path.dirname(os.path.abspath(path))]
        )
        if exclusions.has(path):
            return []
        if not os.path.isdir(path):
            return [path]
        listing = list_folder(path, exclusions, has_format=self._settings.input_format is not None)
        found = [file for file in listing.documents if not is_report(file)]
        for file in listing.unsupported:
            self.name_unread(f"{file} is skipped: {Path(file).suffix} files are not supported.")
        for error in listing.errors:
            self.fail(describe_error(error))
        if not (found or listing.excluded):
            self.fail(f"{path} holds no .txt, .md, .html, .docx or .pdf files.")
        return found


def tell_beside_bar(message: str) -> None:
    with tqdm.external_write_mode(sys.stderr):
        tell(message)


def warn_of_language(name: str, text: str, lang: str) -> str:
    """Returns the warning, if there is one."""
    other = other_language(text, lang)
    if not other:
        return ""
    advice = "Give its --language." if other == UNNAMED else f"It looks like {other!r}: give --language {other}."
    warning = f"does not seem to be in the language {lang!r}, so its results mean little. {advice}"
    tell_beside_bar(f"{name} {warning}")
    return f"This text {warning}"
