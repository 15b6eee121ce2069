import json

import pytest
from written_files import write

from spacy_cwi.documents.reading import parse_document

pytestmark = pytest.mark.usefixtures("in_empty_folder")
PICTURE = "q 99 0 0 99 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"


def pdf(*pages):
    """Each page is its lines, or None for a picture."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for page in pages:
        lines = "".join(f"({line}) Tj T* " for line in (page or "").split("\n"))
        stream = f"BT /F 12 Tf 14 TL 50 700 Td {lines}ET" if page else PICTURE
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
        resources = "/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{number} 0 R" for number in range(5, len(objects) + 1, 2))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{text}\nendobj\n" for number, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def test_broken_words_are_rejoined_and_real_hyphens_stay():
    data = pdf("The cat is well-\nknown for its pre-\nand post-war infor-\nmation, and it is obstre-", "perous too.")
    text = " ".join(parse_document("a.pdf", data, "pdf").prose.text.split())
    assert text == "The cat is well-known for its pre- and post-war information, and it is obstreperous too."


def test_findings_have_pages_and_every_command_reads_it(run, findings):
    write("a.pdf", pdf("The cat is good.", "The dog is very obstre-\nperous today."))
    assert findings("a.pdf", fields=["page", "line", "text"]) == [(2, 2, "obstreperous")]
    assert json.loads(run("level", "a.pdf", "-f", "jsonl")[1])["words"] == 10
    assert json.loads(run("words", "a.pdf", "-f", "jsonl")[1])["example"] == "The dog is very obstreperous today."
    code, _, errors = run("simplify", "a.pdf")
    assert code == 2 and "cannot be rewritten" in errors


def test_a_scan_is_an_error_and_a_scanned_page_is_named(run):
    code, _, errors = run("level", write("scan.pdf", pdf(None)))
    assert code == 2 and "OCR" in errors
    code, _, errors = run("check", write("a.pdf", pdf("A cat.", None)))
    assert code == 0 and "page 2" in errors
