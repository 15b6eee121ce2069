"""The `lexical_simplifier` component, and the types that its replaceable stages exchange."""

from .target import Selection, Sense, Target

__all__ = ["Selection", "Sense", "Target"]
