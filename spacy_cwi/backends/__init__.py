"""The backends by name, and as `@misc` functions for those who give options.

pyproject.toml registers the functions. Each backend is imported only when it is asked for.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..corpora.counts import Source
from ..gold import LabelKind
from .base import Backend, ContextBackend, WordBackend
from .svm.settings import Settings, Solver
from .transformer.settings import Settings as TransformerSettings

__all__ = ["Backend", "ContextBackend", "WordBackend", "resolve_backend"]


def make_learned() -> Backend:
    from .learned import LearnedBackend

    return LearnedBackend()


def make_frequency(source: str | Path | None = None, version: int | None = None, grade: float | None = None) -> Backend:
    from .frequency import FrequencyBackend

    return FrequencyBackend(_source(source, version, grade))


def make_lexicon(source: str | Path | None = None, version: int | None = None, grade: float | None = None) -> Backend:
    from .lexicon import LexiconBackend

    return LexiconBackend(_source(source, version, grade))


def make_svm(
    features: list[str] | None = None,
    text: str | Path | None = None,
    vectors: str | Path | None = None,
    vector_size: int = Settings.vector_size,
    skip_gram: bool = Settings.skip_gram,
    vector_weight: float = Settings.vector_weight,
    target: LabelKind = Settings.target,
    balanced: bool = Settings.balanced,
    cost: float = Settings.cost,
    solver: Solver = Settings.solver,
    seed: int = Settings.seed,
) -> Backend:
    from .svm.backend import SvmBackend

    settings = Settings(
        features=Settings.features if features is None else tuple(features),
        text=str(text) if text else None,
        vectors=str(vectors) if vectors else None,
        vector_size=vector_size,
        skip_gram=skip_gram,
        vector_weight=vector_weight,
        target=target,
        balanced=balanced,
        cost=cost,
        solver=solver,
        seed=seed,
    )
    return SvmBackend(settings)


def _make_ready_svm() -> Backend:
    from .svm.backend import SvmBackend, ready_svm

    return SvmBackend(*ready_svm())


def make_transformer(
    encoder: str = TransformerSettings.encoder,
    layers: int = TransformerSettings.layers,
    epochs: int = TransformerSettings.epochs,
    learning_rate: float = TransformerSettings.learning_rate,
    seed: int = TransformerSettings.seed,
    weights: dict[str, float] | None = None,
    biases: dict[str, float] | None = None,
    thresholds: dict[str, float] | None = None,
    threads: int = TransformerSettings.threads,
) -> Backend:
    from .learned import LearnedBackend
    from .transformer.backend import TransformerBackend

    settings = TransformerSettings(
        encoder=encoder,
        layers=layers,
        epochs=epochs,
        learning_rate=learning_rate,
        seed=seed,
        weights=weights or {},
        biases=biases or {},
        thresholds=thresholds or {},
        threads=threads,
    )
    return TransformerBackend(settings, LearnedBackend())


def _source(path: str | Path | None, version: int | None, grade: float | None) -> Source | None:
    if path is None and (version is not None or grade is not None):
        raise ValueError("'version' and 'grade' choose Newsela texts. Give the corpus folder as 'source' too.")
    return None if path is None else Source(str(path), version, grade)


_BY_NAME: dict[str, Callable[[], Backend]] = {
    "learned": make_learned,
    "frequency": make_frequency,
    "lexicon": make_lexicon,
    "svm": _make_ready_svm,
    "transformer": make_transformer,
}


def resolve_backend(backend: Any) -> WordBackend | ContextBackend:
    if isinstance(backend, str):
        if backend not in _BY_NAME:
            raise ValueError(f"Unknown backend {backend!r}. Choose from {', '.join(_BY_NAME)}, or give an @misc block.")
        backend = _BY_NAME[backend]()
    if not isinstance(backend, WordBackend | ContextBackend):
        raise TypeError(
            f"The backend is a {type(backend).__name__}. Give a name ({', '.join(_BY_NAME)}), or an @misc function "
            "that returns a spacy_cwi.backends.WordBackend or ContextBackend."
        )
    return backend
