"""A profile, a reader for a call, and other languages, each beside what it is held to."""

import time
from collections import deque

import spacy

from spacy_cwi.corpora.cwi2018 import read_cwi2018

from .measuring import TRAINING, field_texts, in_new_process, print_table, seconds
from .peers import wordfreq_loop

KNOWN_WORDS = 2_000
LANGUAGES = {"Spanish": "es", "German": "de"}


def _profile() -> list[str]:
    import textstat

    nlp, texts = spacy.blank("en"), field_texts()["article"]
    nlp.add_pipe("complex_words")
    docs = list(nlp.pipe(texts))

    def formulas(_: object) -> None:
        # It caches whole texts, so each run gets new ones.
        for text in (f"{text} {time.time_ns()}" for text in texts):
            textstat.dale_chall_readability_score(text), textstat.flesch_reading_ease(text)

    ours, theirs = (seconds(way) * 1e3 / len(texts) for way in (lambda _: [doc._.profile for doc in docs], formulas))
    return ["`doc._.profile` of an article", f"{ours:.2f}", "textstat's Dale-Chall and Flesch", f"{theirs:.2f}"]


def _reader(size: str) -> list[str]:
    from wordfreq import top_n_list

    nlp, texts = spacy.blank("en"), field_texts()[size]
    nlp.add_pipe("complex_words")
    reader = {
        "complex_words": {"known_words": [word for word in top_n_list("en", 9000) if word.isalpha()][-KNOWN_WORDS:]}
    }
    ours, plain = (
        seconds(lambda _, config=config: [nlp(text, component_cfg=config) for text in texts]) * 1e3 / len(texts)
        for config in (reader, None)
    )
    return [f"A call with {KNOWN_WORDS:,} known words, on one {size}", f"{ours:.2f}", "A plain call", f"{plain:.2f}"]


def _language(name: str) -> list[str]:
    rows = read_cwi2018(TRAINING / "assets" / "cwi2018" / f"{name}_Train.tsv")
    sentences = list(dict.fromkeys(row.sentence for row in rows))
    texts = [" ".join(sentences[first : first + 30]) for first in range(0, len(sentences), 30)]
    nlp = spacy.blank(LANGUAGES[name])
    tokens, start = sum(map(len, nlp.pipe(texts))), time.perf_counter()
    cwi = nlp.add_pipe("complex_words")
    nlp(texts[0])
    wait = time.perf_counter() - start
    ours, loop = (
        seconds(way, lambda: list(nlp.tokenizer.pipe(texts))) * 1e6 / tokens
        for way in (lambda docs: deque(cwi.pipe(docs), 0), wordfreq_loop)
    )
    return [name, f"{wait:.2f}", f"{ours:.2f} ({loop / ours:.1f}x)", f"{loop:.2f}"]


def main() -> None:
    rows = [in_new_process(_profile), *(in_new_process(_reader, size) for size in ("sentence", "article"))]
    print_table("Profiles and readers, warm", ["Feature", "ms", "Beside", "ms"], rows)
    header = ["Language", "Seconds to the first result", "µs a token, warm", "wordfreq loop"]
    print_table("Other languages", header, [in_new_process(_language, name) for name in LANGUAGES])
