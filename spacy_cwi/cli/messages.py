"""Lines for the user on standard error, and the exit codes."""

import sys

from ..documents.escaping import printable

DONE, OVER_LIMIT, ERROR = 0, 1, 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def tell(message: str) -> None:
    print(f"spacy-cwi: {printable(' '.join(message.split()))}", file=sys.stderr)


def tell_error(error: Exception) -> None:
    if isinstance(error, FileNotFoundError) and error.filename:
        tell(f"{error.filename} does not exist.")
    elif isinstance(error, OSError) and error.strerror:
        tell(f"{error.filename2 or error.filename}: {error.strerror}." if error.filename else f"{error.strerror}.")
    else:
        tell(str(error))
