"""A small labelled set for training tests: each sentence has one hard word and two easy ones."""

import pytest
from spacy.training import Example

from spacy_cwi.corpora.rows import Row, locate, to_gold_docs

HARD = """ubiquitous obfuscated recalcitrant perfunctory ephemeral intransigent surreptitious magnanimous
esoteric fastidious loquacious obsequious parsimonious taciturn vociferous indefatigable""".split()
EASY = "man dog girl boy cat king friend child".split()
VERBS = "saw had got took".split()


def need_training_extra():
    """Skips the test unless all that the SVM trains with is installed. Returns WordNet."""
    for module in ("sklearn", "gensim", "pyphen", "nltk"):
        pytest.importorskip(module, reason='needs an extra: pip install ".[train]"')
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError:
        pytest.skip("needs WordNet: python -m nltk.downloader wordnet")
    return wordnet


def rows():
    written = []
    for index, hard in enumerate(HARD):
        easy, verb = EASY[index % len(EASY)], VERBS[index % len(VERBS)]
        sentence = f"The {hard} {easy} {verb} it ." if index % 2 else f"The {easy} {verb} one so {hard} ."
        for word, share in ((hard, 0.75), (easy, 0.0), (verb, 0.0)):
            written.append(Row(sentence, *locate(word, sentence), share > 0, share, is_tokenized=True))
    return written


def examples(nlp, labelled=None):
    """For a pipeline that may not be trained yet. Any other components annotate the reference docs."""
    with nlp.select_pipes(disable="complex_words"):
        docs = to_gold_docs(labelled or rows(), nlp)
    return [Example(nlp.make_doc(doc.text), doc) for doc in docs]
