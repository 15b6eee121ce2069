"""Real text from each field, in two parts: one for building the dictionary and its models, and one for judging them."""

from pathlib import Path

from ..datasets import onestop_files
from ..paths import ASSETS

TEXT_FIELDS = ("medical", "legal", "software", "fiction", "academic")
NEWS = "news"


def files_of(field: str, *, held_out: bool) -> list[Path]:
    """Every third file of a field is held out, and every other Advanced OneStopEnglish article."""
    if field == NEWS:
        return onestop_files("Advanced")[held_out::2]
    files = sorted((ASSETS / "fields" / field).glob("*.txt"))
    if not files:
        raise FileNotFoundError(f"assets/fields/{field} has no .txt files. See docs/training.md for what goes there.")
    return [file for index, file in enumerate(files) if (index % 3 == 2) == held_out]
