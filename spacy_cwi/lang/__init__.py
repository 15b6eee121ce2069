"""One object for each language: its words, their forms, and its names."""

from functools import cache

from .base import Lang
from .en import English
from .others import (
    Chinese,
    Dutch,
    Eliding,
    French,
    German,
    Italian,
    Japanese,
    NounCapitalising,
    Portuguese,
    Spanish,
    Turkish,
)

__all__ = ["ENGLISH", "Lang", "get_lang"]

# Any other language follows the general rules.
_CLASSES: dict[str, type[Lang]] = {
    "ca": Eliding,
    "de": German,
    "en": English,
    "es": Spanish,
    "fr": French,
    "it": Italian,
    "ja": Japanese,
    "lb": NounCapitalising,
    "nl": Dutch,
    "pt": Portuguese,
    "tr": Turkish,
    "zh": Chinese,
}


@cache
def get_lang(code: str) -> Lang:
    return _CLASSES.get(code, Lang)(code)


ENGLISH = get_lang("en")
