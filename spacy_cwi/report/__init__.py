"""The output formats, and `highlight` for notebooks."""

from .highlighting import highlight

__all__ = ["highlight"]
