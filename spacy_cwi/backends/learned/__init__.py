"""Backend `learned`: a table of scores that a heavy model worked out once."""

from .backend import LearnedBackend

__all__ = ["LearnedBackend"]
