"""The Newsela corpus, which each researcher licenses from Newsela."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path

from ..files import read_text

METADATA = "articles_metadata.csv"
_COLUMNS = ("language", "grade_level", "version", "filename")
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def read_newsela(folder: Path, lang: str, *, version: int | None, grade: float | None) -> Iterator[str]:
    """The articles of one version (1 to 4 are Simp-1 to Simp-4), or those at or below a school grade."""
    if version is None and grade is None:
        raise ValueError(f"{folder} is a Newsela corpus. Choose its texts with 'version' (1 to 4) or 'grade'.")
    rows = csv.DictReader(io.StringIO(read_text(folder / METADATA), newline=""))
    if missing := [name for name in _COLUMNS if name not in (rows.fieldnames or ())]:
        raise ValueError(f"{folder / METADATA} lacks the columns {', '.join(missing)}. Use Newsela's own file.")
    chosen = []
    for row in rows:
        try:
            row_version, row_grade = int(row["version"]), float(row["grade_level"])
        except (TypeError, ValueError):
            raise ValueError(
                f"{folder / METADATA}, line {rows.line_num}: version and grade_level must be numbers."
            ) from None
        if row["language"] == lang and version in (None, row_version) and (grade is None or row_grade <= grade):
            chosen.append(Path(row["filename"]).name)
    if not chosen:
        raise ValueError(
            f"{folder} has no article with language {lang!r}, version {version} and grade {grade}. "
            "Versions run from 0 to 5 and grades from 2 to 12."
        )
    for name in chosen:
        yield _HTML_TAG.sub(" ", read_text(folder / "articles" / name))
