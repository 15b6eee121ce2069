"""The zip of XML parts that a Word file is. Only the parts with text are opened, so a fault in another does no harm."""

import io
import posixpath
import zipfile
import zlib
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from lxml import etree

LARGEST_UNPACKED_BYTES = 200_000_000
LARGEST_XML_BYTES = 50_000_000

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_STRICT_NAMESPACE = "http://purl.oclc.org/ooxml/wordprocessingml/main"
_LINKS = "http://schemas.openxmlformats.org/package/2006/relationships"
_TYPES = "http://schemas.openxmlformats.org/package/2006/content-types"
# In an ordinary file, and in a Strict one.
_LINK_KINDS = (
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_KINDS_WITH_TEXT = ("footnotes", "endnotes", "header", "footer")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OSError, etree.XMLSyntaxError)


def word_name(local: str) -> str:
    return f"{{{_NAMESPACE}}}{local}"


class WordPackage:
    def __init__(self, data: bytes, name: str) -> None:
        self.data = data
        self._parts: dict[str, Any] = {}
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
        self._main = next(iter(self._targets("", "officeDocument")), "word/document.xml")
        self.body = self._parse(self._main)
        if self.body.tag != word_name("document"):
            raise self._damaged

    def related(self, kind: str) -> list[Any]:
        return [self._parse(path) for path in self._targets(self._main, kind) if path in self._members]

    def text_parts(self) -> list[Any]:
        return [self.body, *(part for kind in _KINDS_WITH_TEXT for part in self.related(kind))]

    @property
    def missing(self) -> list[str]:
        """Parts with text that the file names and does not hold."""
        named = [(kind, path) for kind in _KINDS_WITH_TEXT for path in self._targets(self._main, kind)]
        return [f"its {kind}, which it lacks" for kind, path in named if path not in self._members]

    @cached_property
    def _is_strict(self) -> bool:
        return _STRICT_NAMESPACE.encode() in self._read(self._main)

    def comments(self) -> Any:
        """The part that lists them, made and linked if there is none."""
        path = next(iter(self._targets(self._main, "comments")), None)
        if path is None:
            path = posixpath.join(posixpath.dirname(self._main), "comments.xml")
            links = self._part_or_new(_links_of(self._main), f"{{{_LINKS}}}Relationships", {None: _LINKS})
            kind = f"{_LINK_KINDS[self._is_strict]}/comments"
            etree.SubElement(links, f"{{{_LINKS}}}Relationship", Id="cwiComments", Type=kind, Target="comments.xml")
        types = self._parse("[content_types].xml")
        if all(entry.get("PartName", "").lower() != "/" + path for entry in types):
            etree.SubElement(types, f"{{{_TYPES}}}Override", PartName="/" + path, ContentType=_COMMENTS_TYPE)
        return self._part_or_new(path, word_name("comments"), {"w": _NAMESPACE})

    def to_bytes(self) -> bytes:
        """With the parts that were opened as they now are, and every other as it was."""
        result = io.BytesIO()
        with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as archive:
            for path in dict.fromkeys([*self._members, *self._parts]):
                name = self._members[path].filename if path in self._members else path
                archive.writestr(name, self._serialised(path) if path in self._parts else self._read(path))
        return result.getvalue()

    def _serialised(self, path: str) -> bytes:
        xml = etree.tostring(self._parts[path].getroottree(), xml_declaration=True, encoding="UTF-8", standalone=True)
        return xml.replace(_NAMESPACE.encode(), _STRICT_NAMESPACE.encode()) if self._is_strict else xml

    def _part_or_new(self, path: str, tag: str, prefixes: dict[Any, str]) -> Any:
        if path not in self._members:
            self._parts.setdefault(path, etree.Element(tag, nsmap=prefixes))
        return self._parse(path)

    def _targets(self, source: str, kind: str) -> list[str]:
        folder, listing = posixpath.dirname(source), _links_of(source)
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
        if path not in self._parts:
            if path in self._members and self._members[path].file_size > LARGEST_XML_BYTES:
                raise self._damaged
            xml = self._read(path)
            parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
            try:
                self._parts[path] = etree.fromstring(
                    xml.replace(_STRICT_NAMESPACE.encode(), _NAMESPACE.encode()), parser
                )
            except _DAMAGE as error:
                raise self._damaged from error
        return self._parts[path]

    def _read(self, path: str) -> bytes:
        try:
            return self._archive.read(self._members[path])
        except _DAMAGE as error:
            raise self._damaged from error


def _links_of(path: str) -> str:
    folder, name = posixpath.split(path)
    return posixpath.join(folder, "_rels", f"{name}.rels")
