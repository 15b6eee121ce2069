"""What people use today, each as a function from a word or phrase to a difficulty."""

from collections.abc import Callable, Sequence
from functools import cache

import nltk
import numpy as np
import textstat
import wordfreq
from cefrpy import CEFRAnalyzer

_ABOVE_C2 = 7.0


def _wordfreq(word: str, lang: str) -> float:
    return 1 - wordfreq.zipf_frequency(word, lang) / 8


def _textstat(word: str, lang: str) -> float:
    return float(textstat.is_difficult_word(word))


@cache
def _cefr_analyzer() -> CEFRAnalyzer:
    return CEFRAnalyzer()


def _cefrpy(word: str, lang: str) -> float:
    return (_cefr_analyzer().get_average_word_level_float(word.lower()) or _ABOVE_C2) / _ABOVE_C2


_PEERS: dict[str, Callable[[str, str], float]] = {"wordfreq": _wordfreq, "textstat": _textstat, "cefrpy": _cefrpy}


@cache
def peers_for(lang: str = "en") -> list[str]:
    if lang != "en":
        return ["wordfreq"]
    try:
        nltk.data.find("corpora/cmudict")
    except LookupError:
        print("textstat is left out, because it needs NLTK's cmudict: python -m nltk.downloader cmudict")
        return ["wordfreq", "cefrpy"]
    return list(_PEERS)


def peer_scores(peer: str, texts: Sequence[str], lang: str = "en") -> np.ndarray:
    """A phrase scores as its hardest word."""
    scores = {text: max(_PEERS[peer](word, lang) for word in text.split()) for text in set(texts)}
    return np.array([scores[text] for text in texts])
