"""The section on a text's level."""

from typing import Any

from .tables import number


def levels(text_level: dict[str, Any]) -> str:
    test, texts = text_level["test"], text_level["texts"]
    return f"""
## A text's level

Step `text-level`, through `doc._.profile` on a blank pipeline. On the {test["sentences"]} test sentences of CEFR-SP's
Wikipedia part, its Pearson correlation with two teachers' mean level is {number(test["pearson"])}. The best of four
textstat formulas has {number(test["textstat"])}.

On {texts["texts"]:,} whole texts, in five-fold cross-validation, it gives the exact level for {texts["exact"]:.1%}
and is within one level for {texts["within_one"]:.1%}.
"""
