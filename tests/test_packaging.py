import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def test_the_wheel_is_small_and_runs_the_readme_command_outside_the_checkout(tmp_path):
    wheel_builder = pytest.importorskip("hatchling.builders.wheel", reason='needs the dev extra: pip install ".[dev]"')
    (wheel,) = wheel_builder.WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    assert Path(wheel).stat().st_size < 15_000_000
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert (tmp_path / "site" / "spacy_cwi" / "py.typed").exists()
    command = [sys.executable, "-m", "spacy_cwi", "check", ROOT / "examples" / "notice.md"]
    printed = subprocess.check_output(command, cwd=tmp_path / "site", env=os.environ | {"PYTHONUTF8": "1"})
    assert b"notice.md:" in printed and b" -> " in printed
