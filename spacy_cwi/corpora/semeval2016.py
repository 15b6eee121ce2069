"""SemEval-2016 Task 11: sentence, word, token index, then one label or one for each of 20 readers."""

import zipfile
from pathlib import Path

from ..files import decode, read_text
from .rows import Row, numbered_lines, parse_flag, parse_index, parse_rows, tab_cells

_READERS = 20
# The training archive holds both of the first two. Only the per-reader file gives shares.
_MEMBERS = ("cwi_training_allannotations.txt", "cwi_training.txt", "cwi_testing_annotated.txt")


def read_semeval2016(path: str | Path) -> list[Row]:
    """Read one of the task's text files, or its training or test archive.

    With the per-reader file, the label is "any reader", as in the task, and the value is their share.
    """
    name, text = _from_archive(Path(path)) if zipfile.is_zipfile(path) else (str(path), read_text(path))
    return parse_rows(name, numbered_lines(text), _parse)


def _from_archive(path: Path) -> tuple[str, str]:
    with zipfile.ZipFile(path) as archive:
        for member in _MEMBERS:
            if member in archive.namelist():
                name = f"{path}/{member}"
                return name, decode(archive.read(member), name).text
    raise ValueError(f"{path} holds none of {', '.join(_MEMBERS)}.")


def _parse(line: str) -> Row:
    sentence, word, position, *marks = tab_cells(line, 4, 3 + _READERS)
    tokens, index = sentence.split(" "), parse_index(position, "token index")
    if not word or index >= len(tokens) or tokens[index].lower() != word.lower():
        raise ValueError(f"token {index} of the sentence, counting from 0, is not {word!r}.")
    start = sum(map(len, tokens[:index])) + index
    marked = sum(map(parse_flag, marks))
    share = marked / len(marks) if len(marks) > 1 else None
    return Row(sentence, start, start + len(tokens[index]), marked > 0, share, is_tokenized=True)
