"""The options of the `transformer` backend."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..audiences import PANELS


@dataclass(frozen=True)
class Settings:
    #: A pretrained model of the BERT family: its name on huggingface.co, or a folder.
    encoder: str = "intfloat/e5-small-v2"
    #: How many of its layers to keep, from the first. Running time grows in step.
    layers: int = 6
    epochs: int = 2
    learning_rate: float = 1e-4
    seed: int = 0
    #: By audience, the encoder's part in the score. The word scores have the rest. By default, half each.
    weights: Mapping[str, float] = field(default_factory=dict)
    #: By audience, added to the encoder's log-odds, where its mean score is off.
    biases: Mapping[str, float] = field(default_factory=dict)
    #: By audience. By default, that of the word scores.
    thresholds: Mapping[str, float] = field(default_factory=dict)
    #: For running the encoder. With one, each worker process keeps to its own core.
    threads: int = 1

    def __post_init__(self) -> None:
        for name in ("layers", "epochs", "learning_rate", "threads"):
            if not getattr(self, name) > 0:
                raise ValueError(f"{name} must be above 0, not {getattr(self, name)!r}.")
        for name, least, most in (("weights", 0, 1), ("biases", -10, 10), ("thresholds", 0, 1)):
            for audience, value in getattr(self, name).items():
                if audience not in PANELS or not least <= value <= most:
                    raise ValueError(
                        f"{name} has {audience} = {value!r}. "
                        f"Give numbers from {least} to {most} for {', '.join(PANELS)}."
                    )
