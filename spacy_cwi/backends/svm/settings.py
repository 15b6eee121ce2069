"""The options of the `svm` backend."""

from dataclasses import dataclass
from typing import Literal

from ...gold import LabelKind

Solver = Literal["libsvm", "liblinear"]

WORD_FEATURES = ("vector", "length", "syllables", "senses", "count", "frequency", "lemma_frequency")
CONTEXT_FEATURES = ("similarity", "tags")
#: The paper's system w2vecSim. With "tags" it is w2vecSimPos.
W2VEC_SIM = ("vector", "length", "syllables", "senses", "count", "similarity")


@dataclass(frozen=True)
class Settings:
    features: tuple[str, ...] = W2VEC_SIM
    #: A text file, with a sentence or paragraph on each line, for "count" and word2vec.
    #: By default, the training sentences.
    text: str | None = None
    #: A spaCy pipeline whose vectors replace word2vec's, or "spacy_cwi" for the package's own.
    vectors: str | None = None
    vector_size: int = 500
    skip_gram: bool = False
    #: Multiplies the standardised vector, so that hundreds of dimensions need not drown the other features.
    vector_weight: float = 1.0
    target: LabelKind = "label"
    #: Whether the complex and the simple class weigh the same in all.
    balanced: bool = False
    #: The SVM's C: lower is more regularised.
    cost: float = 1.0
    #: LIBSVM is the paper's. LIBLINEAR squares the loss, and stays quick beyond a few thousand labels.
    solver: Solver = "libsvm"
    seed: int = 0

    def __post_init__(self) -> None:
        allowed = WORD_FEATURES + CONTEXT_FEATURES
        if not self.features or not set(self.features) <= set(allowed):
            raise ValueError(f"features is {list(self.features)}. Choose one or more of {', '.join(allowed)}.")
        for name in ("vector_size", "vector_weight", "cost"):
            if not getattr(self, name) > 0:
                raise ValueError(f"{name} must be above 0, not {getattr(self, name)!r}.")

    def uses(self, *features: str) -> bool:
        return any(feature in self.features for feature in features)
