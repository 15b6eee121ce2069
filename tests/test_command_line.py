import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import docx
import pytest
import spacy
from written_files import TEXT, write

from spacy_cwi.cli import arguments, main, reporting, simplify
from spacy_cwi.documents import reading

COMMAND = [sys.executable, "-m", "spacy_cwi"]
FOUND = [(1, 12, "obstreperous"), (2, 28, "pusillanimous")]
SWAP = ["--swap", "obstreperous=loud", "--swap", "pusillanimous=shy"]
SWAPPED = TEXT.replace("obstreperous", "loud").replace("pusillanimous", "shy")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links and terminals")


pytestmark = pytest.mark.usefixtures("in_empty_folder")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name, line_end", [("a.txt", "\r\n"), ("a.md", "\n"), ("A.HTML", "\r\n")])
def test_files_as_people_save_them(run, findings, name, encoding, line_end):
    write(name, TEXT.replace("\n", line_end).encode(encoding))
    assert findings(name) == FOUND
    assert run("simplify", name, *SWAP)[:2] == (0, SWAPPED.replace("\n", line_end).encode(encoding))


def test_word_files_give_paragraph_numbers_and_are_not_printed(run, findings):
    document = docx.Document()
    for line in TEXT.splitlines():
        document.add_paragraph(line)
    document.save("a.docx")
    assert findings("a.docx") == FOUND
    code, _, errors = run("simplify", "a.docx")
    assert code == 2 and "Word file" in errors


@pytest.mark.parametrize("options, count", [([], 2), (["--input-format", "markdown"], 1)])
def test_standard_input(findings, monkeypatch, options, count):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"So obstreperous, so ` pusillanimous `")))
    assert findings("-", *options, fields=["path"]) == [("-",)] * count


def test_folders(run):
    for name in "b.txt a.md sub/c.html .git/d.md node_modules/e.md ~$f.docx g.png h.odt".split():
        write(f"docs/{name}")
    code, output, errors = run("check", "docs", "--format", "jsonl", "docs/a.md")
    names = [Path(json.loads(line)["path"]).name for line in output.splitlines()]
    assert (code, names[::2]) == (0, ["a.md", "b.txt", "c.html"])
    assert errors.count("\n") == 1 and "h.odt is skipped" in errors


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.txt", ""),
        ("a.txt", "\ufeff"),
        ("a.docx", ""),
        ("a.md", "```\nobstreperous\n```"),
        ("a.html", "<script>zq</script>"),
    ],
)
def test_no_prose_is_no_error(run, findings, name, content):
    assert findings(write(name, content)) == []
    assert run("check", name, "--format", "html", "--max-complex", "0")[0] == 0


@pytest.mark.parametrize(
    "name, content, cause",
    [
        ("a.txt", None, "does not exist"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("a.pdf", b"%PDF-1.7", "is damaged"),
        ("a.txt", b"{\\rtf1 hello}", "Rich Text"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1", "password-protected"),
        ("a.docx", b"PK\x03\x04 cut short", "damaged"),
        ("a.py", b"x = 1", ".py files are not supported"),
        ("a.md", b"a " * 600, "over the limit"),
    ],
)
def test_a_bad_file_gets_one_line_and_the_rest_are_checked(run, monkeypatch, name, content, cause):
    monkeypatch.setitem(reading.FORMATS, "markdown", reading.FORMATS["markdown"]._replace(largest_bytes=1000))
    if content:
        write(name, content)
    code, output, errors = run("check", name, write("good.txt"), "--max-complex", "5")
    assert code == 2 and b"good.txt:1:12: obstreperous" in output
    assert errors.count("\n") == 1 and name in errors and cause in errors


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--audience", "B7"], "Unknown audience"),
        (["--language", "klingon"], "Unknown language"),
        (["--backend", "magic"], "Unknown backend"),
        (["--threshold", "50"], "from 0 to 1"),
        (["--max-complex", "-1"], "equal to 0"),
        (["--known-words", "none.txt"], "none.txt does not exist"),
        (["--pipeline", "nowhere"], "Cannot load"),
        (["--output", "nowhere/a.html"], "folder does not exist"),
        (["--output", "report.pdf"], "Use .html"),
    ],
)
def test_bad_options(run, options, cause):
    code, output, errors = run("check", write("a.txt"), *options)
    assert (code, output, errors.count("\n")) == (2, b"", 1) and cause in errors


