"""A copy of a Word file, with a comment on each finding."""

from ..documents.prose import Edit
from ..documents.word_editing import WordEditor
from .base import Report
from .checked import Checked


class CommentsReport(Report):
    def add(self, checked: Checked) -> None:
        document, prose = checked.document, checked.document.prose
        if document.format != "docx":
            raise ValueError(
                f"Comments need a Word file, and {document.name} is not one. Use .html for a page to print."
            )
        comments = [
            Edit(*prose.source_range(found.start, found.end), "\n".join(found.advice())) for found in checked.findings
        ]
        self.output.write(WordEditor(document.data, document.name).comment(comments, prose.source))
