"""Lines for the user on standard error, and the exit codes."""

import sys

from ..documents.escaping import printable

DONE, OVER_LIMIT, ERROR = 0, 1, 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def tell(message: str) -> None:
    print(f"spacy-cwi: {printable(' '.join(message.split()))}", file=sys.stderr)


def describe_error(error: Exception, path: str | None = None) -> str:
    """`path` is the file being worked on, for an error that names none."""
    if not (isinstance(error, OSError) and error.strerror):
        return str(error)
    name = error.filename2 or error.filename or path
    if isinstance(error, FileNotFoundError) and name:
        return f"{name} does not exist."
    return f"{name}: {error.strerror}." if name else f"{error.strerror}."
