"""The workflow's pipeline, as its config describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_config, load_model_from_config

from ..paths import MODELS, TRAINING

CONFIG = TRAINING / "configs" / "transformer.cfg"
MODEL = MODELS / "transformer" / "model-best"


def overrides(audience: str) -> dict[str, Any]:
    """Names are scored, since the datasets' readers judged them too."""
    return {"components.complex_words.audience": audience, "components.complex_words.skip_names": False}


def configured(encoder_from: Path | None = None, settings: Mapping[str, Any] | None = None) -> Language:
    """With the encoder of a saved pipeline, if one is given, but none of that pipeline's settings."""
    nlp = load_model_from_config(load_config(CONFIG, dict(settings or {})), auto_fill=True)
    return nlp.from_disk(encoder_from, exclude=["config"]) if encoder_from else nlp
