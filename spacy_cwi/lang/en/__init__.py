"""English, with its inflection and grammar."""

from .english import English

__all__ = ["English"]
