"""Comments and tracked changes."""

import io
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from written_files import write

from spacy_cwi.documents.prose import Edit
from spacy_cwi.documents.reading import parse_document
from spacy_cwi.documents.word_editing import WordEditor

pytestmark = pytest.mark.usefixtures("in_empty_folder")
SWAPS = ["--swap", "obstreperous=loud <&>", "--swap", "basically="]
THEIRS = 'w:author="Editor" w:date="2020-01-01T00:00:00Z"'


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def letter():
    document = docx.Document()
    paragraph = document.add_paragraph("It is an ")
    paragraph.add_run("obstre").bold = True
    paragraph.add_run("perous cat.\tIt is basically good.").italic = True
    document.add_comment(paragraph.runs[0], "Their comment", author="Editor")
    for xml in (
        f'<w:ins {nsdecls("w")} w:id="7" {THEIRS}><w:r><w:t xml:space="preserve"> So obstreperous.</w:t></w:r></w:ins>',
        f'<w:del {nsdecls("w")} w:id="8" {THEIRS}><w:r><w:delText>Gone obstreperous.</w:delText></w:r></w:del>',
    ):
        document.add_paragraph("Next.")._p.append(parse_xml(xml))
    document.add_table(1, 1).cell(0, 0).text = "The obstreperous dog."
    document.sections[0].header.paragraphs[0].text = "Very obstreperous"
    return write("in.docx", saved(document))


def letters(data, *, rejecting):
    """Each character with its format and anyone else's change that it is in, for each paragraph."""
    archive, paragraphs = zipfile.ZipFile(io.BytesIO(data)), []
    for name in sorted(name for name in archive.namelist() if re.match("word/(document|header)", name)):
        for paragraph in etree.fromstring(archive.read(name)).iter(qn("w:p")):
            paragraphs.append([])
            for run in paragraph.iter(qn("w:r")):
                author, kind = run.getparent().get(qn("w:author")), run.getparent().tag
                if author != "spacy-cwi" or kind == qn("w:del" if rejecting else "w:ins"):
                    format = [etree.QName(own).localname for own in run.iterfind(qn("w:rPr") + "/*")]
                    text = "".join("\t" if own.tag == qn("w:tab") else own.text or "" for own in run)
                    paragraphs[-1] += [(letter, format, author == "Editor" and kind) for letter in text]
    return paragraphs


def texts(paragraphs):
    return ["".join(letter for letter, *_ in paragraph) for paragraph in paragraphs]


def test_rejecting_every_change_gives_the_original_back(run, letter):
    code, _, errors = run("simplify", letter, "-o", "out.docx", *SWAPS)
    before, after = Path(letter).read_bytes(), Path("out.docx").read_bytes()
    assert code == 0 and "1 replacement skipped" in errors
    assert letters(after, rejecting=True) == letters(before, rejecting=True)
    accepted = letters(after, rejecting=False)
    assert texts(accepted)[0] == "It is a loud <&> cat.\tIt is good." and accepted[0][8] == ("l", ["b"], False)
    assert texts(accepted)[-2:] == ["The loud <&> dog.", "Very loud <&>"]
    assert [comment.text for comment in docx.Document("out.docx").comments] == ["Their comment"]
    assert run("simplify", letter, "-o", "out.docx", "--gloss")[0] == 0
    assert texts(letters(Path("out.docx").read_bytes(), rejecting=False))[0].startswith("It is an obstreperous (")


def test_each_finding_gets_a_comment_and_the_text_stays(run, findings, letter):
    assert run("check", letter, "-o", "out.docx", *SWAPS)[0] == 0
    theirs, *ours = docx.Document("out.docx").comments
    assert theirs.author == "Editor" and len(ours) == len(findings(letter, *SWAPS)) == 5
    assert len({own.comment_id for own in [theirs, *ours]}) == 6 and "loud <&>" in ours[0].text
    assert ours[-1].text.startswith('In a header: "obstreperous"')
    assert letters(Path("out.docx").read_bytes(), rejecting=True) == letters(Path(letter).read_bytes(), rejecting=True)


def test_libreoffice_sees_the_changes_and_the_comments(run, letter, tmp_path):
    if not shutil.which("soffice"):
        pytest.skip("needs LibreOffice on PATH")
    document = docx.Document()
    document.add_paragraph("So obstreperous.")
    assert run("check", write("bare.docx", saved(document)), "-o", "first.docx")[0] == 0
    assert run("check", letter, "-o", "noted.docx")[0] == run("simplify", "noted.docx", "--in-place", *SWAPS)[0] == 0
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "fodt", "noted.docx", "first.docx"], check=True)

    def authors(name, element):
        return [own.findtext(".//{*}creator") for own in etree.parse(name).iter("{*}" + element)]

    assert authors("first.fodt", "annotation") == ["spacy-cwi"]
    for element in ("annotation", "insertion", "deletion"):
        assert set(authors("noted.fodt", element)) == {"Editor", "spacy-cwi"}
    assert "loud <&>" in "".join(etree.parse("noted.fodt").getroot().itertext())


@given(st.lists(st.text("ab \t", min_size=1, max_size=5), min_size=1, max_size=4), st.data())
def test_any_change_is_undone_by_rejecting_it(blank_file, runs, data):
    xml = "".join(f"<w:r><w:rPr>{'<w:b/>' * (at % 2)}</w:rPr><w:t>{text}</w:t></w:r>" for at, text in enumerate(runs))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", blank_file.format(xml))
    source = parse_document("a", file.getvalue(), "docx").prose.source
    end = data.draw(st.integers(1, len(source)))
    start, text = data.draw(st.integers(0, end)), data.draw(st.text("abn ", max_size=6))
    result = WordEditor(file.getvalue(), "a").track([Edit(start, end, text)], source)
    assert letters(result, rejecting=True) == letters(file.getvalue(), rejecting=True)
    assert texts(letters(result, rejecting=False)) == [source[:start] + text + source[end:]]


@pytest.fixture(scope="module")
def blank_file():
    return f"<w:document {nsdecls('w')}><w:body><w:p>{{}}</w:p></w:body></w:document>"


@pytest.mark.parametrize(
    "words",
    ["check in.docx -o in.docx", "check a.txt -o b.docx", "check in.docx a.txt -o b.docx", "simplify in.docx -o b.txt"],
)
def test_a_wrong_destination_loses_nothing(run, letter, words):
    before = Path(letter).read_bytes(), write("a.txt")
    assert run(*words.split())[0] == 2
    assert Path(letter).read_bytes() == before[0] and not list(Path().glob("b.*"))
