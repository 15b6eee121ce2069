"""Word files. The source is taken to be a line for each paragraph, so a line number is a paragraph number."""

from .prose import Prose, ProseBuilder
from .word_layout import WordLayout, styles_of
from .word_package import WordPackage, word_name
from .word_text import PARAGRAPH_FORMAT, Run, paragraphs_of

_DROP_CAP = f"{PARAGRAPH_FORMAT}/{word_name('framePr')}[@{word_name('dropCap')}]"


def read_word(data: bytes, name: str, lang: str) -> Prose:
    package, prose = WordPackage(data, name), ProseBuilder()
    layout, lines, follows_drop_cap = WordLayout(package, prose), [], False
    for paragraph in paragraphs_of(package):
        if paragraph.runs and not follows_drop_cap:
            prose.start_block()
        if not follows_drop_cap:
            layout.start(paragraph)
        for run in paragraph.runs:
            _add_run(prose, run)
        lines.append("".join([run.text for run in paragraph.runs]).replace("\n", " ").replace("\r", " "))
        frame = paragraph.element.find(_DROP_CAP) if len(lines[-1]) < 4 else None
        follows_drop_cap = frame is not None and frame.get(word_name("dropCap")) != "none"
    if any(next(part.iter(word_name("altChunk")), None) is not None for part in package.text_parts()):
        prose.unread.append("a document embedded in it: save it again in Word, which merges that in")
    prose.unread += package.missing
    return prose.build("\n".join(lines))


def _add_run(prose: ProseBuilder, run: Run) -> None:
    tags = styles_of(run)
    for tag in tags:
        prose.open(tag)
    if run.is_code:
        prose.omit(run.text)
    else:
        prose.add(run.text, run.start)
    for tag in tags:
        prose.close(tag)
