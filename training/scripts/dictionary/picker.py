"""Fits the sense picker's weights to model-labelled uses, and cross-validates them by word."""

import zlib
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import srsly
from scipy.optimize import minimize
from spacy.tokens import Span

from spacy_cwi.dictionary.entries import dictionary
from spacy_cwi.dictionary.picker import PICKER_WEIGHTS, Picker, Picks, Weights
from spacy_cwi.lang.en.grammar import SENTENCE_ENDS

from ..step import run
from .source import SOURCE
from .uses import Label, docs_of, forms_in, pipeline, read_labels, sense_name

SENSE_LABELS = SOURCE / "sense_labels.tsv"
_FOLDS = 5
_PENALTY = 0.05


class Uses(NamedTuple):
    """A row for each reading of each use."""

    evidence: np.ndarray
    is_right: np.ndarray
    places: np.ndarray
    picks: Picks
    #: For each use.
    folds: np.ndarray


def _sentence(span: Span) -> Span:
    doc, start, end = span.doc, span.start, span.end
    while start and doc[start - 1].text not in SENTENCE_ENDS and span.start - start < 15:
        start -= 1
    while end < len(doc) and doc[end - 1].text not in SENTENCE_ENDS and end - span.end < 15:
        end += 1
    return doc[start:end]


def gather(labels: list[Label], name: str, *, held_out: bool = False, alone: bool = False) -> Uses:
    """With `alone`, each use has only its sentence around it, as in a short text."""
    texts, wanted = {}, defaultdict(list)
    for label in labels:
        span = docs_of(label.field, held_out=held_out, name=name)[label.file].char_span(
            label.start_char, label.end_char
        )
        text = _sentence(span) if alone else span.doc[:]
        texts[text] = None
        wanted[text].append((span, label))
    batch = pipeline(name).get_pipe("complex_words").reader().rater.batch_of(list(texts))
    forms = {(start, end): form for start, end, form in forms_in(batch)}
    uses = [
        (*place, forms[place], label)
        for text, first in zip(texts, batch.starts, strict=False)
        for span, label in wanted[text]
        if (place := (first + span.start - text.start, first + span.end - text.start)) in forms
    ]
    starts, ends, of_uses, _ = zip(*uses, strict=True)
    context = batch.around(np.array((starts, ends)))
    units = [Picker(Weights(*unit)) for unit in np.eye(len(Weights._fields)).tolist()]
    picks = units[0].pick(context, np.array(of_uses))
    counts = picks.ends - picks.firsts
    places = np.arange(len(uses)).repeat(counts)
    # The log-odds are linear in the weights, so a picker with one weight gives that piece of evidence.
    evidence = np.column_stack([unit.log_odds(context, picks.readings, counts) for unit in units])
    names = map(sense_name, dictionary().entries[picks.readings].tolist())
    is_right = np.array([sense in uses[place][3].senses for sense, place in zip(names, places.tolist(), strict=True)])
    headwords = [dictionary().entry(entry).headword for entry in dictionary().commonest(np.array(of_uses)).tolist()]
    folds = np.array([zlib.crc32(word.encode()) % _FOLDS for word in headwords])
    return Uses(evidence.astype(float), is_right, places, picks, folds)


def picks_with(weights: np.ndarray, uses: Uses) -> Picks:
    odds = np.exp(uses.evidence @ weights)
    return uses.picks._replace(chances=odds / np.add.reduceat(odds, uses.picks.firsts)[uses.places])


def fit(sets: list[Uses], left_out: int | None = None) -> np.ndarray:
    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = _PENALTY * weights @ weights, 2 * _PENALTY * weights
        for uses in sets:
            picks = picks_with(weights, uses)
            right = picks.chance_of(uses.is_right)
            counts = (right > 0) & (uses.folds != left_out)
            total -= np.log(right[counts]).sum() / len(sets)
            errors = picks.chances * (1 - uses.is_right / np.maximum(right, 1e-30)[uses.places])
            gradient += (errors * counts[uses.places]) @ uses.evidence / len(sets)
        return total, gradient

    return minimize(loss, np.zeros(len(Weights._fields)), jac=True, method="L-BFGS-B").x


def are_right(weights: np.ndarray, uses: Uses) -> np.ndarray:
    """For each use, whether the likeliest entry, over all its tags, is a right one."""
    picks = picks_with(weights, uses)
    _, same_entry = np.unique(uses.places << 32 | dictionary().entries[picks.readings], return_inverse=True)
    likeliest_first = np.lexsort((-np.bincount(same_entry, picks.chances)[same_entry], uses.places))
    return uses.is_right[likeliest_first[picks.firsts]]


def main(tagger: str) -> None:
    labels = [label for label in read_labels(SENSE_LABELS) if label.senses]
    sets = {
        f"{name}, {'one sentence' if alone else 'whole text'}": gather(labels, name, alone=alone)
        for name in ("blank:en", tagger)
        for alone in (False, True)
    }
    by_fold = [fit(list(sets.values()), fold) for fold in range(_FOLDS)]
    for name, uses in sets.items():
        right = np.concatenate([are_right(weights, uses)[uses.folds == fold] for fold, weights in enumerate(by_fold)])
        print(f"{name}: {right.mean():.1%} of {len(right)} uses right, cross-validated by word")
    srsly.write_json(PICKER_WEIGHTS, Weights(*fit(list(sets.values())).round(3).tolist())._asdict())


if __name__ == "__main__":
    run(main)
