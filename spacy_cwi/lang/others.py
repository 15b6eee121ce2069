"""Languages that differ from the general rules in a point or two."""

import regex

from .base import Lang

_ELISION = regex.compile(r"^(?:\p{L}{1,2}|\p{L}*(?:qu|ll)|quest)'")


class Eliding(Lang):
    """The word in "l'homme" is "homme"."""

    def _without_clitics(self, run: str) -> str:
        return _ELISION.sub("", run).rstrip("'")


class NounCapitalising(Lang):
    capitalises_nouns = True


class Turkish(Lang):
    def _lower(self, text: str) -> str:
        return text.replace("I", "ı").replace("İ", "i").lower()

    def _without_clitics(self, run: str) -> str:
        return run.split("'")[0]
