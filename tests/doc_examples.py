"""Runs a page's Python examples. A comment after a `print` is its output."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def check_python_examples(page, capsys):
    code = "\n".join(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    expected = re.findall(r"print\(.*\)  # (.*)", code)
    exec(compile(code, page.name, "exec"), {"__name__": "example"})
    assert expected and capsys.readouterr().out.splitlines() == expected