def test_max_complex(run):
    assert [run("check", write("a.txt"), "--max-complex", limit)[0] for limit in "012"] == [1, 1, 0]


def test_text_output(run):
    lines = run("check", write("a.txt", TEXT * 2), *SWAP)[1].decode().splitlines()
    assert lines[0].startswith("a.txt:1:12: obstreperous (C") and "-> loud" in lines[0]
    assert lines[5].startswith("4 occurrences of 2 distinct complex words in 1 file")
    assert lines[6] == "16.7% of 24 words flagged" and lines[7].startswith("CEFR profile: A1 ")
    assert run("check", "a.txt", "--format", "summary")[1].decode().splitlines() == lines[5:]


def test_csv_has_no_formulas(run):
    run("check", write("=1+1.txt"), "--swap", "obstreperous=@SUM(1)", "--output", "out.csv")
    data = Path("out.csv").read_bytes()
    row = next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbfpath,line,column,text,complexity,cefr,substitutes,definition\r\n")
    assert (row["path"], row["text"]) == ("'=1+1.txt", "obstreperous") and row["substitutes"].startswith("'@SUM")


@posix_only
def test_control_characters_stay_text(run):
    _, output, errors = run("check", write("a\x1b[2J.txt", "So obstreperous\x1bpusillanimous"), "b\x1b[2J.txt")
    assert b"a\\x1b[2J.txt:1:4" in output and "\x1b" not in output.decode() + errors


def test_word_lists_and_other_languages(findings):
    lists = ["--known-words", write("k.csv", "word;note\nobstreperous;x"), "--hard-words", write("h.txt", "cats")]
    assert findings(write("a.txt"), *lists, fields=["text"]) == [("cat",), ("cat",), ("pusillanimous",)]
    german = write("de.txt", "Das ist sehr despektierlich.")
    assert findings(german, "-l", "de", fields=["text", "cefr", "substitutes"]) == [("despektierlich", "C2", [])]


def test_settings_in_pyproject(run, monkeypatch):
    write("known.txt", "obstreperous")
    write("pyproject.toml", '[tool.spacy-cwi]\naudience = "B1"\nmax-complex = 0\nknown-words = ["known.txt"]')
    write("docs/a.txt")
    monkeypatch.chdir("docs")
    code, output, _ = run("check", "a.txt")
    assert code == 1 and b"1 occurrence of" in output and b"audience B1" in output
    code, output, _ = run("check", "a.txt", "--audience", "C1", "--max-complex", "1")
    assert code == 0 and b"audience C1" in output


@pytest.mark.parametrize(
    "line, cause",
    [
        ("audiance = 'B1'", "no setting"),
        ("threshold = 'a'", "valid number"),
        ("format = 'pdf'", "should be 'text', "),
        ("=", "TOML"),
    ],
)
def test_bad_settings(run, line, cause):
    write("pyproject.toml", f"[tool.spacy-cwi]\n{line}")
    code, _, errors = run("check", write("a.txt"))
    assert code == 2 and "pyproject.toml" in errors and cause in errors


def test_a_saved_pipeline_keeps_what_options_do_not_override(run, findings):
    nlp = spacy.blank("en")
    backend = {"@misc": "spacy_cwi.lexicon.v1", "source": write("simple.txt", "the\nis\nobstreperous")}
    nlp.add_pipe("complex_words", "mine", config={"backend": backend}).threshold = 0.75
    nlp.to_disk("saved")
    os.remove("simple.txt")
    options = [write("a.txt", "The cat is the obstreperous dog."), "--pipeline", "saved"]
    assert findings(*options, fields=["text"]) == [("cat",), ("dog",)]
    options += ["--known-words", write("known.txt", "cat")]
    assert findings(*options, fields=["text"]) == [("dog",)]
    assert b"threshold 0.75" in run("check", *options)[1]
    assert findings(*options, "--backend", "learned", fields=["text"]) == [("obstreperous",)]
    assert "is for 'en'" in run("check", *options, "--language", "de")[2]


