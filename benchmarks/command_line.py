"""The command line against its targets. Times are CPU seconds, the best of three runs."""

import html
import io
import os
import subprocess
import sys
import tempfile
import textwrap
from contextlib import redirect_stderr
from pathlib import Path

from .measuring import TEXTS, seconds

COMMAND = [sys.executable, "-m", "spacy_cwi"]
RUNS = 3
# A child starts with its parent's peak memory, so a small go-between starts it and reports on it.
MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "used = resource.getrusage(resource.RUSAGE_CHILDREN); print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
)


def run_process(command: list[str | Path], runs: int = RUNS) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    outputs = [subprocess.check_output([sys.executable, "-c", MEASURE, *command]) for _ in range(runs)]
    used, peak = min(tuple(map(float, output.split())) for output in outputs)
    return used, peak / (2**20 if sys.platform == "darwin" else 2**10)


def thirds(paragraph: str) -> tuple[str, str, str]:
    """Split so that each paragraph gets some inline markup."""
    words = paragraph.split()
    middle = len(words) // 2
    return " ".join(words[:middle]) + " ", words[middle], " " + " ".join(words[middle + 1 :])


def write_document(path: Path, paragraphs: list[str]) -> Path:
    if path.suffix == ".docx":
        import docx

        document = docx.Document()
        last = document.add_paragraph()
        for paragraph in paragraphs:
            added = last.insert_paragraph_before()
            for index, part in enumerate(thirds(paragraph)):
                added.add_run(part).bold = index == 1
        document.save(str(path))
        return path
    if path.suffix == ".html":
        paragraphs = ["<p>{}<b>{}</b>{}</p>".format(*thirds(html.escape(paragraph))) for paragraph in paragraphs]
    elif path.suffix == ".md":
        paragraphs = ["{}**{}**{}".format(*thirds(paragraph)) for paragraph in paragraphs]
    path.write_text("\n\n".join(textwrap.fill(paragraph, 80) for paragraph in paragraphs), "utf-8")
    return path


def time_start_up(folder: Path, paragraphs: list[str]) -> None:
    print(f"--help: {run_process([*COMMAND, '--help'])[0]:.2f} s (target 0.2)")
    for suffix in (".txt", ".md", ".html", ".docx"):
        page = write_document(folder / f"page{suffix}", paragraphs[:10])
        importing = run_process([sys.executable, "-c", "import spacy"])[0]
        extra = run_process([*COMMAND, "check", page])[0] - importing
        print(f"one page, {suffix}: {extra:.2f} s over the {importing:.2f} s of importing spaCy (target 0.5)")


def time_formats(folder: Path, paragraphs: list[str]) -> None:
    import spacy

    from spacy_cwi.cli import main

    def run_library(_: object) -> None:
        nlp = spacy.blank("en")
        nlp.add_pipe("complex_words")
        nlp.add_pipe("lexical_simplifier")
        for _ in nlp.pipe(paragraphs):
            pass

    def run_command(words: list[str]) -> None:
        if main(words):
            sys.exit(f"This failed: spacy-cwi {' '.join(words)}")

    library = seconds(run_library, runs=RUNS)
    print(f"the library on {len(' '.join(paragraphs).split()):,} words: {library:.2f} s (target: 3 times that)")
    books = {
        suffix: write_document(folder / f"book{suffix}", paragraphs) for suffix in (".txt", ".md", ".html", ".docx")
    }
    commands = [["check", book] for book in books.values()]
    commands += [["check", books[".txt"], "--format", format] for format in ("summary", "jsonl", "csv", "html")]
    commands += [["simplify", book] for suffix, book in books.items() if suffix != ".docx"]
    for command, book, *options in commands:
        with redirect_stderr(io.StringIO()):
            used = seconds(run_command, [command, str(book), *options, "--output", os.devnull].copy, RUNS)
        print(f"  {' '.join([command, book.name, *options])}: {used:.2f} s, {used / library:.1f} times")


def time_growth(folder: Path, paragraphs: list[str]) -> None:
    base = run_process([*COMMAND, "check", write_document(folder / "line.txt", paragraphs[:1])])[0]
    print(f"growth, after {base:.2f} s of start-up (target: ten times the input in about ten times the time)")
    inputs = {}
    for count in (100, 1000):
        inputs[f"{count:,} files"] = files = folder / str(count)
        files.mkdir()
        for index in range(count):
            write_document(files / f"{index}.md", paragraphs[index * 7 % 4000 :][:15])
    for copies in (1, 10):
        book = write_document(folder / f"{copies}.md", paragraphs[:4000] * copies)
        inputs[f"one file of {book.stat().st_size / 1e6:.1f} MB"] = book
    for name, path in inputs.items():
        used, peak = run_process([*COMMAND, "check", path], runs=1)
        print(f"  {name}: {used - base:.2f} s, peak {peak:.0f} MB")


def main() -> None:
    from spacy_cwi.files import read_text

    lines = [line for path in sorted(TEXTS.rglob("*.txt")) for line in read_text(path).splitlines()]
    # A few lines hold control characters, which a Word file cannot.
    paragraphs = [line for line in lines if line.strip() and min(line) >= " "]
    print("\n### The command line\n\n```text")
    with tempfile.TemporaryDirectory() as folder:
        for measure in (time_start_up, time_formats, time_growth):
            measure(Path(folder), paragraphs)
    print("```")
