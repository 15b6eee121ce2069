"""The `spacy-cwi` command."""

from .running import main

__all__ = ["main"]
