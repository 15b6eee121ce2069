"""`spacy-cwi simplify`."""

import os
from typing import BinaryIO, NamedTuple

from spacy.language import Language

from ..documents.chunks import annotate
from ..documents.escaping import without_controls
from ..documents.prose import Prose
from ..documents.reading import STANDARD_INPUT, Document
from ..documents.rewriting import Rewriter, rewriter_for
from ..lang import get_lang
from ..pipeline.attributes import Replacement, meanings_used
from ..report.base import counted
from ..report.diff import unified_diff
from ..simplify.document import Draft, words_of_code
from ..simplify.gloss import glosses
from .inputs import Inputs, tell_beside_bar, warn_of_language
from .messages import DONE, ERROR, describe_error, tell
from .output import check_ending, open_output, refuse_to_overwrite
from .pipeline import load_pipeline, simplifier_of
from .settings import Settings


class Job(NamedTuple):
    output: str | None
    as_diff: bool
    in_place: bool
    glosses: bool

    @property
    def noun(self) -> str:
        return "definition" if self.glosses else "replacement"


def simplify(paths: list[str], settings: Settings, job: Job) -> int:
    if job.in_place and (job.as_diff or STANDARD_INPUT in paths):
        raise ValueError("--in-place needs a file, and does not go with --diff.")
    is_many = len(paths) > 1 or os.path.isdir(paths[0])
    if is_many and not (job.in_place or job.as_diff):
        raise ValueError("For a folder or several files, give --diff to see the changes or --in-place to make them.")
    inputs = Inputs(paths, settings)
    refuse_to_overwrite(job.output, [*inputs.files, *settings.files], is_word=not job.as_diff)
    nlp = load_pipeline(settings, needs_substitutes=True)
    if not get_lang(nlp.vocab.lang).has_dictionary:
        raise ValueError(f"Only English can be simplified, and the language is {nlp.lang!r}.")
    made, diffs = 0, []
    for document in inputs.documents(nlp.vocab.lang):
        if document.format == "pdf" and document.name not in paths:
            inputs.name_unread(f"{document.name} is skipped: a PDF cannot be rewritten.")
            continue
        try:
            rewriter = _rewritten(document, nlp, job)
            if job.as_diff:
                diffs.append(unified_diff(document, rewriter.source()))
            elif rewriter.made or not job.in_place:
                _write(rewriter, job)
            made += rewriter.made
        except BrokenPipeError:
            raise
        except (OSError, ValueError) as error:
            inputs.fail(describe_error(error, document.name))
    if diffs:
        with open_output(job.output) as stream:
            _write_text(stream, "".join(diffs), "".join(diffs).encode("utf-8", "surrogateescape"))
    if (job.in_place or job.output) and (is_many or not inputs.has_error):
        tell(f"{counted(made, job.noun)} {'added' if job.glosses else 'made'}.")
    return ERROR if inputs.has_error else DONE


def _rewritten(document: Document, nlp: Language, job: Job) -> Rewriter:
    is_word = document.format == "docx" and not job.as_diff
    rewriter = rewriter_for(document)
    if is_word and not (job.output or job.in_place):
        raise ValueError(f"{document.name} is a Word file. For a copy with tracked changes, give --output OUT.docx.")
    check_ending(job.output, document.name if is_word else None, is_report=False)
    text = document.prose.checked_text()
    warn_of_language(document.name, text, nlp.vocab.lang)
    if job.glosses:
        uses = (use for offset, doc in annotate(nlp, text) for use in meanings_used(doc, offset))
        for position, gloss in glosses(document.prose.text, uses, rewriter.can_insert):
            rewriter.insert(position, gloss)
    else:
        for replacement in _replacements(nlp, document.prose, text):
            rewriter.replace(replacement)
    if rewriter.skipped:
        tell_beside_bar(f"{document.name}: {counted(rewriter.skipped, job.noun)} skipped, to keep {rewriter.protects}.")
    return rewriter


def _replacements(nlp: Language, prose: Prose, text: str) -> list[Replacement]:
    """A long file is read in parts, but its field and its own terms are judged on the whole."""
    simplifier, draft = simplifier_of(nlp), Draft(own_words=words_of_code(" ".join(prose.code)))
    with nlp.select_pipes(disable=simplifier.name):
        for offset, doc in annotate(nlp, text):
            draft.extend(simplifier.draft([doc])[0], offset)
    return [Replacement(start, end, prose.text[start:end], new) for start, end, new in draft.settle(simplifier.field)]


def _write(rewriter: Rewriter, job: Job) -> None:
    document = rewriter.document
    with open_output(document.name, document.data) if job.in_place else open_output(job.output) as stream:
        _write_text(stream, rewriter.source(), rewriter.to_bytes())


def _write_text(stream: BinaryIO, for_terminal: str, data: bytes) -> None:
    stream.write(without_controls(for_terminal).encode("utf-8", "backslashreplace") if stream.isatty() else data)
