"""Turn the papers' assets into .spacy files, clean text and plain frequency lists."""

import lzma
import shutil

from spacy_cwi.corpora.counts import count_entries
from spacy_cwi.files import read_text

from . import datasets
from .gold_docs import load_tagger, write_docs
from .paths import ASSETS
from .step import run


def main(tagger: str) -> None:
    shutil.rmtree(datasets.PAPERS, ignore_errors=True)
    _convert_semeval(tagger)
    _convert_onestop()
    _convert_tubelex()


def _convert_semeval(tagger: str) -> None:
    train, test, nlp = datasets.semeval_train(), datasets.semeval_test(), load_tagger(tagger)
    write_docs(train, nlp, datasets.SEMEVAL_TRAIN_DOCS)
    write_docs(test, nlp, datasets.PAPERS / "semeval_test.spacy")
    # The second paper trains its vectors on the text of both files.
    sentences = dict.fromkeys(row.sentence for row in train + test)
    datasets.SEMEVAL_SENTENCES.write_text("\n".join(sentences), encoding="utf-8")


def _convert_onestop() -> None:
    articles = []
    for level in datasets.LEVELS:
        folder = datasets.level_folder(level)
        folder.mkdir()
        for file in datasets.onestop_files(level):
            # Intermediate files start with the name of their level.
            articles.append(read_text(file).lstrip().removeprefix(level).lstrip())
            (folder / file.name).write_text(articles[-1], encoding="utf-8", newline="")
    datasets.ONESTOP_TEXT.write_text("\n".join(articles), encoding="utf-8", newline="")
    print(f"OneStopEnglish: {len(articles)} articles")


def _convert_tubelex() -> None:
    with lzma.open(ASSETS / "tubelex" / "tubelex-en-regex-nfkc-lower.tsv.xz", "rt", encoding="utf-8") as lines:
        next(lines)
        entries = {word: int(count) for word, count, _ in (line.split("\t", 2) for line in lines) if word != "[TOTAL]"}
    counts = count_entries(entries, "en")
    rows = [f"{word}\t{count}\n" for word, count in counts.items()]
    datasets.TUBELEX_COUNTS.write_text("".join(["word\tcount\n", *rows]), encoding="utf-8")
    print(f"TUBELEX: {len(counts):,} words")


if __name__ == "__main__":
    run(main)
