"""Libraries that only an optional extra installs."""

import importlib
from types import ModuleType


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImportError(
            f"This needs {module.partition('.')[0]}, from the '{extra}' extra. "
            f'In a clone of spacy_cwi, run: pip install ".[{extra}]"'
        ) from error
