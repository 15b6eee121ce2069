"""Settings take effect when they are assigned or overridden, and any string in them survives saving."""

import pickle

import pytest
import spacy
from flags import flagged
from hypothesis import example, given, settings
from hypothesis import strategies as st

strings = st.lists(st.sampled_from([*"a1$@:=#[]{}%;.\"'\\\n *é", "${x}", "true"]), min_size=1, max_size=5).map("".join)
entries = strings.filter(str.strip)


def with_simplifier(nlp, **config):
    nlp.add_pipe("lexical_simplifier", config=config)
    return nlp


def reloaded(nlp, folder, **overrides):
    nlp.to_disk(folder, exclude=["vocab", "tokenizer"])
    config = {f"components.complex_words.{key}": value for key, value in overrides.items()}
    return spacy.load(folder, exclude=["vocab", "tokenizer"], config=config)


@settings(max_examples=15)
@given(st.lists(entries, max_size=3), st.dictionaries(entries.filter(lambda key: key[0] != "@"), strings, max_size=3))
@example(["$5 fee"], {"dollars": "US$", "re:": "about", "re": "${on}", "[x]": '"1"'})
@example([], {"one": "1", "yes": "true"})
def test_any_string_comes_back_as_it_went_in(pipeline, tmp_path_factory, words, swaps):
    nlp = with_simplifier(pipeline(known_words=words), swaps=swaps)
    for _ in range(2):
        nlp = reloaded(nlp, tmp_path_factory.mktemp("saved"))
        assert list(nlp.get_pipe("complex_words").known_words) == words
        assert dict(nlp.get_pipe("lexical_simplifier").swaps) == swaps


def test_a_swap_that_starts_with_an_at_sign(pipeline, tmp_path):
    as_pairs, assigned = with_simplifier(pipeline(), swaps=[["@home", "at home"]]), with_simplifier(pipeline())
    assigned.get_pipe("lexical_simplifier").swaps = {"@home": "at home"}
    for nlp in (as_pairs, assigned):
        assert reloaded(nlp, tmp_path)("We are @home now.")._.simplified == "We are at home now."


@pytest.mark.parametrize(
    ("name", "value", "hard"),
    [
        ("known_words", ["ilk"], []),
        ("hard_words", ["dog"], ["dog", "ilk"]),
        ("audience", "A1", ["invented", "ilk"]),
        ("skip_names", False, ["ilk", "Llandudno"]),
    ],
)
def test_a_setting_assigned_after_first_use_takes_effect_and_is_saved(pipeline, tmp_path, name, value, hard):
    nlp, text = pipeline(), "I invented a dog of that ilk in Llandudno."
    cwi = nlp.get_pipe("complex_words")
    before = flagged(nlp, text), cwi.score_words(text.split()).tolist()
    setattr(cwi, name, value)
    assert before[0] == ["ilk"] and cwi.score_words(text.split()).tolist() != before[1]
    for copy in (nlp, reloaded(nlp, tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert flagged(copy, text) == hard


def test_an_override_at_load_beats_an_assigned_setting(pipeline, tmp_path):
    nlp = pipeline()
    nlp.get_pipe("complex_words").hard_words = ["dog"]
    assert flagged(reloaded(nlp, tmp_path, hard_words=["cat"]), "dog and cat") == ["cat"]


def test_what_cannot_take_effect_raises(pipeline):
    cwi = pipeline().get_pipe("complex_words")
    with pytest.raises(ValueError, match="Unknown audience"):
        cwi.audience = "B9"
    with pytest.raises(TypeError, match="list of strings"):
        cwi.known_words = "ilk"
    with pytest.raises(AttributeError):
        cwi.backend = "frequency"
    with pytest.raises(AttributeError):
        cwi.known_words.append("ilk")


@pytest.mark.parametrize("name", ["lexicon", "frequency"])
def test_a_source_overridden_at_load_is_read(pipeline, tmp_path, name):
    for word in ("cat", "dog"):
        (tmp_path / f"{word}.txt").write_text(f"{word} 5\nand 9\n")
    nlp = pipeline(backend={"@misc": f"spacy_cwi.{name}.v1", "source": str(tmp_path / "cat.txt")})
    assert flagged(reloaded(nlp, tmp_path / "saved"), "cat and dog") == ["dog"]
    overridden = reloaded(nlp, tmp_path / "saved", **{"backend.source": str(tmp_path / "dog.txt")})
    assert flagged(overridden, "cat and dog") == ["cat"]


def test_a_sourced_simplifier_follows_its_new_pipeline(pipeline):
    old = with_simplifier(pipeline())
    best = old("An arduous day.")[1]._.substitutes[0]
    new = pipeline(hard_words=[best])
    new.add_pipe("lexical_simplifier", source=old)
    assert best not in new("An arduous day.")[1]._.substitutes
    assert best in old("An arduous day.")[1]._.substitutes
