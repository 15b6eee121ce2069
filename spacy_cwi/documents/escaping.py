"""Keeping users' text from acting as instructions to a terminal."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")
# Line ends, marks that turn the direction of writing, and bytes of a file name that are not text.
_OUT_OF_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, with control characters written as escapes."""
    return text if text.isprintable() else _OUT_OF_LINE.sub(_escape, text)


def without_controls(text: str) -> str:
    """Like `printable`, but tabs and line ends stay."""
    return _CONTROL.sub(_escape, text)


def _escape(character: re.Match[str]) -> str:
    return ascii(character[0])[1:-1]
