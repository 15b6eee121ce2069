"""Check every asset, since `spacy project assets` keeps a bad download and still exits 0."""

import hashlib

import srsly

from .datasets import LEVELS, onestop_files
from .paths import CORPUS, TRAINING
from .step import run


def main() -> None:
    project = srsly.read_yaml(TRAINING / "project.yml")
    expected = {asset["dest"]: asset["checksum"] for asset in project["assets"] if "checksum" in asset}
    found = {dest: _md5((TRAINING / dest).read_bytes()) for dest in expected if (TRAINING / dest).is_file()}
    expected["assets/onestopenglish"] = project["vars"]["onestopenglish_md5"]
    found["assets/onestopenglish"] = onestop_checksum()
    problems = [
        f"{dest} has checksum {found[dest]}, not {checksum}" if dest in found else f"{dest} is missing"
        for dest, checksum in expected.items()
        if found.get(dest) != checksum
    ]
    if problems:
        raise ValueError("\n".join([*problems, "Fetch them again: spacy project assets training"]))
    CORPUS.mkdir(exist_ok=True)
    srsly.write_json(CORPUS / "verified.json", found)
    print(f"All {len(found)} assets match their checksums.")


def onestop_checksum() -> str:
    """A git asset names a branch, not a commit, so this pins the articles. Git may change their line ends."""
    return _md5(b"\n".join(b" ".join(file.read_bytes().split()) for level in LEVELS for file in onestop_files(level)))


def _md5(data: bytes) -> str:
    return hashlib.md5(data, usedforsecurity=False).hexdigest()


if __name__ == "__main__":
    run(main)
