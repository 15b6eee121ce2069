"""Build a wheel of a trained pipeline, with no network."""

import shutil
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from spacy.cli.package import package

from spacy_cwi.extras import import_extra

from .paths import MODELS, TRAINING
from .step import run


def _version(model: Path) -> str:
    """Each training gets a later version, or pip would keep the model that it has."""
    trained_at = datetime.fromtimestamp((model / "meta.json").stat().st_mtime, UTC)
    return f"{version('spacy-cwi')}.post{trained_at:%Y%m%d%H%M%S}"


def main(name: str) -> None:
    import_extra("build", "train")
    wheels = TRAINING / "packages" / name
    shutil.rmtree(wheels, ignore_errors=True)
    with tempfile.TemporaryDirectory() as folder:
        package(
            MODELS / name / "model-best",
            Path(folder),
            meta_path=TRAINING / "configs" / "package_meta.json",
            name=f"cwi_{name}",
            version=_version(MODELS / name / "model-best"),
            create_sdist=False,
        )
        # spaCy's own build step would download setuptools.
        (source,) = Path(folder).iterdir()
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", str(wheels), str(source)]
        built = subprocess.run(command, capture_output=True, text=True)
    if built.returncode:
        raise OSError(f"The wheel did not build.\n{built.stdout}{built.stderr}")
    print(f"Built {next(wheels.iterdir())}")


if __name__ == "__main__":
    run(main)