def test_a_trained_pipeline(findings, en_sm):
    assert findings(write("a.txt"), "--pipeline", "en_core_web_sm") == FOUND


@pytest.mark.parametrize(
    "words",
    [
        ["check", "a.txt", "-o", "./a.txt"],
        ["check", ".", "-o", "a.txt"],
        ["check", "b.txt", "--known-words", "a.txt", "-o", "a.txt"],
        ["check", "missing.txt", "-o", "a.txt"],
        ["simplify", "a.txt", "-o", "a.txt"],
    ],
)
def test_output_loses_nothing(run, words):
    write("a.txt"), write("b.txt")
    assert run(*words)[0] == 2
    assert Path("a.txt").read_bytes() == TEXT.encode() and sorted(os.listdir()) == ["a.txt", "b.txt"]


def test_a_report_in_the_checked_folder_is_not_checked(run):
    write("a.txt")
    reports = [(run("check", ".", "-o", "report.html")[0], Path("report.html").read_bytes()) for _ in range(2)]
    assert reports[0] == reports[1] and reports[0][1].startswith(b"<!doctype html>")


@pytest.mark.parametrize("error, code", [(KeyboardInterrupt, 130), (KeyError, 2)])
def test_an_interruption_keeps_the_old_report(run, monkeypatch, error, code):
    def interrupt(*_, **__):
        raise error

    monkeypatch.setattr(reporting, "check_docs", interrupt)
    assert run("check", write("a.txt"), "-o", write("old.csv", "old"))[0] == code
    assert Path("old.csv").read_text() == "old" and len(os.listdir()) == 2


@posix_only
def test_in_place_keeps_links_and_permissions(run):
    os.chmod(write("a.txt"), 0o600)
    os.symlink("a.txt", "link.txt")
    assert b"\n+The cat is loud.\n" in run("simplify", "link.txt", "--diff", *SWAP)[1]
    assert Path("a.txt").read_bytes() == TEXT.encode()
    assert run("simplify", "link.txt", "--in-place", *SWAP) == (0, b"", "spacy-cwi: 2 replacements made.\n")
    assert Path("a.txt").read_bytes() == SWAPPED.encode()
    assert os.path.islink("link.txt") and os.stat("a.txt").st_mode & 0o777 == 0o600


def test_a_book_past_spacys_length_limit(run, findings):
    book = "The cat is in the house. " * 45_000 + "It is obstreperous."
    assert findings(write("book.txt", book)) == [(1, book.index("obs") + 1, "obstreperous")]
    assert run("simplify", "book.txt", *SWAP)[1].decode() == book.replace("obstreperous", "loud")


def test_help_does_not_import_spacy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "simplify" in result.stdout and "argparse" in imported and not imported & {"spacy", "numpy"}


def test_the_options_name_every_format():
    assert set(arguments.INPUT_FORMATS) == set(reading.FORMATS)


