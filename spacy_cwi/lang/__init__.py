"""One object for each language: its words, their forms, and its names."""

from functools import cache

from .base import Lang
from .en import English
from .others import Eliding, NounCapitalising, Turkish

__all__ = ["ENGLISH", "Lang", "get_lang"]

# Any other language follows the general rules.
_CLASSES: dict[str, type[Lang]] = {
    "ca": Eliding,
    "de": NounCapitalising,
    "en": English,
    "fr": Eliding,
    "it": Eliding,
    "lb": NounCapitalising,
    "tr": Turkish,
}


@cache
def get_lang(code: str) -> Lang:
    return _CLASSES.get(code, Lang)(code)


ENGLISH = get_lang("en")
