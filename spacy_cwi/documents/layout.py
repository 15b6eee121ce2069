"""How a document looks, in HTML's terms, so that a report can show its text in the same shape."""

from typing import Literal, NamedTuple

HEADINGS = tuple(f"h{rank}" for rank in range(1, 7))
BLOCKS = frozenset({*HEADINGS, *"blockquote caption dd dl dt li ol table td th tr ul".split()})
#: Around text that the parser put in, and that the document does not show.
UNSEEN = "unseen"
INLINE = frozenset({"em", "s", "strong", "sub", "sup", UNSEEN})
_NUMBERS = {"ol": ("start",), "li": ("value",), "td": ("colspan", "rowspan"), "th": ("colspan", "rowspan")}
_LIST_TYPES = ("a", "A", "i", "I")


class Mark(NamedTuple):
    """Stands between two characters of the prose."""

    #: "show" is for what is seen and not checked, such as code.
    kind: Literal["open", "close", "show"]
    tag: str
    #: The attributes of an element that opens, or the text to show.
    text: str = ""


def attributes_of(tag: str, given: dict[str, str]) -> str:
    """Only numbers and list types are kept, so nothing from a document can act in a page."""
    numbers = {name: given.get(name, "").strip() for name in _NUMBERS.get(tag, ())}
    kept = {name: value for name, value in numbers.items() if value.isascii() and value.isdecimal() and len(value) < 10}
    if tag == "ol" and given.get("type") in _LIST_TYPES:
        kept["type"] = given["type"]
    return "".join(f' {name}="{value}"' for name, value in kept.items())
