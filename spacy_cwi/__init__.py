"""Complex word identification and lexical simplification for spaCy."""

import importlib
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .backends.base import ContextBackend, WordBackend
    from .identify.profile import Profile
    from .pipeline.attributes import Replacement
    from .pipeline.identifier import ComplexWordIdentifier
    from .pipeline.simplifier import LexicalSimplifier
    from .simplify import Selection, Sense, Target

__all__ = [
    "ComplexWordIdentifier",
    "ContextBackend",
    "LexicalSimplifier",
    "Profile",
    "Replacement",
    "Selection",
    "Sense",
    "Target",
    "WordBackend",
]
_MODULES = {
    "ComplexWordIdentifier": ".pipeline.identifier",
    "ContextBackend": ".backends",
    "LexicalSimplifier": ".pipeline.simplifier",
    "Profile": ".identify.profile",
    "Replacement": ".pipeline.attributes",
    "Selection": ".simplify",
    "Sense": ".simplify",
    "Target": ".simplify",
    "WordBackend": ".backends",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


# For docs that were scored elsewhere. The command line prints its help without the cost of importing spaCy.
if "spacy" in sys.modules:
    from .pipeline import attributes as _attributes

    _attributes.register(replace=False)
