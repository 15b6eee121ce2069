"""Only what is known to be prose is rewritten, and no prose is passed over in silence."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from spacy_cwi.documents import reading
from spacy_cwi.documents.reading import parse_document
from spacy_cwi.documents.rewriting import Rewriter
from spacy_cwi.pipeline.attributes import Replacement

# "zq" stands for a word in code, and "word" for one in prose.
TEMPLATES = [
    "{{ zq }}", '{% set a = {"b": "%} zq"} %}', "{# zq #}", "<?php $a->b('zq ?> zq'); ?>", "<%= zq %>", "${zq}",
    "{% highlight c %}\nzq\n\nzq\n{% endhighlight %}", "{% mystery %} zq {% endmystery %}", "{$a zq}",
    "@Html.Raw(zq)\n", "{{< code >}} zq {{< /code >}}",
]  # fmt: skip
MARKUP = [
    "<script>\nzq\n\nif (a<b) zq\n</script>", "<div><style>\n\nzq\n</style></div>", "<pre>\nzq\n\nzq</pre>",
    "<!-- zq\n\nzq -->", "<code>zq</code>", '<span lang="fr">zq</span>', '<span translate="no">zq</span>',
    '<b title="zq > zq"></b>', "<select><option>zq</option></select>", "<span hidden>zq</span>", "<my-tag>zq</my-tag>",
]  # fmt: skip
MARKDOWN = [
    "`zq`", "`{{`", "\n\n```\nzq {{\n\nzq\n```\n\n", "$zq^2$", "[a](zq)", "\n\n# zq\n\n",
    "\n\n```{code} c\nzq\n```\n\n",
    "\n\n!!! tip\n\n    ```\n    zq\n\n    zq\n    ```\n\n", "\n\n<div>zq</div>\n\n",
    '\n\n<div lang="de">\n\nzq\n\n</div>\n\n',
]  # fmt: skip
MDX = ["\n\nexport const a = {\n  b: 'zq'\n}\n\n", "{a ? 'zq' : 1}", '<Tab a="zq" b={() => zq}>zq</Tab>']
NOT_PROSE = {"text": TEMPLATES, "html": TEMPLATES + MARKUP, "markdown": TEMPLATES + MARKUP + MARKDOWN}
NOT_PROSE["mdx"] = MARKDOWN + MDX


def parsed(source, format):
    return parse_document("file", source.encode(), format)


@given(st.sampled_from(list(NOT_PROSE)), st.data(), st.sampled_from(["\n", "\r\n"]))
def test_every_byte_outside_the_prose_survives_and_all_prose_is_read(format, data, line_end):
    pieces = data.draw(
        st.lists(st.tuples(st.sampled_from(NOT_PROSE[format]), st.sampled_from([" a ", "\n\n"])), max_size=6)
    )
    source = "".join(f"A word{gap}{code}\n\n" for code, gap in pieces).replace("\n", line_end)
    document = parsed(source, format)
    found = [
        (at, old)
        for at in range(len(document.prose.text))
        for old in ("zq", "word")
        if document.prose.text.startswith(old, at)
    ]
    result = Rewriter(document)
    for at, old in found:
        result.replace(Replacement(at, at + len(old), old, "NEW"))
    assert result.source() == source.replace("word", "NEW") and not document.prose.unread


@pytest.mark.parametrize(
    ("format", "source", "prose"),
    [
        ("markdown", "From $9 (a very low fee) or ($7).", "From $9 (a very low fee) or ($7)."),
        ("markdown", "---\nPart two\n\nText.\n\n---\nEnd.", "Part two\n\nText.\n\nEnd."),
        ("markdown", "---\n\nname: zq\nlist:\n- zq\n---\nText.", "Text."),
        (
            "markdown",
            '??? tip "Title"\n\n    One.\n\n    !!! note\n        Two.\n\n    \nEnd.',
            '"Title"\n\nOne.\n\nTwo.\n\nEnd.',
        ),
        ("markdown", "!!! note\n\n    One.\n\n        zq\n", "One."),
        ("markdown", "````{tip}\n:class: zq\nOne.\n```c\nzq\n```\n````\n(zq)=\n:::note\nTwo.\n:::", "One.\n\nTwo."),
        ("mdx", "import A from 'zq'\n\n<A b={1}>\n\n    One {zq}.\n\n</A>", "One […]."),
        ("html", "<title/><script src='a'/><textarea/><p>One.", "One."),
        ("html", "<ruby>a<rt>zq</ruby> b<p hidden>zq<p>c<del>zq</del><i style='display: none'>zq</i>", "a b\n\nc"),
        ("html", '<div lang="de">zq<p lang="en-GB">One.</p>zq</div>Two &notice AT&T', "One.\n\nTwo ¬ice AT&T"),
    ],
)
def test_what_is_read(format, source, prose):
    document = parsed(source, format)
    assert (document.prose.text, document.prose.unread) == (prose, [])


@pytest.mark.parametrize(
    ("format", "source", "cause"),
    [
        ("html", "a<div hidden>b", "<div> on line 1"),
        ("html", "a <b c", "never closes"),
        ("html", "a\n<script>b", "<script> on line 2"),
        ("html", '<html lang="fr"><p>a</p></html>', "--language fr"),
        ("markdown", "a\n\n```\nb", "code fence on line 3"),
    ],
)
def test_what_is_passed_over_is_named(format, source, cause):
    assert cause in " ".join(parsed(source, format).prose.unread)


def test_a_file_with_too_much_markup_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "MOST_MARKS", 10)
    with pytest.raises(ValueError, match="file is over the limit of 10 lines and marks"):
        parsed("*a* " * 6, "markdown")


def word_prose(document, *changes):
    """Each change is a pair of bytes, replaced in every part."""
    saved, changed = io.BytesIO(), io.BytesIO()
    document.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in changes:
                content = content.replace(before, after)
            new.writestr(name, content)
    return parse_document("file", changed.getvalue(), "docx").prose


@pytest.mark.parametrize(
    "change",
    [
        (b"schemas.openxmlformats.org/wordprocessingml/2006", b"purl.oclc.org/ooxml/wordprocessingml"),
        (b"openxmlformats-officedocument.wordprocessingml.document.main", b"ms-word.document.macroEnabled.main"),
        (b"wordprocessingml.document.main", b"wordprocessingml.template.main"),
        (b'Target="fontTable.xml"', b'Target="../NULL"'),
    ],
)
def test_kinds_of_word_file(change):
    document = docx.Document()
    document.add_paragraph("body")
    document.sections[0].header.paragraphs[0].text = "top"
    document.sections[0].footer.paragraphs[0].text = "bottom"
    assert word_prose(document, change).text == "body\n\ntop\n\nbottom"


def test_word_styles_ruby_drop_caps_and_embedded_documents():
    document = docx.Document()
    document.styles.add_style("Secret", 1).font.hidden = True
    document.styles.add_style("Also secret", 1).base_style = document.styles["Secret"]
    document.add_paragraph("zq", "Also secret").add_run("shown").font.hidden = False
    document.add_paragraph("rules", document.styles.add_style("Code of Practice", 1))
    for xml in (
        '<w:p {}><w:pPr><w:framePr w:dropCap="drop"/></w:pPr><w:r><w:t>O</w:t></w:r></w:p>',
        "<w:p {}><w:r><w:ruby><w:rt><w:r><w:t>zq</w:t></w:r></w:rt>"
        "<w:rubyBase><w:r><w:t>nce</w:t></w:r></w:rubyBase></w:ruby></w:r></w:p>",
        "<w:altChunk {}/>",
    ):
        document.element.body.append(parse_xml(xml.format(nsdecls("w"))))
    prose = word_prose(document)
    assert prose.text == "shown\n\nrules\n\nOnce" and "embedded" in prose.unread[0]
