import html
import io
import textwrap
import zipfile

import docx
import pytest
import spacy
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.documents import chunks, word_package
from spacy_cwi.documents.reading import parse_document
from spacy_cwi.documents.rewriting import Rewriter
from spacy_cwi.pipeline.attributes import Replacement
from spacy_cwi.report.diff import unified_diff

SCRAPS = [
    *["cat", "é😀", "well-", " ", "  ", "\n", "\r\n", "\r", "\n\n", "\t", "\u00a0", "\u2028", "\u2029", "\x0c"],
    *["*", "**", "_", "`", "```", "# ", "> ", "- ", "    ", "|", "\\", "[", "]", "(", ")", "![", "$", "---", "[^1]"],
    *[
        "<",
        ">",
        "</>",
        "<b>",
        "</b>",
        "<p>",
        "<div>",
        "<br>",
        "<code>",
        "</code>",
        "<!--",
        "-->",
        "<script>",
        "[[",
        "]]",
    ],
    *["&amp;", "&eacute;", "&#10;", "&not", "&", "{{", "}}"],
]
sources = st.lists(st.sampled_from([*SCRAPS, *[" zq "] * 10]), min_size=1, max_size=40).map("".join)
formats = st.sampled_from(["text", "markdown", "html"])
SENTENCES = [
    "The council met Amelia Sexton and Doctor Wainwright in Aberystwyth on Monday.",
    "It was a well-known and long-standing plan, she said.",
    "Nobody at the Royal Institute of British Architects would give up.",
    "About 300 people came.",
]


def parsed(source, format):
    return parse_document("file", source.encode(), format)


def replacing(document, old, new):
    text = document.prose.text
    starts = [start for start in range(len(text)) if text.startswith(old, start)]
    rewriter = Rewriter(document)
    for start in starts:
        rewriter.replace(Replacement(start, start + len(old), old, new))
    return rewriter


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "source, prose",
    [
        ("---\ntitle: hidden\n---\n# Head\ntext", "Head\n\ntext"),
        ("+++\r\ntitle = 'hidden'\r\n+++\r\ntext", "text"),
        ("one\n\n---\ntwo\n\n---\nthree", "one\n\ntwo\n\nthree"),
        ("a `hidden` b\n\n```\nhidden\n```\n\n    hidden\n\nc", "a […] b\n\nc"),
        ('[text](hidden "hidden") ![hidden](hidden) <https://hidden.org>\n\n[label]: hidden', "text […]"),
        ("ubi**qui**tous caf&eacute; \\*", "ubiquitous café *"),
        ("> one\r\n> two  \r\n> three", "one two\nthree"),
        ("| a | b |\n|---|---|\n| c | d |", "a\n\nb\n\nc\n\nd"),
        ("<details>\n<summary>one</summary>\n</details>\n\n<!-- hidden -->\n\na <kbd>hidden</kbd> b", "one\n\na […] b"),
        ("an open <code> tag\n\nnext", "an open […]\n\nnext"),
        ("a {{ hidden }} b {% hidden %} $hidden$ c, $5 and $6", "a […] b […] c, $5 and $6"),
        ("a note[^hidden]\n\n[^hidden]: The note.", "a note\n\nThe note."),
    ],
)
def test_markdown_prose(source, prose):
    assert parsed(source, "markdown").prose.text == prose


@pytest.mark.parametrize(
    "source, prose",
    [
        ("<title>Head</title><style>hidden</style><script>a<b; hidden</script><p title=hidden>text", "Head\n\ntext"),
        ("<p>one\r\n   two<br>three<p>four", "one two\nthree\n\nfour"),
        ("ubi<b>qui</b>tous caf&eacute;&nbsp;&lt;b&gt;", "ubiquitous café <b>"),
        ("<pre><code>hidden</code></pre><svg><svg></svg>hidden</svg><svg/>a <code>hidden</code>", "a […]"),
        ("<p>an open <code>tag</p><p>next", "an open […]\n\nnext"),
        ("<td>one<td>two<li>three<!-- hidden --><img alt=hidden>note<sup>1</sup>", "one\n\ntwo\n\nthree note 1"),
    ],
)
def test_html_prose(source, prose):
    assert parsed(source, "html").prose.text == prose


@pytest.mark.parametrize(
    "source, prose",
    [
        ("A Long Walk\nWe went out early on the first day of the\nNew Year.", "A Long Walk\nWe went out"),
        ("The long walk\nWe went out early on the first day of the new year.", "The long walk\nWe went out"),
        ("A Rather Long Walk in the Rain\nCats went out.", "A Rather Long Walk in the Rain\nCats"),
        ("Bring:\n- a coat\n- some food", "Bring:\n- a coat\n- some food"),
        ("give\nup\nLondon", "give\nup\nLondon"),
        ("both pre-\nand post-war", "both pre- and post-war"),
    ],
)
def test_lines_that_were_meant_to_end(source, prose):
    assert parsed(source, "text").prose.text.startswith(prose)


@given(
    st.lists(st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=5).map(" ".join), min_size=1, max_size=3),
    st.integers(40, 120),
    st.sampled_from(["\n", "\r\n", "\r"]),
    formats,
)
def test_wrapping_changes_nothing(paragraphs, width, line_end, format):
    gap = "\n\n<p>" if format == "html" else "\n\n"
    wrapped = gap.join(textwrap.fill(paragraph, width) for paragraph in paragraphs).replace("\n", line_end)
    assert parsed(wrapped, format).prose.text == "\n\n".join(paragraphs)


