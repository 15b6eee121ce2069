"""Comments and tracked changes in a copy of a Word file. Nothing else in it changes, except that runs are split."""

import copy
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any

from lxml.etree import SubElement

from .escaping import printable
from .prose import Edit
from .word_package import WordPackage, word_name
from .word_text import PARAGRAPH, RUN, RUN_FORMAT, TEXT, paragraphs_of, text_of

AUTHOR = "spacy-cwi"
_ID, _KEEPS_SPACES = word_name("id"), "{http://www.w3.org/XML/1998/namespace}space"
_INSERTIONS = tuple(map(word_name, ("ins", "moveTo")))
# Someone else's change, text that Word makes afresh, and the base of a pronunciation guide.
_NOT_OURS_TO_CHANGE = (*_INSERTIONS, *map(word_name, ("fldSimple", "ruby")))
_BOUND_OR_LOCKED = [f"{word_name('sdtPr')}/{word_name(name)}" for name in ("dataBinding", "lock", "showingPlcHdr")]
# Word has no comments in these.
_PLACES_WITHOUT_COMMENTS = {
    word_name("hdr"): "header",
    word_name("ftr"): "footer",
    word_name("txbxContent"): "text box",
}
_WORD_OR_GAP = re.compile(r"\s+|\S+")


class WordEditor:
    """For one call of `comment` or of `track`."""

    def __init__(self, data: bytes, name: str) -> None:
        self._package = WordPackage(data, name)
        runs = [run for paragraph in paragraphs_of(self._package) for run in paragraph.runs]
        self._runs, self._starts = [run.element for run in runs], [run.start for run in runs]
        parts = [*self._package.text_parts(), *self._package.related("comments")]
        used = [own for part in parts for element in part.iter() if (own := element.get(_ID, "")).isdecimal()]
        self._ids = map(str, count(max(map(int, used), default=0) + 1))
        self._in_fields = {run for part in self._package.text_parts() for run in _runs_in_fields(part)}
        self._signature = {word_name("author"): AUTHOR, word_name("date"): f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"}

    def can_change(self, start: int, end: int) -> bool:
        runs = self._runs_between(start, end)
        return len({run.getparent() for run in runs}) == 1 and not any(map(self._is_protected, runs))

    def track(self, changes: Sequence[Edit], source: str) -> bytes:
        """Each must be one that `can_change` allows. An empty range adds its text after the character before it."""
        edits = [edit for change in changes for edit in _word_by_word(change, source)]
        self._split_at(edits)
        for start, end, text in edits:
            runs = self._runs_between(start, end) if start < end else []
            last = model = runs[0] if runs else self._runs_between(start - 1, start)[0]
            for run in runs:
                last = self._revision("del", after=run)
                last.append(run)
                for piece in run.iterchildren(TEXT):
                    piece.tag = word_name("delText")
            if text:
                inserted = self._run_like(model)
                _add_text(inserted, text)
                self._revision("ins", after=last).append(inserted)
        return self._package.to_bytes() if edits else self._package.data

    def comment(self, comments: Sequence[Edit], source: str) -> bytes:
        if not comments:
            return self._package.data
        self._split_at(comments)
        listed = self._package.comments()
        for start, end, text in comments:
            runs, key = self._runs_between(start, end), {_ID: next(self._ids)}
            opening, closing = (listed.makeelement(word_name(f"commentRange{edge}"), key) for edge in ("Start", "End"))
            place = next(runs[0].iterancestors(*_PLACES_WITHOUT_COMMENTS), None)
            if place is None:
                _outermost(runs[0]).addprevious(opening)
                _outermost(runs[-1]).addnext(closing)
            else:
                text = f'In a {_PLACES_WITHOUT_COMMENTS[place.tag]}: "{source[start:end]}"\n{text}'
                self._paragraph_near(place).extend([opening, closing])
            closing.addnext(listed.makeelement(RUN))
            SubElement(closing.getnext(), word_name("commentReference"), key)
            comment = SubElement(listed, word_name("comment"), key | self._signature)
            for line in text.split("\n"):
                _add_text(SubElement(SubElement(comment, PARAGRAPH), RUN), line)
        return self._package.to_bytes()

    def _runs_between(self, start: int, end: int) -> list[Any]:
        return self._runs[max(bisect_right(self._starts, start) - 1, 0) : bisect_left(self._starts, end)]

    def _is_protected(self, run: Any) -> bool:
        return run in self._in_fields or any(
            outer.tag in _NOT_OURS_TO_CHANGE
            or (outer.tag == word_name("sdt") and any(outer.find(path) is not None for path in _BOUND_OR_LOCKED))
            for outer in run.iterancestors()
        )

    def _split_at(self, edits: Iterable[Edit]) -> None:
        """So that each range is a row of whole runs that hold nothing but its text."""
        edges = {edge for start, end, _ in edits for edge in (start, end)}
        touched = {run for start, end, _ in edits for run in self._runs_between(start - (start == end), end)}
        cuts, runs, starts = sorted(edges), [], []
        for run, start in zip(self._runs, self._starts, strict=True):
            for piece, piece_start in self._pieces(run, start, cuts) if run in touched else [(run, start)]:
                runs.append(piece)
                starts.append(piece_start)
        self._runs, self._starts = runs, starts

    def _pieces(self, run: Any, start: int, cuts: list[int]) -> Iterator[tuple[Any, int]]:
        """Replaces the run by one for each child and each stretch between cuts. Gives those that show text."""
        for child in [child for child in run if child.tag != RUN_FORMAT]:
            text = text_of(child)
            edges = [start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, start + len(text))], start + len(text)]
            for first, last in zip(edges, edges[1:], strict=False):
                piece = self._run_like(run)
                run.addprevious(piece)
                if child.tag == TEXT:
                    _add_text(piece, text[first - start : last - start])
                else:
                    piece.append(child)
                if last > first:
                    yield piece, first
            start += len(text)
        run.getparent().remove(run)

    def _run_like(self, model: Any) -> Any:
        run = model.makeelement(RUN, model.attrib)
        if len(model) and model[0].tag == RUN_FORMAT:
            run.append(copy.deepcopy(model[0]))
            # A tracked change of format needs an id of its own in each copy.
            for change in run[0].iterfind(f"*[@{_ID}]"):
                change.set(_ID, next(self._ids))
        return run

    def _revision(self, kind: str, after: Any) -> Any:
        after.addnext(after.makeelement(word_name(kind), {_ID: next(self._ids), **self._signature}))
        return after.getnext()

    def _paragraph_near(self, place: Any) -> Any:
        """The one that holds a text box, or else the body's first."""
        outer = list(place.iterancestors(PARAGRAPH))
        if outer and place.getroottree().getroot() is self._package.body:
            return outer[-1]
        return next(self._package.body.iter(PARAGRAPH))


