"""Every backend and the simplifier, through each interface, on three sizes of text."""

from collections import deque
from collections.abc import Callable

import spacy

from spacy_cwi.corpora.complex2021 import read_complex2021

from .measuring import TRAINING, in_new_process, megabytes, print_table, seconds

SIZES = {"sentence": 1, "article": 30, "book": 3000}
TRAINED = ("svm", "transformer")
INTERFACES = ("`nlp(text)`", "`nlp.pipe`", "`score_words`", "`score_spans`", "`complex_spans`")


def _load(name: str) -> spacy.Language:
    if name in TRAINED:
        return spacy.load(TRAINING / "models" / name / "model-best")
    nlp = spacy.blank("en")
    if name != "tokenizer alone":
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
    # Scripture, biomedicine and parliament: far from the news that the code was profiled on.
    rows = read_complex2021(TRAINING / "assets" / "complex" / "lcp_single_train.tsv")
    lines = list(dict.fromkeys(row.sentence for row in rows))[::2][: SIZES[size]]
    _load(name)("Loading is timed apart.")
    tokens, cells = len(spacy.blank("en")(" ".join(lines))), []
    for interface in INTERFACES:
        work = _work(interface, _load(name), lines)
        cells.append(" / ".join(f"{seconds(work, runs=runs) * 1e6 / tokens:.2f}" for runs in (1, 3)) if work else "")
    return [name, f"{size}, {tokens:,}", *cells, f"{megabytes('VmHWM'):.0f}"]


def main() -> None:
    trained = [name for name in TRAINED if (TRAINING / "models" / name / "model-best").is_dir()]
    names = ["tokenizer alone", "learned", "frequency", "lexicon", *trained, "simplifier"]
    rows = [in_new_process(_row, name, size) for name in names for size in SIZES]
    print_table(
        "Each interface, in µs a token, cold / warm", ["Pipeline", "Text, tokens", *INTERFACES, "Peak MB"], rows
    )
