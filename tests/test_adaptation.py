"""Adapting `learned` to a user's labels."""

import numpy as np
import pytest
from spacy.training import Example

from spacy_cwi.corpora.rows import Row, to_gold_docs

KNOWN = "insurgent relinquish arduous perfunctory commence mitigate adjacent subsequent exacerbate impede".split()
EASY = "house water school money teacher".split()
UNKNOWN = "spoon pillow ladder elbow".split()
OTHERS = "the and of went big children morning quickly obstreperous pusillanimous".split()


def adapted(nlp, labels, **options):
    rows = [Row(f"I saw {word}", 6, 6 + len(word), is_hard) for word, is_hard in labels.items()]
    examples = [Example(nlp.make_doc(doc.text), doc) for doc in to_gold_docs(rows, nlp)]
    nlp.get_pipe("complex_words").initialize(lambda: examples, **options)
    return nlp.get_pipe("complex_words")


@pytest.mark.filterwarnings("ignore:The labels are too few")
@pytest.mark.parametrize("options", [{}, {"tune_for": "macro_f1"}, {"tune_for": "g"}], ids=str)
@pytest.mark.parametrize("audience", ["learner", "plain", "native", "public"])
def test_a_few_contrary_labels_change_their_words_and_little_else(pipeline, audience, options):
    shipped = pipeline(audience=audience).get_pipe("complex_words")
    cwi = adapted(pipeline(audience=audience), {word: word in UNKNOWN for word in KNOWN + EASY + UNKNOWN}, **options)
    assert (cwi.score_words([*UNKNOWN, "spoons"]) >= cwi.threshold).all()
    assert (cwi.score_words([*KNOWN, *EASY, "relinquished"]) < cwi.threshold).all()
    before, after = shipped.score_words(OTHERS), cwi.score_words(OTHERS)
    assert ((before >= shipped.threshold) == (after >= cwi.threshold)).all() and np.abs(after - before).max() < 0.2


def test_words_like_the_labelled_ones_follow_them(pipeline):
    terms = "enzyme peptide kinase receptor cytokine ligand substrate metabolite".split()
    before = pipeline().get_pipe("complex_words").score_words(["protease", "usurper"])
    after = adapted(pipeline(), dict.fromkeys(terms, False) | {"ilk": True}).score_words(["protease", "usurper"])
    assert after[0] < before[0] / 2 and after[1] > before[1] / 2


def test_a_new_fit_drops_the_threshold_of_the_last(pipeline):
    nlp = pipeline()
    nlp.get_pipe("complex_words").threshold = 0.9
    cwi = adapted(nlp, {"spoon": True, "ilk": False})
    assert cwi.score_words(["ilk"]) < cwi.threshold <= cwi.score_words(["spoon"])


def test_another_language(pipeline):
    cwi = adapted(pipeline("de"), {"Löffel": True, "Subsidiarität": False})
    assert (cwi.score_words(["Löffels", "Subsidiarität", "und"]) >= cwi.threshold).tolist() == [True, False, False]
