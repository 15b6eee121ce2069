"""Tokens a second from raw text, beside a full spaCy pipeline in the same run."""

import platform
import time

import spacy
from spacy.language import Language
from tqdm import trange

from spacy_cwi.files import read_text

from ..datasets import onestop_files
from ..step import run, write_metrics
from .pipelines import MODEL

_ARTICLES = 50
_ROUNDS = 3


def _tokens_a_second(nlp: Language, texts: list[str]) -> float:
    """By processor time, so that extra threads gain nothing."""
    nlp("The first call loads word lists, which is not a cost for each token.")
    start = time.process_time()
    tokens = sum(map(len, nlp.pipe(texts, batch_size=16)))
    return tokens / (time.process_time() - start)


def main(peer: str) -> None:
    texts = [read_text(file) for file in onestop_files("Advanced")[:_ARTICLES]]
    # Loaded anew for each round, so that every round starts with empty caches.
    rounds = [[_tokens_a_second(spacy.load(name), texts) for name in (MODEL, peer)] for _ in trange(_ROUNDS)]
    ours, theirs = (round(max(speeds)) for speeds in zip(*rounds, strict=True))
    figures = {
        "articles": len(texts),
        "rounds": _ROUNDS,
        "machine": platform.machine(),
        "peer": peer,
        "tokens_a_second": {"transformer": ours, "peer": theirs},
        "megabytes": round(sum(file.stat().st_size for file in MODEL.rglob("*")) / 1e6),
    }
    write_metrics("transformer_speed", figures)
    print(f"{ours:,} tokens a second, {ours / theirs:.2f} times the speed of {peer}")


if __name__ == "__main__":
    run(main)
