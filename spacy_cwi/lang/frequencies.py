"""Word frequencies from wordfreq, by Robyn Speer, in the languages that it really has."""

import gzip
import math
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

# spaCy's code for a language, where wordfreq files the same language under another.
_WORDFREQ_CODES = {"tl": "fil", "hr": "sh", "sr": "sh", "bs": "sh"}


def wordfreq_language(lang: str) -> str:
    """Check the language here, since wordfreq would answer for a nearby one instead."""
    import wordfreq

    code, available = _WORDFREQ_CODES.get(lang, lang), wordfreq.available_languages()
    if code not in available:
        raise ValueError(
            f"There is no frequency data for the language {lang!r}. wordfreq has {', '.join(sorted(available))}. "
            "For another language, give the 'frequency' or 'lexicon' backend your own corpus: "
            '{"backend": {"@misc": "spacy_cwi.frequency.v1", "source": "my_texts/"}}.'
        )
    return code


def zipf(share: float) -> float:
    """The base-10 logarithm of uses per billion words; 0 for a word never seen."""
    return max(math.log10(share) + 9, 0.0) if share > 0 else 0.0


def simplified_chinese(word: str) -> str:
    return word.translate(_simplified_characters())


@cache
def _simplified_characters() -> dict[int, str]:
    """wordfreq's own function for this needs jieba, and a user may have another segmenter."""
    import msgpack

    packed = (files("wordfreq") / "data" / "_chinese_mapping.msgpack.gz").read_bytes()
    return msgpack.unpackb(gzip.decompress(packed), strict_map_key=False)


@cache
def zipf_lookup(lang: str) -> Callable[[str], float]:
    """A function from a folded word to its Zipf frequency. It skips wordfreq's own tokenizer."""
    import wordfreq
    from wordfreq.preprocess import preprocess_text

    code = wordfreq_language(lang)
    language: Any = code  # annotated as a langcodes object, but strings are what wordfreq passes itself
    shares = wordfreq.get_frequency_dict(code, "best")

    def lookup(word: str) -> float:
        word = simplified_chinese(word) if code == "zh" else word
        share = shares.get(word) or (0.0 if word.isascii() else shares.get(preprocess_text(word, language), 0.0))
        return zipf(share)

    return lookup
