"""Runs the named parts, or all of them, and prints Markdown."""

import importlib
import sys

from .measuring import TEXTS

PARTS = ("peers", "interfaces", "streaming", "workers", "command_line")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"Unknown part {min(unknown)!r}. Choose from {', '.join(PARTS)}.")
    if not TEXTS.is_dir():
        sys.exit("The texts are missing. Fetch them with: spacy project assets training")
    for part in sys.argv[1:] or PARTS:
        importlib.import_module(f"benchmarks.{part}").main()
