"""The options. This module imports nothing heavy, so that --help is instant."""

import argparse

REPORT_FORMATS = ("text", "summary", "jsonl", "csv", "html")
INPUT_FORMATS = ("text", "markdown", "mdx", "html", "docx")

_EXAMPLES = """examples:
  spacy-cwi check reading.docx --audience B1 --output reading.html
  spacy-cwi check docs --audience public --known-words terms.txt --max-complex 20
  spacy-cwi simplify notice.md --diff

Settings are also read from [tool.spacy-cwi] in pyproject.toml.
Exit code: 0 when done, 1 when over --max-complex, 2 on an error."""


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spacy-cwi",
        description="Find the words that a reader will find hard, and swap them for simpler ones.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    about = "list the complex words in text, Markdown, HTML and Word files"
    check = commands.add_parser("check", help=about, description=about)
    check.add_argument("paths", nargs="+", metavar="PATH", help="files or folders, or - for standard input")
    check.add_argument("-f", "--format", choices=REPORT_FORMATS, help="default: by --output's ending, else text")
    check.add_argument("-o", "--output", metavar="FILE", help="write the report here")
    check.add_argument("--max-complex", type=int, metavar="N", help="exit with 1 if there are over N findings in all")

    about = "rewrite a text, Markdown or HTML file with simpler words"
    simplify = commands.add_parser("simplify", help=about, description=about)
    simplify.add_argument("path", metavar="PATH", help="a file, or - for standard input")
    simplify.add_argument("--diff", action="store_true", help="show the changes as a unified diff")
    destination = simplify.add_mutually_exclusive_group()
    destination.add_argument("-o", "--output", metavar="FILE", help="write the result here")
    destination.add_argument("--in-place", action="store_true", help="overwrite PATH")

    for command in (check, simplify):
        _add_shared_options(command)
    return parser


def _add_shared_options(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--input-format", choices=INPUT_FORMATS, help="default: by the file's ending, else text")
    add("--encoding", type=_encoding, metavar="NAME", help="default: as declared, or UTF-8, UTF-16 or Windows-1252")
    add("--config", metavar="FILE", help="default: the nearest pyproject.toml that has [tool.spacy-cwi]")
    add = command.add_argument_group("what counts as complex").add_argument
    add("-a", "--audience", metavar="NAME", help="learner (default), public, plain, native, or a level from A1 to C1")
    add("-l", "--language", "--lang", metavar="CODE", help="en (default), de, es, fr and others")
    add("--backend", metavar="NAME", help="learned (default), frequency or lexicon")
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


def _swap(argument: str) -> tuple[str, str]:
    old, equals, new = map(str.strip, argument.partition("="))
    if not (old and equals):
        raise argparse.ArgumentTypeError(f"{argument!r} is not of the form OLD=NEW, such as commence=start")
    return old, new
