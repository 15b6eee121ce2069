"""The steps of project.yml. Each runs as `python -m scripts.NAME` from the training folder."""

import sys

from .paths import TRAINING

# Steps write the package's data and read it back, so they use the clone's package rather than an installed copy.
sys.path.insert(0, str(TRAINING.parent))
