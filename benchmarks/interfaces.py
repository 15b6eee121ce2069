"""Every backend and the simplifier, through each interface, on three sizes of text."""

from collections import deque
from collections.abc import Callable

import spacy

from .measuring import TRAINING, field_texts, in_new_process, megabytes, print_table, seconds, sentences
from .peers import wordfreq_loop

SIZES = ("sentence", "article", "book")
TRAINED = ("transformer",)
INTERFACES = ("`nlp(text)`", "`nlp.pipe`", "`score_words`", "`score_spans`", "`complex_spans`")


def _load(name: str) -> spacy.Language:
    if name in TRAINED:
        return spacy.load(TRAINING / "models" / name / "model-best")
    nlp = spacy.blank("en")
    if name == "wordfreq loop":
        spacy.Language.component("wordfreq_loop", func=lambda doc: wordfreq_loop([doc]) or doc)
        nlp.add_pipe("wordfreq_loop")
    elif name != "tokenizer alone":
        nlp.add_pipe("complex_words", config={} if name == "simplifier" else {"backend": name})
    if name == "simplifier":
        nlp.add_pipe("lexical_simplifier")
    return nlp


def _work(interface: str, nlp: spacy.Language, lines: list[str]) -> Callable[[object], object] | None:
    text = " ".join(lines)
    doc = nlp.make_doc(text)
    if interface == "`nlp(text)`":
        return lambda _: nlp(text)
    if interface == "`nlp.pipe`":
        return lambda _: deque(nlp.pipe(lines), 0)
    if nlp.pipe_names[-1:] != ["complex_words"]:
        return None
    cwi = nlp.get_pipe("complex_words")
    if interface == "`complex_spans`":
        cwi(doc)
        return lambda _: doc._.complex_spans
    if interface == "`score_words`":
        words = [token.text for token in doc]
        return lambda _: cwi.score_words(words)
    spans = [doc[index : index + 1] for index in range(len(doc))]
    return lambda _: cwi.score_spans(spans)


def _row(name: str, size: str) -> list[str]:
    lines = sentences(field_texts()[size][-1:])
    _load(name)("Loading is timed apart.")
    tokens, cells = len(spacy.blank("en")(" ".join(lines))), []
    for interface in INTERFACES:
        work = _work(interface, _load(name), lines)
        cells.append(" / ".join(f"{seconds(work, runs=runs) * 1e6 / tokens:.2f}" for runs in (1, 3)) if work else "")
    return [name, f"{size}, {tokens:,}", *cells, f"{megabytes('VmHWM'):.0f}"]


def main() -> None:
    trained = [name for name in TRAINED if (TRAINING / "models" / name / "model-best").is_dir()]
    names = ["tokenizer alone", "wordfreq loop", "learned", "frequency", "lexicon", "svm", *trained, "simplifier"]
    rows = [in_new_process(_row, name, size) for name in names for size in SIZES]
    print_table(
        "Each interface, in µs a token, cold / warm", ["Pipeline", "Text, tokens", *INTERFACES, "Peak MB"], rows
    )
