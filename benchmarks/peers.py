"""The default backend and the simplifier beside a wordfreq loop, cefrpy, textstat and the tokenizer."""

import time
from collections import deque
from collections.abc import Callable

import numpy as np
import spacy
from spacy.tokens import Doc, Token

from .measuring import articles, in_new_process, megabytes, print_table, seconds, sentences

LOOP = "wordfreq loop"


def wordfreq_loop(docs: list[Doc]) -> None:
    from wordfreq import zipf_frequency

    for attribute in ("zipf", "is_rare"):
        Token.set_extension(attribute, default=None, force=True)
    for doc in docs:
        lang = doc.lang_
        for token in doc:
            zipf = zipf_frequency(token.text, lang)
            token._.zipf, token._.is_rare = zipf, zipf < 4


def _system(name: str, nlp: spacy.Language, texts: list[str]) -> Callable[[list[Doc]], object]:
    if name == LOOP:
        return wordfreq_loop
    if name == "cefrpy, without its tagger":
        from cefrpy import CEFRSpaCyAnalyzer

        analyzer = CEFRSpaCyAnalyzer()
        return lambda docs: [analyzer.analyze_doc(doc) for doc in docs]
    if name == "textstat, from raw text":
        import textstat

        # It caches whole texts, so each run gets new ones.
        return lambda _: [textstat.difficult_words_list(f"{text} {time.time_ns()}") for text in texts]
    if name == "Tokenizer alone":
        return lambda _: deque(nlp.tokenizer.pipe(texts), 0)
    cwi = nlp.add_pipe("complex_words")
    if name == "`complex_words`, `pipe`":
        return lambda docs: deque(cwi.pipe(docs), 0)
    if name == "`complex_words`, a doc at a time":
        return lambda docs: deque(map(cwi, docs), 0)
    nlp.add_pipe("lexical_simplifier")
    return lambda _: deque(nlp.pipe(texts), 0)


def _microseconds_a_token(name: str) -> list[float]:
    figures = []
    for texts in (articles(), sentences(articles())):
        nlp = spacy.blank("en")
        tokens = sum(map(len, nlp.tokenizer.pipe(texts)))
        work = _system(name, nlp, texts)

        def tokenize(nlp: spacy.Language = nlp, texts: list[str] = texts) -> list[Doc]:
            docs = list(nlp.tokenizer.pipe(texts))
            # cefrpy looks nothing up without tags.
            for doc in docs if name.startswith("cefrpy") else ():
                doc.from_array("TAG", np.full(len(doc), nlp.vocab.strings.add("NN"), np.uint64))
            return docs

        for runs in (3,) if figures else (1, 5):
            figures.append(seconds(work, tokenize, runs) * 1e6 / tokens)
    return figures


def _first_result(components: list[str]) -> tuple[float, float]:
    nlp, text = spacy.blank("en"), articles()[0]
    nlp(text)
    before, start = megabytes(), time.perf_counter()
    for name in components:
        nlp.add_pipe(name)
    nlp(text)
    return time.perf_counter() - start, megabytes() - before


def _score_words() -> list[float]:
    from wordfreq import word_frequency, zipf_frequency

    words = [token.text for doc in spacy.blank("en").pipe(articles()) for token in doc if token.is_alpha]
    cwi = spacy.blank("en").add_pipe("complex_words")
    ways = [
        lambda _: cwi.score_words(words),
        lambda _: [zipf_frequency(word, "en") for word in words],
        lambda _: [word_frequency(word, "en") for word in words],
    ]
    return [seconds(way) * 1e6 / len(words) for way in ways]


def main() -> None:
    names = [
        "`complex_words`, `pipe`", "`complex_words`, a doc at a time", LOOP, "cefrpy, without its tagger",
        "textstat, from raw text", "Tokenizer alone", "Tokenize, identify and simplify",
    ]  # fmt: skip
    # A process is cold only once, so each system gets several, in turns.
    rounds = [[in_new_process(_microseconds_a_token, name) for name in names] for _ in range(3)]
    times = dict(zip(names, np.min(rounds, axis=0).tolist(), strict=True))
    cells = {
        name: [
            f"{own:.2f}" + f" ({loop / own:.1f}x)" * name.startswith("`")
            for own, loop in zip(row, times[LOOP], strict=True)
        ]
        for name, row in times.items()
    }
    header = ["µs a token (times faster than the loop)", "Articles, cold", "Articles, warm", "One-sentence docs, warm"]
    print_table("Beside the peers", header, ([name, *row] for name, row in cells.items()))
    header = ["`score_words`", "`wordfreq.zipf_frequency`", "`wordfreq.word_frequency`"]
    print_table("Bare words, warm, in µs a word", header, [[f"{value:.3f}" for value in in_new_process(_score_words)]])
    rows = []
    for components in (["complex_words"], ["complex_words", "lexical_simplifier"]):
        wait, memory = in_new_process(_first_result, components)
        rows.append([" and ".join(f"`{name}`" for name in components), f"{wait:.2f}", f"{memory:.0f}"])
    print_table("From `add_pipe` to the first article's result", ["Components", "Seconds", "Added MB"], rows)
