"""Running a command, and turning whatever stops it into an exit code."""

import gc
import importlib
import os
import signal
import sys
import warnings
from collections.abc import Sequence

from .arguments import make_parser
from .messages import ERROR, INTERRUPTED, PIPE_CLOSED, describe_error, tell


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: tell(str(message))
            return _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    # ImportError: a language or backend that needs another package says which.
    except (OSError, ValueError, ImportError) as error:
        tell(describe_error(error))
        return ERROR
    # Left alone, Python would exit with 1, which CI reads as too many findings.
    except Exception as error:
        tell(f"Stopped by an unexpected {type(error).__name__}: {error}")
        return ERROR


def _run(argv: Sequence[str] | None) -> int:
    parser = make_parser()
    arguments, others = parser.parse_known_args(argv)
    # Paths may follow options too: check a.md --audience B1 b.md
    if any(other.startswith("-") for other in others):
        parser.error(f"unrecognized arguments: {' '.join(others)}")

    from .settings import load_settings

    settings = load_settings(arguments)
    if argv is None:
        # An exit runs the clean-ups, so no draft is left behind.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        _import_spacy_for_good()
    paths = [*arguments.paths, *others]
    if arguments.command == "check":
        from .check import check

        return check(paths, settings, arguments.output, arguments.write_baseline)
    if arguments.command == "simplify":
        from .simplify import Job, simplify

        return simplify(paths, settings, Job(arguments.output, arguments.diff, arguments.in_place, arguments.gloss))

    from .reporting import report

    return report(arguments.command, paths, settings, arguments.output)


def _import_spacy_for_good() -> None:
    """Its objects last as long as the program, and searching them for garbage costs more than checking a page."""
    gc.disable()
    importlib.import_module("spacy")
    gc.freeze()
    gc.enable()
