"""The command line beside the library. Times are CPU seconds, the best of three runs."""

import html
import io
import os
import subprocess
import sys
import tempfile
import textwrap
from contextlib import redirect_stderr
from pathlib import Path

from .measuring import TEXTS, print_table, seconds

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


def as_pdf(word_file: Path) -> Path:
    profile = f"-env:UserInstallation={(word_file.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", word_file.parent, word_file]
    subprocess.run(command, check=True, capture_output=True)
    return word_file.with_suffix(".pdf")


def time_start_up(folder: Path, paragraphs: list[str]) -> None:
    importing = run_process([sys.executable, "-c", "import spacy"])[0]
    commands = {"`--help`": ["--help"]}
    for suffix in (".txt", ".docx"):
        commands[f"`check`, one page of `{suffix}`"] = [
            "check",
            write_document(folder / f"page{suffix}", paragraphs[:10]),
        ]
    times = [f"{run_process([*COMMAND, *words])[0]:.2f}" for words in commands.values()]
    print_table("Starting, in seconds", ["`import spacy`", *commands], [[f"{importing:.2f}", *times]])


def time_formats(folder: Path, paragraphs: list[str]) -> None:
    import spacy

    from spacy_cwi.cli import main

    paragraphs = paragraphs[:2500]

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
    books = {
        suffix: write_document(folder / f"book{suffix}", paragraphs) for suffix in (".txt", ".md", ".html", ".docx")
    }
    books[".pdf"] = as_pdf(books[".docx"])
    commands = [["check", book] for book in books.values()]
    commands += [["check", books[".txt"], "-f", format] for format in ("summary", "jsonl", "csv", "sarif", "html")]
    commands += [["check", books[".docx"], "-f", "docx"], ["level", books[".txt"]], ["words", books[".txt"]]]
    commands += [["check", books[".txt"], "--write-baseline", str(folder / "baseline.json")]]
    commands += [["simplify", books[suffix], *gloss] for suffix in (".md", ".docx") for gloss in ([], ["--gloss"])]
    rows = [["The library, with both components", f"{library:.2f}", ""]]
    for command, book, *options in commands:
        with redirect_stderr(io.StringIO()):
            used = seconds(run_command, [command, str(book), *options, "--output", os.devnull].copy, RUNS)
        shown = " ".join([command, book.name, *(Path(option).name for option in options)])
        rows.append([f"`{shown}`", f"{used:.2f}", f"{used / library:.1f}"])
    print_table(
        f"A book of {len(' '.join(paragraphs).split()):,} words", ["Command", "Seconds", "Times the library"], rows
    )


def time_growth(folder: Path, paragraphs: list[str]) -> None:
    base = run_process([*COMMAND, "check", write_document(folder / "line.txt", paragraphs[:1])])[0]
    inputs = {}
    for count in (100, 1000):
        inputs[f"{count:,} files"] = files = folder / str(count)
        files.mkdir()
        for index in range(count):
            write_document(files / f"{index}.md", paragraphs[index * 7 % 4000 :][:15])
    for copies in (1, 10):
        book = write_document(folder / f"{copies}.md", paragraphs[:4000] * copies)
        inputs[f"one file of {book.stat().st_size / 1e6:.1f} MB"] = book
    measured = {name: run_process([*COMMAND, "check", path], runs=1) for name, path in inputs.items()}
    rows = [[name, f"{used - base:.2f}", f"{peak:.0f}"] for name, (used, peak) in measured.items()]
    print_table("Growth of `check`", ["Markdown", "Seconds after start-up", "Peak MB"], rows)


def main() -> None:
    from spacy_cwi.files import read_text

    lines = [line for path in sorted(TEXTS.rglob("*.txt")) for line in read_text(path).splitlines()]
    # A few lines hold control characters, which a Word file cannot.
    paragraphs = [line for line in lines if line.strip() and min(line) >= " "]
    with tempfile.TemporaryDirectory() as folder:
        for measure in (time_start_up, time_formats, time_growth):
            measure(Path(folder), paragraphs)
