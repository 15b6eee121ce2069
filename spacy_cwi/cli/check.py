"""`spacy-cwi check`."""

import os
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from spacy.language import Language
from tqdm import tqdm

from ..documents.chunks import annotate
from ..documents.folders import list_folder
from ..documents.reading import read_document
from ..report.base import Report, counted
from ..report.findings import Summary, collect_findings
from ..report.page import HtmlReport, is_report
from ..report.records import CsvReport, JsonLinesReport
from ..report.text import SummaryReport, TextReport
from .messages import DONE, ERROR, OVER_LIMIT, describe_error, tell
from .output import BINARY_SUFFIXES, open_output, refuse_to_overwrite
from .pipeline import describe_criteria, load_pipeline
from .settings import Settings

REPORTS: dict[str, type[Report]] = {
    "text": TextReport,
    "summary": SummaryReport,
    "jsonl": JsonLinesReport,
    "csv": CsvReport,
    "html": HtmlReport,
}


class _NothingChecked(Exception):
    """Leaves an earlier report as it was."""


def check(paths: list[str], settings: Settings, output: str | None) -> int:
    if output and output.lower().endswith((".md", *BINARY_SUFFIXES)):
        raise ValueError(f"Cannot write {output}. Use .html for a page to print, or .csv for a spreadsheet.")
    summary = Summary()
    files, is_complete = _find_files(paths, settings, summary)
    refuse_to_overwrite(output, [*files, *settings.files])
    report_type = REPORTS[settings.format]
    nlp = load_pipeline(settings, needs_substitutes=report_type.shows_substitutes)
    with suppress(_NothingChecked), open_output(output) as stream:
        report = report_type(stream, nlp.lang or "", describe_criteria(nlp))
        _check_files(files, settings, nlp, report, summary)
    total, limit = summary.occurrences.total(), settings.max_complex
    if is_over := limit is not None and total > limit:
        tell(f"{counted(total, 'finding')}, over the limit of {limit}.")
    # What was not read might have had findings, so it cannot pass a limit.
    if not is_complete or summary.files < len(files) or (summary.unread and limit is not None):
        return ERROR
    return OVER_LIMIT if is_over else DONE


def _name_unread(summary: Summary, message: str) -> None:
    tell(message)
    summary.unread.append(message)


def _find_files(paths: list[str], settings: Settings, summary: Summary) -> tuple[list[str], bool]:
    """Each file once, and whether every folder could be searched."""
    files: dict[str, str] = {}
    is_complete = True
    for path in paths:
        found = [path]
        if os.path.isdir(path):
            listing = list_folder(path, has_format=settings.input_format is not None)
            found = [file for file in listing.documents if not is_report(file)]
            for file in listing.unsupported:
                _name_unread(summary, f"{file} is skipped: {Path(file).suffix} files are not supported.")
            for error in listing.errors:
                _name_unread(summary, describe_error(error))
            if not found:
                _name_unread(summary, f"{path} holds no .txt, .md, .html or .docx files.")
            is_complete &= bool(found) and not listing.errors
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values()), is_complete


def _check_files(files: list[str], settings: Settings, nlp: Language, report: Report, summary: Summary) -> None:
    has_bar = len(files) > 1 and sys.stderr.isatty()
    shares_terminal = has_bar and report.output.isatty()
    for path in tqdm(files, unit="file", leave=False, disable=not has_bar):
        try:
            document = read_document(path, settings.input_format, nlp.vocab.lang, settings.encoding)
        except (OSError, ValueError) as error:
            with tqdm.external_write_mode(sys.stderr):
                _name_unread(summary, describe_error(error, path))
            continue
        for part in document.prose.unread:
            with tqdm.external_write_mode(sys.stderr):
                _name_unread(summary, f"{path}: could not read {part}.")
        if not summary.files:
            report.start()
        text = document.prose.text
        findings = collect_findings(annotate(nlp, text), text, summary)
        with tqdm.external_write_mode(sys.stderr) if shares_terminal else nullcontext():
            report.add(document, findings)
            report.output.flush()
    if not summary.files:
        raise _NothingChecked
    report.finish(summary)
