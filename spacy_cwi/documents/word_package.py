"""The zip of XML parts that a Word file is. Only the parts with text are opened, so a fault in another does no harm."""

import io
import posixpath
import zipfile
import zlib
from typing import Any
from urllib.parse import unquote

from lxml import etree

LARGEST_UNPACKED_BYTES = 200_000_000
LARGEST_XML_BYTES = 50_000_000

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT_NAMESPACE = "http://purl.oclc.org/ooxml/wordprocessingml/main"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError, etree.XMLSyntaxError)


def word_name(local: str) -> str:
    return f"{{{_NAMESPACE}}}{local}"


class WordPackage:
    def __init__(self, data: bytes, name: str) -> None:
        self._damaged = ValueError(
            f"{name} is damaged or is not a Word file. Save it again as a Word Document (.docx)."
        )
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._damaged from error
        self._members = {member.filename.replace("\\", "/").lower(): member for member in self._archive.infolist()}
        for ending, limit in (("", LARGEST_UNPACKED_BYTES), (".xml", LARGEST_XML_BYTES)):
            if sum(member.file_size for path, member in self._members.items() if path.endswith(ending)) > limit:
                raise ValueError(f"{name} unpacks to over {limit // 10**6} MB. Split it into smaller files.")
        #: Parts with text that the file names and does not hold.
        self.missing: list[str] = []
        self._main = next(iter(self._targets("", "officeDocument")), "word/document.xml")
        self.body = self._parse(self._main)
        if self.body.tag != word_name("document"):
            raise self._damaged

    def related(self, kind: str) -> list[Any]:
        paths = self._targets(self._main, kind)
        self.missing += [
            f"its {kind}, which it lacks" for path in paths if path not in self._members and kind != "styles"
        ]
        return [self._parse(path) for path in paths if path in self._members]

    def _targets(self, source: str, kind: str) -> list[str]:
        folder, name = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = self._parse(listing) if listing in self._members else []
        targets = [
            link.get("Target", "")
            for link in links
            if link.get("Type", "").endswith("/" + kind) and link.get("TargetMode") != "External"
        ]
        paths = (
            posixpath.normpath(posixpath.join("/", folder, unquote(target))).lstrip("/").lower() for target in targets
        )
        return list(dict.fromkeys(paths))

    def _parse(self, path: str) -> Any:
        try:
            if self._members[path].file_size > LARGEST_XML_BYTES:
                raise ValueError("The part is too large.")
            xml = self._archive.read(self._members[path]).replace(_STRICT_NAMESPACE.encode(), _NAMESPACE.encode())
            return etree.fromstring(xml, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))
        except _DAMAGE as error:
            raise self._damaged from error
