"""Scores for languages other than English, from each word's family and, where there is one, its level."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import srsly

from ...lang import get_lang
from ...lang.family_table import LANGUAGES
from ...lang.frequencies import zipf_lookup
from ...lang.table import LEVELS, STEPS, Usage
from ..odds import sigmoid
from .features import word_features
from .network import Network, in_steps, network

MODELS_ABROAD = LANGUAGES / "models.json"


@cache
def models_abroad() -> dict[str, Any]:
    return srsly.read_json(MODELS_ABROAD)


@cache
def network_abroad(name: str) -> Network:
    return Network(*map(np.array, models_abroad()["networks"][name]))


def scores_abroad(words: Sequence[str], lang: str, audience: str, *, as_names: bool) -> np.ndarray:
    if audience in LEVELS:
        return in_steps(np.array([word.grade for word in get_lang(lang).describe(words)]) / len(LEVELS)) / STEPS
    if get_lang(lang).has_levels and audience == "learner":
        return in_steps(sigmoid((learner_features(words, lang) * models_abroad()["learner"]).sum(axis=1))) / STEPS
    if get_lang(lang).has_levels and audience == "plain":
        return network_abroad("word_plain")(plain_features(words, lang, as_names))
    return network(f"word_{audience}")(family_features(words, lang, as_names))  # type: ignore[misc]


def family_features(words: Sequence[str], lang: str, as_names: bool) -> np.ndarray:
    """Those of each word's lemma, as if it were as common as its whole family."""
    described = get_lang(lang).describe(words)
    features = word_features([word.lemma for word in described], lang, as_names)
    zipfs = np.array([word.zipf for word in described])
    features[:, :3] = np.column_stack([zipfs, zipfs == 0, np.maximum(features[:, 2], zipfs)])
    return features


def learner_features(words: Sequence[str], lang: str) -> np.ndarray:
    """None depends on the inflection, unless that is commoner than its lemma."""
    zipf, described = zipf_lookup(lang), get_lang(lang).describe(words)
    rows = [
        (word.grade, word.likeness, max(zipf(form), zipf(word.lemma), word.zipf - 1), 1)
        for form, word in zip(words, described, strict=True)
    ]
    return np.array(rows, float).reshape(-1, 4)


def plain_features(words: Sequence[str], lang: str, as_names: bool | np.ndarray) -> np.ndarray:
    described = get_lang(lang).describe(words)
    rows = [(word.grade, word.zipf, word.is_rated, word.likeness, word.usage == Usage.NAME) for word in described]
    return np.hstack([word_features(words, lang, as_names), np.array(rows, float).reshape(-1, 5)])
