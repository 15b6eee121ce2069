"""The options. This module imports nothing heavy, so that --help is instant."""

import argparse

from .formats import REPORTS

INPUT_FORMATS = ("text", "markdown", "mdx", "html", "docx", "pdf")

_EXAMPLES = """examples:
  spacy-cwi check reading.docx --audience B1 --output reading.html
  spacy-cwi level readings --known-words class.csv
  spacy-cwi words reading.pdf --audience B1 --top 20 --output cards.csv
  spacy-cwi simplify letter.docx --audience public --output tracked.docx
  spacy-cwi check docs --audience public --baseline baseline.json --max-complex 0

Settings are also read from [tool.spacy-cwi] in pyproject.toml.
Exit code: 0 when done, 1 when over --max-complex or --max-share, 2 on an error."""


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spacy-cwi",
        description="Find the words that a reader will find hard, and swap them for simpler ones.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    add = _add_command(
        commands, "check", "list the hard words in text, Markdown, HTML, Word and PDF files"
    ).add_argument
    add("--max-complex", type=int, metavar="N", help="exit with 1 if there are over N findings in all")
    add("--max-share", type=_percent, metavar="PERCENT", help="exit with 1 if over this share of all words is flagged")
    add("--baseline", metavar="FILE", help="report only the findings that are not in this file")
    add("--write-baseline", metavar="FILE", help="accept today's findings, and list them in this file")

    _add_command(commands, "level", "give each file's CEFR level, and how much of it a reader at each level knows")

    add = _add_command(commands, "words", "list the words to teach, most useful first").add_argument
    add("--top", type=int, metavar="N", help="only the first N")

    simplify = _add_command(commands, "simplify", "rewrite text, Markdown, HTML or Word files with simpler words")
    simplify.add_argument("--gloss", action="store_true", help="keep the words, and add their meanings in brackets")
    simplify.add_argument("--diff", action="store_true", help="show the changes as a unified diff")
    destination = simplify.add_mutually_exclusive_group()
    destination.add_argument("-o", "--output", metavar="FILE", help="write the result here")
    destination.add_argument("--in-place", action="store_true", help="overwrite each file")

    for command in commands.choices.values():
        _add_shared_options(command)
    return parser


def _add_command(commands: argparse._SubParsersAction, name: str, about: str) -> argparse.ArgumentParser:
    command = commands.add_parser(name, help=about, description=about)
    command.add_argument("paths", nargs="+", metavar="PATH", help="files or folders, or - for standard input")
    if name in REPORTS:
        command.add_argument("-f", "--format", choices=REPORTS[name], help="default: by --output's ending, else text")
        command.add_argument("-o", "--output", metavar="FILE", help="write the report here")
    return command


def _add_shared_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--input-format", choices=INPUT_FORMATS, help="default: by the file's ending, else text")
    add("--encoding", type=_encoding, metavar="NAME", help="default: as declared, or UTF-8, UTF-16 or Windows-1252")
    add("--exclude", action="append", metavar="GLOB", help="pass over these files or folders")
    add("--config", metavar="FILE", help="default: the nearest pyproject.toml that has [tool.spacy-cwi]")
    add = command.add_argument_group("what counts as complex").add_argument
    add("-a", "--audience", metavar="NAME", help="learner (default), public, plain, native, or a level from A1 to C1")
    add("-l", "--language", "--lang", metavar="CODE", help="en (default), de, es, fr and others")
    add("--backend", metavar="NAME", help="learned (default), svm, frequency or lexicon")
    add("--threshold", type=float, metavar="T", help="flag scores from T up, 0 to 1 (default: the tuned one)")
    add("--known-words", action="append", metavar="FILE", help="never flag these: a word a line, or a CSV")
    add("--hard-words", action="append", metavar="FILE", help="always flag these")
    add("--swap", action="append", type=_swap, dest="swaps", metavar="OLD=NEW", help="a swap of your own; OLD= deletes")
    add("--swaps-file", "--swaps", action="append", metavar="FILE", help="more swaps: the old and the new on each line")
    add("--field", metavar="NAME", help="general, medical, legal, software, academic or fiction (default: detected)")
    add("--rewrite-quotes", action="store_true", default=None, help="make swaps inside direct quotations too")
    add("--pipeline", metavar="NAME", help="a spaCy package or folder to load (default: a blank pipeline)")


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is not an encoding, such as utf-8 or cp1251") from None
    return name


def _percent(argument: str) -> float:
    try:
        return float(argument.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{argument!r} is not a percentage, such as 5 or 2.5") from None


def _swap(argument: str) -> tuple[str, str]:
    old, equals, new = map(str.strip, argument.partition("="))
    if not (old and equals):
        raise argparse.ArgumentTypeError(f"{argument!r} is not of the form OLD=NEW, such as commence=start")
    return old, new
