"""Suggestions for the words that have no written entry: WordNet and vector neighbours, under a trained ranker."""

from collections import defaultdict
from functools import cache

import numpy as np
from nltk.corpus import wordnet
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from tqdm import tqdm

from spacy_cwi.lang.frequencies import zipf_lookup
from spacy_cwi.lang.table import english_table

from ..learned.resources import vectors, wordnet_lemmas
from ..learned.vocabulary import vocabulary
from .benchls import benchls_half
from .source import LONG_TAIL, Line, format_line, read_lines

_RELATIONS = ("synonym", "similar", "hypernym", "in_definition", "neighbour")
_COMMON_ZIPF = 3.3
_NEIGHBOURS = 10
_LEAST_CHANCE = 0.12
_KEPT = 4
# Species, drugs and chemicals have no simpler name: a neighbour would be a different thing.
_TERM_FILES = ("noun.animal", "noun.plant", "noun.substance", "noun.body")
_TERM_KINDS = ("drug.n.01", "ill_health.n.01", "unit_of_measurement.n.01")


def _senses(word: str, pos: str) -> list:
    return [synset for synset in wordnet_lemmas().common.get(word, ()) if synset.pos().replace("s", "a") == pos]


def _parts_of_speech(word: str) -> list[str]:
    return sorted((pos for pos in "nvar" if _senses(word, pos)), key=lambda pos: -len(_senses(word, pos)))


@cache
def _common_words(pos: str) -> tuple[dict[str, None], np.ndarray]:
    """Those that are mainly this part of speech, with their vectors."""
    zipf = zipf_lookup("en")
    words = [
        word
        for word in sorted(wordnet_lemmas().common)
        if word.isalpha() and len(word) > 2 and zipf(word) >= _COMMON_ZIPF and word not in vocabulary().base
        if pos in _parts_of_speech(word)[:2] and word not in vocabulary().american
    ]
    return dict.fromkeys(words), vectors().unit[[vectors().row(word) for word in words]]


@cache
def _common_list(pos: str) -> list[str]:
    return list(_common_words(pos)[0])


def _opposites(senses: list) -> set[str]:
    heads = [head for sense in senses for head in (sense, *sense.similar_tos())]
    synsets = [antonym.synset() for head in heads for lemma in head.lemmas() for antonym in lemma.antonyms()]
    return {name for synset in synsets for near in (synset, *synset.similar_tos()) for name in near.lemma_names()}


def candidates(word: str, pos: str) -> tuple[list[str], np.ndarray]:
    """Each relation counts for less the rarer the sense that it comes from."""
    senses, (common, common_vectors) = _senses(word, pos), _common_words(pos)
    strength: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(_RELATIONS)))
    for rank, sense in enumerate(senses[:4], 1):
        related = ([sense], sense.similar_tos() + sense.verb_groups(), sense.hypernyms())
        groups = [[name for synset in synsets for name in synset.lemma_names()] for synsets in related]
        for relation, names in enumerate([*groups, sense.definition().replace(";", " ").split()[:8]]):
            for name in names:
                strength[name][relation] = max(strength[name][relation], 1 / rank)
    vector = vectors().unit[vectors().row(word)]
    if vector.any():
        for rank, index in enumerate(np.argsort(-(common_vectors @ vector))[:_NEIGHBOURS], 1):
            strength[_common_list(pos)[index]][-1] = rank**-0.5
    opposites = _opposites(senses)
    # A word inside the headword is often its opposite: "able" in "unable", "harm" in "harmless".
    names = sorted(name for name in strength if name in common and name not in opposites and name not in word)
    table = english_table()
    features = [
        [*strength[name], vectors().unit[vectors().row(name)] @ vector, zipf_lookup("en")(name), len(name), level]
        for name, level in zip(names, table.scores(table.find(names), "level"), strict=True)
    ]
    return names, np.array(features)


def train_ranker() -> Pipeline:
    features, labels = [], []
    for case in benchls_half(for_tuning=True):
        word = case.target.text.lower()
        lemma = vocabulary().base.get(word, word)
        gold = {vocabulary().base.get(text, text) for text in case.gold}
        for pos in _parts_of_speech(lemma)[:1]:
            names, of_names = candidates(lemma, pos)
            features += list(of_names)
            labels += [name in gold for name in names]
    return make_pipeline(StandardScaler(), LogisticRegression()).fit(features, labels)


def _is_term(sense) -> bool:
    kinds = {wordnet.synset(name) for name in _TERM_KINDS}
    return sense.lexname() in _TERM_FILES or any(kinds.intersection(path) for path in sense.hypernym_paths())


def main() -> None:
    ranker, american = train_ranker(), vocabulary().american
    written = {american.get(line.headword, line.headword) for line in read_lines()}
    lines = []
    for word in tqdm(sorted(wordnet_lemmas().common), "Ranking neighbours", mininterval=10):
        if word in written or word in american or word in vocabulary().base or not word.isalpha():
            continue
        for pos in _parts_of_speech(word) if 1 <= zipf_lookup("en")(word) < _COMMON_ZIPF and len(word) > 2 else ():
            names, features = ([], None) if _is_term(_senses(word, pos)[0]) else candidates(word, pos)
            chances = ranker.predict_proba(features)[:, 1] if names else np.zeros(0)
            best = [names[index] for index in np.argsort(-chances)[:_KEPT] if chances[index] >= _LEAST_CHANCE]
            if best:
                lines.append(format_line(Line(word, pos, substitutes=tuple(best))) + "\n")
    LONG_TAIL.parent.mkdir(exist_ok=True)
    LONG_TAIL.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
