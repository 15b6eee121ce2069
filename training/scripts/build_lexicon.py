"""Build the shipped lexicon from OneStopEnglish, choosing its levels and least count on the SemEval training set."""

import gzip
import json
from collections import Counter

from spacy_cwi.corpora.counts import Source
from spacy_cwi.evaluation.metrics import binary_measures

from .datasets import LEVELS, level_folder, semeval_train
from .paths import PACKAGE_DATA
from .step import run, write_metrics

_LEAST_COUNTS = range(1, 9)


def main() -> None:
    rows = semeval_train()
    shares, words = [row.value for row in rows], [row.text.lower() for row in rows]
    counts: Counter[str] = Counter()
    levels, candidates = [], []
    for level in reversed(LEVELS):
        levels = [*levels, level]
        counts = counts + Counter(Source(str(level_folder(level))).count("en"))
        for least in _LEAST_COUNTS:
            lexicon = {word: count for word, count in counts.items() if count >= least}
            g = binary_measures(shares, [word not in lexicon for word in words])["g"]
            candidates.append(({"levels": levels, "least_count": least, "words": len(lexicon), "train_g": g}, lexicon))
    choice, lexicon = max(candidates, key=lambda candidate: candidate[0]["train_g"])
    # With no time in its header, the same lexicon is the same file.
    packed = gzip.compress(json.dumps(lexicon, sort_keys=True, separators=(",", ":")).encode(), mtime=0)
    (PACKAGE_DATA / "lexicon.json.gz").write_bytes(packed)
    write_metrics("lexicon", choice)
    print(f"{choice['words']:,} words met {choice['least_count']} or more times in {', '.join(choice['levels'])}")


if __name__ == "__main__":
    run(main)
