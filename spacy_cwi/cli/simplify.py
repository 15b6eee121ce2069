"""`spacy-cwi simplify`."""

import os

from spacy.language import Language

from ..documents.chunks import annotate
from ..documents.escaping import without_controls
from ..documents.prose import Prose
from ..documents.reading import STANDARD_INPUT, read_document
from ..documents.rewriting import encode_like, rewrite
from ..lang import get_lang
from ..pipeline.attributes import Replacement
from ..report.base import counted
from ..report.diff import unified_diff
from ..simplify.document import Draft, words_of_code
from .messages import DONE, tell
from .output import BINARY_SUFFIXES, open_output, refuse_to_overwrite
from .pipeline import load_pipeline, simplifier_of
from .settings import Settings


def simplify(path: str, settings: Settings, output: str | None, *, as_diff: bool, in_place: bool) -> int:
    if in_place and (as_diff or path == STANDARD_INPUT):
        raise ValueError("--in-place needs a file, and does not go with --diff.")
    if os.path.isdir(path):
        raise ValueError(f"{path} is a folder. Give one file at a time.")
    if output and output.lower().endswith(BINARY_SUFFIXES):
        raise ValueError(f"Cannot write {output}: the result is in the format of {path}. Choose another ending.")
    refuse_to_overwrite(output, [path, *settings.files])
    document = read_document(path, settings.input_format, encoding=settings.encoding)
    if document.format == "docx":
        raise ValueError(f"{path} is a Word file, which cannot be rewritten. 'spacy-cwi check' lists substitutes.")
    nlp = load_pipeline(settings, needs_substitutes=True)
    if not get_lang(nlp.vocab.lang).has_dictionary:
        raise ValueError(f"Only English can be simplified, and the language is {nlp.lang!r}.")
    result = rewrite(document, _replacements(nlp, document.prose))
    if result.made or not in_place:
        with open_output(path, document.data) if in_place else open_output(output) as stream:
            text = unified_diff(document, result.source) if as_diff else result.source
            if stream.isatty():
                stream.write(without_controls(text).encode("utf-8", "backslashreplace"))
            else:
                stream.write(text.encode("utf-8", "surrogateescape") if as_diff else encode_like(document, text))
    for part in document.prose.unread:
        tell(f"{path}: could not read {part}.")
    if result.skipped:
        tell(f"{counted(result.skipped, 'replacement')} skipped, to keep the markup, anchors, line ends and encoding.")
    if in_place or output:
        tell(f"{counted(result.made, 'replacement')} made.")
    return DONE


def _replacements(nlp: Language, prose: Prose) -> list[Replacement]:
    """A long file is read in parts, but its field and its own terms are judged on the whole."""
    simplifier, draft = simplifier_of(nlp), Draft(own_words=words_of_code(" ".join(prose.code)))
    with nlp.select_pipes(disable=simplifier.name):
        for offset, doc in annotate(nlp, prose.text):
            draft.extend(simplifier.draft([doc])[0], offset)
    return [Replacement(start, end, prose.text[start:end], text) for start, end, text in draft.settle(simplifier.field)]
