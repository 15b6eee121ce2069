"""SARIF 2.1.0, which code hosts show as notes on changed lines."""

import json
import os
import re
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from ..documents.escaping import printable
from .base import Report
from .checked import Checked, Summary

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_RULES = {
    "complex-word": "A word or phrase that readers may find hard",
    "house-swap": "The house style has other words",
}
# Brackets make a link in a message, and braces a placeholder.
_MARKUP = re.compile(r"([\\\[\]])|([{}])")


class SarifReport(Report):
    def start(self) -> None:
        rules = [{"id": name, "shortDescription": {"text": text}} for name, text in _RULES.items()]
        tool = json.dumps({"driver": {"name": "spacy-cwi", "version": version("spacy-cwi"), "rules": rules}})
        self.write(f'{{"$schema": "{_SCHEMA}", "version": "2.1.0", "runs": [{{"tool": {tool},\n')
        self.write('"columnKind": "unicodeCodePoints", "results": [')
        self._separator = "\n"

    def add(self, checked: Checked) -> None:
        artifact = {"uri": _uri(checked.document.name)}
        for place, found in checked.located():
            region = dict(zip(("startLine", "startColumn", "endLine", "endColumn"), place, strict=True))
            result = {
                "ruleId": "house-swap" if found.is_house_swap else "complex-word",
                "level": "warning",
                "message": _message(". ".join(found.advice())),
                "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
            }
            self.write(self._separator + json.dumps(result))
            self._separator = ",\n"

    def finish(self, summary: Summary) -> None:
        notes = [{"level": "error", "message": _message(text)} for text in summary.unread]
        invocation = {"executionSuccessful": not notes, "toolExecutionNotifications": notes}
        self.write(f'\n], "invocations": [{json.dumps(invocation)}]}}]}}\n')


def _message(text: str) -> dict[str, str]:
    return {"text": _MARKUP.sub(lambda mark: "\\" + mark[1] if mark[1] else 2 * mark[2], printable(text))}


def _uri(name: str) -> str:
    """Relative to the current folder where it can be, since that is how a code host finds the file."""
    path = Path(os.path.abspath(name))
    return (
        quote(os.fsencode(path.relative_to(Path.cwd()).as_posix()))
        if path.is_relative_to(Path.cwd())
        else path.as_uri()
    )
