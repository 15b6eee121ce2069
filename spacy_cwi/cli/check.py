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
from .messages import DONE, ERROR, OVER_LIMIT, tell, tell_error
from .output import open_output, refuse_to_overwrite
from .pipeline import describe_criteria, load_pipeline
from .settings import Settings

REPORTS: dict[str, type[Report]] = {
    "text": TextReport,
    "summary": SummaryReport,
    "jsonl": JsonLinesReport,
    "csv": CsvReport,
    "html": HtmlReport,
}
_NOT_REPORTS = (".md", ".docx", ".doc", ".xlsx", ".xls", ".odt", ".pdf")


class _NothingChecked(Exception):
    """Leaves an earlier report as it was."""


def check(paths: list[str], settings: Settings, output: str | None) -> int:
    if output and output.lower().endswith(_NOT_REPORTS):
        raise ValueError(f"Cannot write {output}. Use .html for a page to print, or .csv for a spreadsheet.")
    files, is_complete = _find_files(paths)
    refuse_to_overwrite(output, [*files, *settings.files])
    report_type = REPORTS[settings.format]
    nlp = load_pipeline(settings, needs_substitutes=report_type.shows_substitutes)
    summary = Summary()
    with suppress(_NothingChecked), open_output(output) as stream:
        report = report_type(stream, nlp.lang or "", describe_criteria(nlp))
        _check_files(files, settings.input_format, nlp, report, summary)
    total, limit = summary.occurrences.total(), settings.max_complex
    if is_over := limit is not None and total > limit:
        tell(f"{counted(total, 'finding')}, over the limit of {limit}.")
    if not is_complete or summary.files < len(files):
        return ERROR
    return OVER_LIMIT if is_over else DONE


def _find_files(paths: list[str]) -> tuple[list[str], bool]:
    """Each file once, and whether every folder could be searched."""
    files: dict[str, str] = {}
    is_complete = True
    for path in paths:
        found = [path]
        if os.path.isdir(path):
            listing = list_folder(path)
            found = [file for file in listing.documents if not is_report(file)]
            for file in listing.unsupported:
                tell(f"{file} is skipped: {Path(file).suffix} files are not supported.")
            for error in listing.errors:
                tell_error(error)
            if not found:
                tell(f"{path} holds no .txt, .md, .html or .docx files.")
            is_complete &= bool(found) and not listing.errors
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values()), is_complete


def _check_files(files: list[str], format: str | None, nlp: Language, report: Report, summary: Summary) -> None:
    has_bar = len(files) > 1 and sys.stderr.isatty()
    shares_terminal = has_bar and report.output.isatty()
    for path in tqdm(files, unit="file", leave=False, disable=not has_bar):
        try:
            document = read_document(path, format)
        except (OSError, ValueError) as error:
            with tqdm.external_write_mode(sys.stderr):
                tell_error(error)
            continue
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
