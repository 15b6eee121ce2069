"""What `check`, `level` and `words` share: from files, through the pipeline, to a report."""

import sys
from collections.abc import Callable
from contextlib import nullcontext, suppress
from importlib import import_module

from tqdm import tqdm

from ..documents.chunks import annotate
from ..report.base import Options, Report
from ..report.checked import Checked, Summary, check_docs
from .formats import REPORTS
from .inputs import Inputs, warn_of_language
from .messages import DONE, ERROR
from .output import check_ending, open_output, refuse_to_overwrite
from .pipeline import identifier_of, load_pipeline
from .settings import Settings


class _NothingRead(Exception):
    """Leaves an earlier report as it was."""


def report(command: str, paths: list[str], settings: Settings, output: str | None) -> int:
    inputs = Inputs(paths, settings)
    write_report(command, inputs, Summary(), settings, output)
    return ERROR if inputs.has_error else DONE


def write_report(
    command: str,
    inputs: Inputs,
    summary: Summary,
    settings: Settings,
    output: str | None,
    sift: Callable[[Checked], Checked] = lambda checked: checked,
) -> None:
    """`sift` sees each document first, and may take findings away."""
    is_word = settings.format == "docx"
    if is_word and (len(inputs.files) != 1 or output is None):
        raise ValueError("Comments go in a copy of one Word file: spacy-cwi check IN.docx --output OUT.docx")
    check_ending(output, inputs.files[0] if is_word else None, is_report=True)
    refuse_to_overwrite(output, [*inputs.files, *settings.files], is_word=is_word)
    module, name = REPORTS[command][settings.format].split(".")
    report_type: type[Report] = getattr(import_module(f"..report.{module}", __package__), name)
    nlp = load_pipeline(settings, needs_substitutes=report_type.shows_substitutes, needs_swaps=command == "check")
    lang, identifier, summary.unread = nlp.vocab.lang, identifier_of(nlp), inputs.unread
    with suppress(_NothingRead), open_output(output) as stream:
        writer = report_type(stream, Options(lang, identifier.audience, identifier.threshold, settings.top))
        if not (inputs.files or inputs.unread):
            writer.start()
        for document in inputs.documents(lang):
            text = document.prose.checked_text()
            warning = warn_of_language(document.name, text, lang)
            checked = sift(check_docs(document, annotate(nlp, text), with_level=writer.shows_level))
            with tqdm.external_write_mode(sys.stderr) if stream.isatty() else nullcontext():
                if not summary.files:
                    writer.start()
                writer.add(checked._replace(warning=warning))
                stream.flush()
            summary.add(checked)
        if inputs.unread and not summary.files:
            inputs.has_error = True
            raise _NothingRead
        writer.finish(summary)