@posix_only
@pytest.mark.parametrize("code", [130, 141])
def test_ctrl_c_and_a_closed_pipe_are_quiet(code):
    with subprocess.Popen(
        [*COMMAND, "check", write("a.txt", TEXT * 5000)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        if code == 130:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", code)


def test_a_terminal_gets_colour_and_a_progress_bar(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(Terminal(), "utf-8", write_through=True))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    assert main(["check", write("a.txt"), write("b.txt")]) == 0
    assert b"\x1b[1;31mobstreperous\x1b[0m" in sys.stdout.buffer.getvalue()
    assert b"0/2" in sys.stderr.buffer.getvalue()


def test_what_was_not_read_is_named_in_the_report_and_passes_no_gate(run):
    write("docs/a.mdx", "import X from 'x'\n\nSo obstreperous."), write("docs/b.pdf", "%PDF-")
    write("docs/c.html", "<p>Fine.</p><!-- So obstreperous")
    for format in ("text", "summary", "html"):
        code, output, errors = run("check", "docs", "-f", format)
        assert code == 0 and all(name in errors and name in output.decode() for name in ("b.pdf", "never closed"))
    assert run("check", "docs", "--max-complex", "9")[0] == run("check", "docs/c.html", "--max-complex", "9")[0] == 2
    assert b"a.mdx:3:4" in run("check", "docs", "--input-format", "markdown")[1]


def test_identifiers_are_not_vocabulary(findings):
    text = (
        r"Set max_retries in app.toml, use --no-obfuscate :tada: or {samp}`x`, \newpage \gls{lan} \emph{obstreperous}."
    )
    assert findings(write("a.md", text), "-a", "B2", fields=["text"]) == [("obstreperous",)]


def test_encodings(run, findings):
    text = "Это квазисудебный дом"
    found = [("квазисудебный",)]
    assert (
        findings(write("a.html", f"<meta charset=koi8-r><p>{text}".encode("koi8-r")), "-l", "ru", fields=["text"])
        == found
    )
    assert findings(write("a.txt", text.encode("cp1251")), "-l", "ru", "--encoding", "cp1251", fields=["text"]) == found
    for content, line in [
        (text.encode("cp1251"), 1),
        ("日本語の文です".encode("shift_jis"), 1),
        ("café\n".encode() + b"\xe9t", 2),
    ]:
        code, _, errors = run("check", write("b.txt", content))
        assert code == 2 and f"b.txt, line {line}" in errors and "--encoding" in errors


@pytest.mark.parametrize("name", ["report.docx", "report.old"])
def test_a_word_file_is_never_overwritten_with_text(run, name):
    docx.Document().save(name)
    before = Path(name).read_bytes()
    assert run("simplify", write("a.txt"), "-o", name)[0] == 2 and Path(name).read_bytes() == before


def test_in_place_leaves_a_file_that_changed_meanwhile(run, monkeypatch):
    load = simplify.annotate
    monkeypatch.setattr(simplify, "annotate", lambda *a, **k: write("a.txt", "New work.") and load(*a, **k))
    code, _, errors = run("simplify", write("a.txt"), "--in-place", *SWAP)
    assert code == 2 and "a.txt changed" in errors
    assert Path("a.txt").read_text() == "New work." and os.listdir() == ["a.txt"]


@posix_only
@pytest.mark.parametrize("names", [["a.txt"], ["a.txt", "b.txt"]])
def test_in_place_keeps_the_owner_and_hard_links(run, names):
    write("a.txt")
    for name in names[1:]:
        os.link("a.txt", name)
    if os.geteuid() == 0:
        os.chown("a.txt", 1234, 4321)
    before = os.stat("a.txt")
    assert run("simplify", "a.txt", "--in-place", *SWAP)[0] == 0
    assert all(Path(name).read_bytes() == SWAPPED.encode() for name in names) and sorted(os.listdir()) == names
    assert (os.stat("a.txt").st_uid, os.stat("a.txt").st_gid) == (before.st_uid, before.st_gid)


@posix_only
def test_sigterm_leaves_no_draft():
    with subprocess.Popen([*COMMAND, "check", "-", "-o", "report.csv"], stdin=subprocess.PIPE) as process:
        while not os.listdir() and process.poll() is None:
            time.sleep(0.05)
        process.terminate()
        assert process.wait() == 143 and not os.listdir()


def test_swaps_from_a_file_and_the_field(run):
    options = [
        write("a.txt", 'It is very obstreperous. "So obstreperous."'),
        "--swaps-file",
        write("s.csv", "obstreperous,loud\nvery,"),
    ]
    assert run("simplify", *options)[1] == b'It is loud. "So obstreperous."'
    assert run("simplify", *options, "--rewrite-quotes")[1] == b'It is loud. "So loud."'
    assert "Unknown field" in run("simplify", *options, "--field", "law")[2]