@given(sources, formats)
def test_positions_point_at_the_word(source, format):
    prose = parsed(source, format).prose
    lines = source.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    starts = [start for start, character in enumerate(prose.text) if character in "cz😀"]
    found = [lines[line - 1][column - 1] for line, column in prose.lines_and_columns(prose.origins[starts])]
    assert found == [prose.text[start] for start in starts]
    assert len(prose.origins) == len(prose.text)


@given(sources, formats, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_rewriting_touches_nothing_else(source, format, encoding):
    document = parse_document("file", source.encode(encoding), format)
    result = replacing(document, "zq", "Q")
    assert result.source().count("Q") == result.made
    assert result.to_bytes().decode(encoding).replace("Q", "zq") == source


@given(st.text("a1 *_`[]()<>&;#!|\\~$-.{}é", min_size=1, max_size=8).map(str.split).filter(bool), formats)
def test_a_replacement_stays_text(words, format):
    text = " ".join(words).replace("{{", "{")
    rewritten = replacing(parsed("zq and zq", format), "zq", text).source()
    assert parsed(rewritten, format).prose.text == f"{text} and {text}"


@pytest.mark.parametrize(
    "source, format, old, new, expected",
    [
        ("as an\r\n  insurgent", "text", "an insurgent", "a rebel", "as a\r\n  rebel"),
        ("just prior\nto", "text", "prior to", "before", None),
        ("an *insurgent*", "markdown", "an insurgent", "a rebel", None),
        ("> an\n> insurgent", "markdown", "an insurgent", "a rebel", None),
        ("[insurgent]\n\n[insurgent]: /a", "markdown", "insurgent", "rebel", None),
        ("[insurgent](/insurgent)", "markdown", "insurgent", "rebel", "[rebel](/insurgent)"),
        ("in<b>surgent</b>", "html", "insurgent", "rebel", None),
        ("<b>prot&eacute;g&eacute;</b>", "html", "protégé", "R&D pupil", "<b>R&amp;D pupil</b>"),
    ],
)
def test_replacements_around_markup(source, format, old, new, expected):
    result = replacing(parsed(source, format), old, new)
    assert (result.source(), result.made, result.skipped) == ((expected, 1, 0) if expected else (source, 0, 1))


def test_a_replacement_that_the_encoding_lacks():
    data = "café zq".encode("cp1252")
    assert replacing(parse_document("file", data, "text"), "zq", "ő").skipped == 1
    assert html.unescape(replacing(parse_document("file", data, "markdown"), "zq", "ő").source()) == "café ő"


def test_diff_hunks():
    document = parsed("zq\n" + "same\n" * 8 + "zq", "text")
    assert unified_diff(document, replacing(document, "zq", "Q").source()) == (
        "--- file\n+++ file\n@@ -1,4 +1,4 @@\n-zq\n+Q\n same\n same\n same\n@@ -7,4 +7,4 @@\n same\n same\n same\n"
        "-zq\n\\ No newline at end of file\n+Q\n\\ No newline at end of file\n"
    )


def test_word_paragraphs_tables_and_tracked_changes():
    document = docx.Document()
    document.add_heading("Head")
    document.add_paragraph()
    paragraph = document.add_paragraph("An ubi")
    paragraph.add_run("quitous ").bold = True
    paragraph.add_run("hidden").font.hidden = True
    for tag, text in (("del", "hidden"), ("ins", "new"), ("hyperlink", "er")):
        paragraph._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}><w:r><w:t>{text}</w:t></w:r></w:{tag}>"))
    document.add_table(1, 1).cell(0, 0).text = "cell\nline"
    document.add_paragraph("hidden", document.styles.add_style("Source Code", 1))
    prose = parse_document("file", saved(document), "docx").prose
    assert prose.text == "Head\n\nAn ubiquitous newer\n\ncell\nline"
    starts = [prose.text.index(text) for text in ("ubiquitous", "line")]
    assert list(prose.lines_and_columns(prose.origins[starts])) == [(3, 4), (4, 6)]


def test_word_footnotes_follow_the_body():
    document = docx.Document()
    document.add_paragraph("body")
    xml = f"<w:footnotes {nsdecls('w')}><w:footnote><w:p><w:r><w:t>note</w:t></w:r></w:p></w:footnote></w:footnotes>"
    part = docx.opc.part.Part(docx.opc.packuri.PackURI("/word/footnotes.xml"), "application/xml", xml.encode())
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    assert parse_document("file", saved(document), "docx").prose.text == "body\n\nnote"


def test_a_word_file_that_unpacks_past_the_limit():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(word_package.LARGEST_XML_BYTES + 1))
    with pytest.raises(ValueError, match="big.docx unpacks to over 50 MB"):
        parse_document("big.docx", file.getvalue(), "docx")


@pytest.mark.parametrize("unit", ["One two.\n\n", "One two. ", "one ", "one,"])
def test_chunks_cover_the_text(unit):
    text = (unit * 100 + " ") * 200
    docs = list(chunks.annotate(spacy.blank("en"), text))
    assert "".join(doc.text for _, doc in docs) == text
    assert all(text[start - 1].isspace() and text.startswith(doc.text, start) for start, doc in docs)
    assert 0 < max(len(doc.text) for _, doc in docs) <= chunks.CHUNK_CHARACTERS


def test_a_very_long_run_is_passed_over():
    docs = chunks.annotate(spacy.blank("en"), "a " + "!" * 100_000 + " b")
    words = [(start + token.idx, token.text) for start, doc in docs for token in doc if not token.is_space]
    assert words == [(0, "a"), (100_003, "b")]
