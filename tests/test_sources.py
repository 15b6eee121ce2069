"""The `frequency` and `lexicon` backends on a user's own data."""

import shutil
from itertools import product

import pytest
import spacy
from flags import flagged, values

ARTICLES = [
    ("en", "12.0", 0, "The legislature convened."),
    ("en", "7.0", 1, "The lawmakers gathered."),
    ("en", "3.0", 4, '# Leaders\n<img src="picture">The leaders met.'),
    ("es", "3.0", 4, "Los jefes hablaron."),
]


@pytest.fixture
def newsela(tmp_path):
    (tmp_path / "articles").mkdir()
    lines = ["slug,language,title,grade_level,version,filename"]
    for lang, grade, version, text in ARTICLES:
        name = f"meeting.{lang}.{version}.txt"
        (tmp_path / "articles" / name).write_text(text, encoding="utf-8")
        lines.append(f'meeting,{lang},"Talks, at last",{grade},{version},{name}')
    (tmp_path / "articles_metadata.csv").write_text("\n".join(lines), encoding="utf-8")
    return tmp_path


def backend(name, source, **options):
    return {"@misc": f"spacy_cwi.{name}.v1", "source": str(source), **options}


@pytest.mark.parametrize(
    ("options", "simple"),
    [({"version": 4}, {"met"}), ({"version": 1}, {"gathered"}), ({"grade": 7}, {"met", "gathered"})],
)
def test_newsela_by_version_or_grade(pipeline, newsela, options, simple):
    words = {"convened", "gathered", "met", "jefes", "img"}
    assert set(flagged(pipeline(backend=backend("lexicon", newsela, **options)), " ".join(words))) == words - simple


@pytest.mark.parametrize(("options", "message"), [({}, "Choose its texts"), ({"version": 3}, "no article")])
def test_newsela_needs_a_choice_that_it_has(pipeline, newsela, options, message):
    with pytest.raises(ValueError, match=message):
        pipeline(backend=backend("lexicon", newsela, **options))("word")


@pytest.mark.parametrize("name", ["lexicon", "frequency"])
def test_a_folder_is_graded_by_count_and_saved_whole(pipeline, tmp_path, name):
    corpus = tmp_path / "corpus"
    (corpus / "more").mkdir(parents=True)
    (corpus / "a.txt").write_text("Cat cat cat. " + "the " * 50, encoding="utf-8")
    (corpus / "more" / "b.txt").write_text("The café’s dog.", encoding="cp1252")
    nlp = pipeline("af", backend=backend(name, corpus))
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(corpus)
    doc = spacy.load(tmp_path / "saved")("cat dog café bird")
    cat, dog, cafe, bird = (token._.complexity for token in doc)
    assert cat < dog == cafe < nlp.get_pipe("complex_words").threshold < bird
    assert values(doc) == values(nlp(doc.text))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lexicon", None, "does not exist"),
        ("lexicon", b"", "is empty"),
        ("lexicon", b"\n ... \n", "is empty"),
        ("lexicon", b"PK\x03\x04\x00\x00", "not a text file"),
        ("frequency", b"cat\ndog\n", "no column of counts"),
    ],
)
def test_a_bad_source_names_the_cause(pipeline, tmp_path, name, content, message):
    if content is not None:
        (tmp_path / "words.txt").write_bytes(content)
    with pytest.raises((ValueError, FileNotFoundError), match=message):
        pipeline(backend=backend(name, tmp_path / "words.txt"))("word")


@pytest.mark.parametrize(
    ("lang", "text"),
    [("fr", "la maison amphigourique"), ("ru", "этот дом квазисудебный"), ("de", "die Straße dräuend")],
)
@pytest.mark.parametrize("name", ["frequency", "learned"])
def test_other_languages(pipeline, name, lang, text):
    assert flagged(pipeline(lang, backend=name), text) == text.split()[-1:]


def test_a_users_counts_get_a_threshold_that_suits_them(pipeline, tmp_path):
    words = ["".join(letters) for letters in product("bdfgklmnpr", "aeiou", "xz", "aeiou")]
    (tmp_path / "counts.txt").write_text("".join(f"{word} {5000 // rank}\n" for rank, word in enumerate(words, 1)))
    cwi = pipeline(backend=backend("frequency", tmp_path / "counts.txt")).get_pipe("complex_words")
    is_flagged = cwi.score_words([words[0], words[100], words[-1], "unseen"]) >= cwi.threshold
    assert is_flagged.tolist() == [False, False, True, True]
