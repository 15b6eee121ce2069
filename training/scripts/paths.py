"""Where the training project keeps things."""

from pathlib import Path

TRAINING = Path(__file__).resolve().parent.parent
ASSETS = TRAINING / "assets"
CORPUS = TRAINING / "corpus"
LABELS = TRAINING / "labels"
METRICS = TRAINING / "metrics"
MODELS = TRAINING / "models"
PACKAGE_DATA = TRAINING.parent / "spacy_cwi" / "data"
DOCS = TRAINING.parent / "docs"
