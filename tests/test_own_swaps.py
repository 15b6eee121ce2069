"""A user's own swaps: in settings and in files."""

import pytest
import spacy

from spacy_cwi.corpora.swaps import read_swaps


def simplified(text, swaps):
    nlp = spacy.blank("en")
    nlp.add_pipe("complex_words", config={"threshold": 1.0})
    nlp.add_pipe("lexical_simplifier", config={"swaps": swaps})
    return nlp(text)._.simplified


@pytest.mark.parametrize(
    ("swaps", "text", "result"),
    [
        ({"prior to": "before"}, "Prior to Monday, rest.", "Before Monday, rest."),
        ({"tablet": "pill"}, "Take tablet after tablet.", "Take pill after pill."),
        ({"tablet": "pill"}, "Ask Mr Tablet.", "Ask Mr Tablet."),
        ({"write": "blog"}, "She is writing.", "She is blogging."),
        ({"joint": "unanimous"}, "It was a joint vote.", "It was a unanimous vote."),
        ({"scan": "MRI"}, "Have a scan.", "Have an MRI."),
        ({"re:": "about", "dollars": "US$"}, "Write re: the dollars.", "Write about the US$."),
        ({"very": ""}, "It is a very old and very big house.", "It is an old and big house."),
        ({"very": ""}, "Very old men sleep.", "Old men sleep."),
        ({"basically": ""}, "Basically, it works. It is, basically, good.", "It works. It is good."),
        ({"at this time": ""}, "We are closed at this time.", "We are closed."),
        ({"at this time": ""}, "We are closed at this time, so go.", "We are closed, so go."),
        ({"very": ""}, "It is very\nold.", "It is\nold."),
        ({"very": "", "really": ""}, "It is really very old.", "It is old."),
        ({"very": "", "big": "large"}, "A very big house.", "A large house."),
    ],
)
def test_swaps(swaps, text, result):
    assert simplified(text, swaps) == result


@pytest.mark.parametrize(
    "content",
    [
        "commence,start\nprior to,before\nvery,\n",
        "House style\r\n\r\nOld;New\r\ncommence;start\r\n;\r\nprior to;before\r\nvery;\r\n",
        'Instead of\tUse\n"commence"\tstart\nprior to\t before \nvery\t\n',
        "New,Note,Old\nstart,x,commence\nbefore,,prior to\n,,very\n",
        "commence = start\nprior to = before\nvery =\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(tmp_path, content, encoding):
    (tmp_path / "swaps.csv").write_bytes(content.encode(encoding))
    assert read_swaps(tmp_path / "swaps.csv") == [("commence", "start"), ("prior to", "before"), ("very", "")]


@pytest.mark.parametrize(("content", "message"), [("", "no swaps"), ("a,b\nlonely\n", "line 2"), ("a,b,c\n", "line 1")])
def test_a_bad_file_names_the_cause(tmp_path, content, message):
    (tmp_path / "swaps.csv").write_text(content)
    with pytest.raises(ValueError, match=message):
        read_swaps(tmp_path / "swaps.csv")
