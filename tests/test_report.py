import io
import re
import shutil

import docx
import pytest
import spacy
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from written_files import write

from spacy_cwi.cli import main
from spacy_cwi.documents.reading import parse_document
from spacy_cwi.report import highlight
from spacy_cwi.report.findings import Finding
from spacy_cwi.report.highlighting import marked_text

MARKUP = '<script>document.title = "x"</script> <img src="cat.png"> &amp; {{ 1 + 1 }}'
TEXT = f"The cat is obstreperous and pusillanimous. {MARKUP} Obstreperous cats are sesquipedalian."
DETAILS = """mark => {
    const style = getComputedStyle(mark, '::after'), word = mark.getBoundingClientRect();
    if (style.content == 'none') return null;
    const [left, top, width, height] = [style.left, style.top, style.width, style.height].map(parseFloat);
    return {
        note: style.content,
        isInside: style.position == 'fixed' && Math.min(left, top) >= 0 && left + width <= innerWidth + 0.5
            && top + height <= innerHeight + 0.5,
        isClear: mark.parentElement.getBoundingClientRect().right <= left || word.bottom + word.height <= top,
    };
}"""
IS_ON_ONE_LINE = """cells => cells.map(cell => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length == 1;
})"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "a&lt;.txt").write_text(
        TEXT + "\n\nThe dog was recalcitrant, and it kicked the bucket in an ignominious way." * 25
    )
    swap = 'obstreperous=loud"><i>'
    assert main(["check", str(folder), "--swap", swap, "--output", str(folder / "report.html")]) == 0
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        pytest.skip("needs Chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser, report):
    with browser.new_page() as page:
        page.goto(report.as_uri())
        yield page


@pytest.fixture
def soup_of(run, in_empty_folder):
    return lambda *words: BeautifulSoup(run("check", *words, "-f", "html")[1], "html.parser")


def test_markup_in_the_text_stays_text(report):
    soup = BeautifulSoup(report.read_text("utf-8"), "html.parser")
    assert soup.select_one(".document p").text == TEXT
    assert soup.h1.text == "a&lt;"
    assert not soup.select("script, img, i, link, [src]")


def test_the_glossary_has_each_lemma_once_and_links_to_its_uses(report):
    soup = BeautifulSoup(report.read_text("utf-8"), "html.parser")
    (row,) = [row for row in soup.select(".glossary tbody tr") if row.th.text == "obstreperous"]
    level, meaning, substitutes, _ = [cell.text for cell in row("td")]
    assert level in ("C1", "C2") and meaning and substitutes.startswith('loud"><i>')
    assert [soup.select_one(link["href"]).text for link in row("a")][:2] == ["obstreperous", "Obstreperous"]


def test_a_glossary_has_no_blank_column(soup_of):
    soup = soup_of(write("a.txt", "De alomtegenwoordigheid."), "-l", "nl")
    assert [cell.text for cell in soup.select(".glossary thead th")] == ["Word", "Uses"]


def test_many_files_open_with_an_index_hardest_first(soup_of):
    (
        write("d/easy.md", "# My cat\n\nI like my cat."),
        write("d/hard.txt", TEXT),
        write("d/none.txt", ""),
        write("d/x.odt"),
    )
    soup = soup_of("d")
    sections = [soup.select_one(link["href"]) for link in soup.select(".index a")]
    assert [section.h2.text for section in sections] == ["hard", "My cat", "none"] and "x.odt" in soup.header.text
    assert "no hard words" in sections[1].text and "empty" in sections[2].text and "threshold" not in soup.body.text


def word_file():
    document = docx.Document()
    document.add_heading("Rules", 0), document.add_heading("Part", 1)
    for text, style in (("one", "List Number"), ("inner", "List Bullet 2"), ("two", "List Number")):
        document.add_paragraph(text, style)
    paragraph = document.add_table(1, 2).cell(0, 1).paragraphs[0]
    paragraph.add_run("old").font.strike = True
    paragraph.add_run(" m")
    paragraph.add_run("2").font.superscript = True
    document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "# Rules\n## Part\n1. one\n   - inner\n2. two\n\n|a|b|\n|-|-|\n| |~~old~~ m<sup>2</sup>|"),
        (
            "a.html",
            "<h1>Rules</h1><h2>Part</h2><ol><li>one<ul><li>inner</ul><li>two</ol>"
            "<table><tr><td><td><del>old</del> m<sup>2</sup></table>",
        ),
        ("a.docx", word_file()),
    ],
    ids=["md", "html", "docx"],
)
def test_the_text_looks_like_the_document(soup_of, name, content):
    soup = soup_of(write(name, content))
    shown = ["h2", "h3", "ol > li > ul > li", "ol > li + li", "td + td", "td s", "td sup"]
    found = [soup.select_one(f".document {selector}").text.strip() for selector in shown]
    assert found == ["Rules", "Part", "inner", "two", "old m2", "old", "2"] and soup.h1.text == "Rules"


@given(
    st.lists(st.sampled_from("<b>|</b>|<li>|</ul>|<ul>|<td>|<h1>|</h1>|<p>|<code>|<sup>|red | tape |&lt;".split("|")))
)
def test_any_markup_gives_a_well_formed_page_with_the_same_words(pieces):
    prose = parse_document("a", "".join(pieces).encode(), "html").prose
    found = [Finding(*own.span(), own[0], 1, "", 1, (), (), "", False) for own in re.finditer("red tape", prose.text)]
    page = "".join(marked_text(prose.text, zip(prose.mark_offsets, prose.marks, strict=True), found))
    root = etree.fromstring(f"<div>{page}</div>")
    assert len(root.findall(".//mark")) == len(found)
    assert "".join(root.itertext()).count("tape") == "".join(pieces).count("tape")


def test_the_page_requests_nothing_else(page, report):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    assert requests == [report.as_uri()]


@pytest.mark.parametrize("size", [(1280, 800), (844, 390), (390, 844)])
def test_details_name_their_word_inside_the_window_and_cover_no_neighbour(browser, report, size):
    with browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True)), has_touch=True) as page:
        page.goto(report.as_uri())
        marks = page.locator("main mark").all()
        assert len(marks) > 60 and marks[0].evaluate(DETAILS) is None

        def check(mark):
            details = mark.evaluate(DETAILS)
            assert details["note"].startswith(f'"{mark.inner_text()}') and details["isInside"] and details["isClear"]

        # The link to the glossary comes first.
        page.keyboard.press("Tab")
        for mark in marks:
            page.keyboard.press("Tab")
            check(mark)
        for mark in marks[::20]:
            mark.tap()
            check(mark)
        marks[1].hover()
        check(marks[1])
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert all(page.locator(".glossary tbody th").evaluate_all(IS_ON_ONE_LINE))


def test_shades_differ_in_more_than_colour(page):
    styles = page.locator("header mark").evaluate_all(
        "marks => marks.map(m => getComputedStyle(m).textDecorationStyle)"
    )
    assert len(set(styles)) == 3


def test_the_chart_is_to_scale(page):
    widths = [bar.bounding_box()["width"] for bar in page.locator(".bar").all()]
    shares = [float(text.rstrip("%")) for text in page.locator("figure td:last-child").all_inner_texts()]
    assert [width / max(widths) for width in widths] == pytest.approx([s / max(shares) for s in shares], abs=0.01)


def test_highlighting_in_a_notebook(pipeline):
    soup = BeautifulSoup(highlight(pipeline()(TEXT))._repr_html_(), "html.parser")
    assert soup.p.text == TEXT and soup.mark.text == "obstreperous" and not soup.select("script, img")


def test_highlighting_needs_scores():
    with pytest.raises(ValueError, match="complex_words"):
        highlight(spacy.blank("en")("A cat."))
