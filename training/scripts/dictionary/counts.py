"""What the dictionary holds."""

import wordfreq

from spacy_cwi.dictionary.entries import dictionary

from .source import read_lines
from .wording import unfit_share

_COMMON_ZIPF = 3.0


def dictionary_counts() -> dict[str, float]:
    lines, shipped = read_lines(), dictionary()
    defined = [line for line in lines if line.definition]
    phrases = [line for line in defined if " " in line.headword]
    raised = {shipped.entry(entry).headword for entry in set(shipped.entries[shipped.shifts > 0].tolist())}
    return {
        "headwords": len({line.headword for line in defined}),
        "senses": len(defined),
        "undefined_headwords": len({line.headword for line in lines if not line.definition}),
        "common_with_hard_sense": sum(wordfreq.zipf_frequency(word, "en") >= _COMMON_ZIPF for word in raised),
        "phrases": len({line.headword for line in phrases}),
        "terms": len({line.headword for line in phrases if line.field and line.kind != "loose"}),
        "wordy": len({line.headword for line in phrases if line.style == "wordy"}),
        "safe": sum(line.is_safe for line in lines),
        "safe_anywhere": sum(line.is_safe and not line.unsafe_in for line in lines),
        "unfit_definitions": unfit_share(lines),
    }
