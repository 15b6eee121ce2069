"""Files for the command line to read."""

from pathlib import Path

TEXT = "The cat is obstreperous.\nIt is a “good” cat, but so pusillanimous.\n"


def write(name, content=TEXT):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name
