"""Runs the named parts, or all of them, and prints Markdown."""

import importlib
import sys

from .measuring import FIELDS, TEXTS

PARTS = ("peers", "interfaces", "features", "streaming", "workers", "command_line")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"Unknown part {min(unknown)!r}. Choose from {', '.join(PARTS)}.")
    if not (TEXTS.is_dir() and FIELDS.is_dir()):
        sys.exit("The texts are missing. docs/training.md says how to get the assets, and what goes in assets/fields.")
    for part in sys.argv[1:] or PARTS:
        importlib.import_module(f"benchmarks.{part}").main()
