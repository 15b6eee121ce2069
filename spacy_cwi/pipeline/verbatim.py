"""Users' strings in a pipeline's config.

The config's syntax doubles "$", cuts a key at ":" or "=", and takes "[", "#" and "@" for its own. A setting that it
would change is stored as a block of percent-encoded JSON, which gives the strings back exactly.
"""

import json
import re
from typing import Any
from urllib.parse import quote, unquote

from spacy.language import Language

_BLOCK = "spacy_cwi.verbatim.v1"
_PLAIN_KEY = re.compile(r"\w(?:[\w '-]*\w)?")
_PLAIN_VALUE = re.compile(r"[^$\"{\[\\\ud800-\udfff]*")


def read_verbatim(encoded: str) -> Any:
    value = json.loads(unquote(encoded))
    # As pairs, since spaCy would take a key such as "@home" for a registry.
    return [list(pair) for pair in value.items()] if isinstance(value, dict) else value


def keep_verbatim(nlp: Language, name: str, **settings: Any) -> None:
    """Call from a factory, with the values that it was given."""
    blocks = {
        setting: {"@misc": _BLOCK, "encoded": "%20" + quote(json.dumps(value), safe=" ,:")}
        for setting, value in settings.items()
        if not _survives(value)
    }
    if blocks:
        nlp._pipe_configs = _AmendedOnce(nlp._pipe_configs, name, blocks)


def _survives(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_PLAIN_KEY.fullmatch, value)) and _survives(list(value.values()))
    if isinstance(value, list | tuple):
        return all(map(_survives, value))
    return not isinstance(value, str) or _PLAIN_VALUE.fullmatch(value) is not None


class _AmendedOnce(dict[str, Any]):
    """spaCy stores a component's config after its factory has returned, and offers no hook there."""

    def __init__(self, configs: dict[str, Any], name: str, blocks: dict[str, Any]) -> None:
        super().__init__(configs)
        self._pending = {name: blocks}

    def __setitem__(self, name: str, config: Any) -> None:
        config.update(self._pending.pop(name, {}))
        super().__setitem__(name, config)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
