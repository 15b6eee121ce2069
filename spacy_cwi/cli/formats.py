"""The output formats of each command, with the module and class of each in `report`. The first is the default."""

REPORTS = {
    "check": {
        "text": "text.TextReport",
        "summary": "text.SummaryReport",
        "jsonl": "records.JsonLinesReport",
        "csv": "records.CsvReport",
        "html": "page.HtmlReport",
        "sarif": "sarif.SarifReport",
        "docx": "comments.CommentsReport",
    },
    "level": {"text": "levels.LevelText", "jsonl": "levels.LevelJsonLines", "csv": "levels.LevelCsv"},
    "words": {
        "text": "words.WordsText",
        "jsonl": "words.WordsJsonLines",
        "csv": "words.WordsCsv",
        "anki": "words.WordsAnki",
    },
}
FORMAT_OF_OUTPUT = {
    ".txt": "text",
    **dict.fromkeys((".html", ".htm"), "html"),
    **dict.fromkeys((".docx", ".docm", ".dotx", ".dotm"), "docx"),
    **{f".{name}": name for name in ("csv", "jsonl", "sarif")},
}