def _add_text(run: Any, text: str) -> None:
    # XML cannot hold control characters.
    SubElement(run, TEXT, {_KEEPS_SPACES: "preserve"}).text = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]", _escaped, text)


def _escaped(character: re.Match[str]) -> str:
    return printable(character[0])


def _outermost(run: Any) -> Any:
    """A comment's marks stay outside someone else's insertion, or rejecting that would take the comment too."""
    while run.getparent().tag in _INSERTIONS:
        run = run.getparent()
    return run


def _runs_in_fields(part: Any) -> Iterator[Any]:
    """Such as a table of contents or a cross-reference, whose text Word makes afresh."""
    depth = 0
    for element in part.iter(RUN, word_name("fldChar")):
        if element.tag != RUN:
            kind = element.get(word_name("fldCharType"))
            depth = max(depth + (kind == "begin") - (kind == "end"), 0)
        elif depth:
            yield element


def _word_by_word(change: Edit, source: str) -> Iterator[Edit]:
    """Words that stay are not touched, and "an **arduous**" keeps its bold on the new second word."""
    start, end, text = change
    old, new = _WORD_OR_GAP.findall(source[start:end]), _WORD_OR_GAP.findall(text)
    if len(old) > 2 and len(new) > 2 and {old[0].lower(), new[0].lower()} == {"a", "an"}:
        yield Edit(start, start + len(old[0]), new[0])
        new[0] = old[0]
    while len(old) > 1 and new and old[0] == new[0]:
        start += len(old.pop(0))
        del new[0]
    while len(old) > 1 and new and old[-1] == new[-1]:
        end -= len(old.pop())
        del new[-1]
    yield Edit(start, end, "".join(new))
