import shutil

import pytest
import spacy
from bs4 import BeautifulSoup

from spacy_cwi.cli import main
from spacy_cwi.report import highlight

MARKUP = '<script>document.title = "x"</script> <img src="cat.png"> &amp; {{ 1 + 1 }}'
TEXT = f"The cat is obstreperous and pusillanimous. {MARKUP} Obstreperous cats are sesquipedalian."
NOTE = "mark => getComputedStyle(mark, '::after').content"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "a&lt;.txt").write_text(TEXT)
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


def test_markup_in_the_text_stays_text(report):
    soup = BeautifulSoup(report.read_text("utf-8"), "html.parser")
    assert soup.select_one("section p").text == TEXT
    assert soup.h1.text.endswith("a&lt;.txt")
    assert not soup.select("script, img, i, link, [src]")


def test_the_glossary_has_each_word_once(report):
    soup = BeautifulSoup(report.read_text("utf-8"), "html.parser")
    rows = [[cell.text for cell in row] for row in soup.select(".glossary tbody tr")]
    [(_, level, times, meaning, substitutes, _)] = [row for row in rows if row[0].lower() == "obstreperous"]
    assert level in ("C1", "C2") and times == "2" and meaning and substitutes.startswith('loud"><i>')


def test_the_page_requests_nothing_else(page, report):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    assert requests == [report.as_uri()]


def test_details_on_hover_and_on_keyboard_focus(page):
    first, second = page.locator("main mark").all()[:2]
    assert first.evaluate(NOTE) == "none"
    second.hover()
    assert "Level C" in second.evaluate(NOTE)
    # The link to the glossary comes first.
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    assert "Simpler: loud" in first.evaluate(NOTE)


def test_shades_differ_in_more_than_colour(page):
    styles = page.locator("header mark").evaluate_all(
        "marks => marks.map(m => getComputedStyle(m).textDecorationStyle)"
    )
    assert len(set(styles)) == 3


def test_the_chart_is_to_scale(page):
    widths = [bar.bounding_box()["width"] for bar in page.locator(".bar").all()]
    shares = [float(text.rstrip("%")) for text in page.locator("figure td:last-child").all_inner_texts()]
    assert [width / max(widths) for width in widths] == pytest.approx([s / max(shares) for s in shares], abs=0.01)


def test_a_phone_does_not_scroll_sideways(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator("main mark").last.focus()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_print_adds_a_column_for_notes(page):
    assert page.get_by_text("Notes", exact=True).is_hidden()
    page.emulate_media(media="print")
    assert page.get_by_text("Notes", exact=True).is_visible()


def test_highlighting_in_a_notebook(pipeline):
    soup = BeautifulSoup(highlight(pipeline()(TEXT))._repr_html_(), "html.parser")
    assert soup.p.text == TEXT and soup.mark.text == "obstreperous" and not soup.select("script, img")


def test_highlighting_needs_scores():
    with pytest.raises(ValueError, match="complex_words"):
        highlight(spacy.blank("en")("A cat."))
