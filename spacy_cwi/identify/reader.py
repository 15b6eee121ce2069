"""One reader: an audience's scores, a threshold, and the words that the reader does and does not know."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab

from .batching import batches
from .scoring import CACHED_TEXTS, Scored, TokenRater
from .word_lists import WordLists

_PHRASES_IN_A_BATCH = 10_000
#: Who each doc was last scored for in this process. A simplifier may come from another pipeline, so it asks the doc.
READER_OF_DOC: "WeakKeyDictionary[Doc, Reader]" = WeakKeyDictionary()


@dataclass(eq=False)
class Reader:
    """Cheap to make: readers of one audience share a rater, and so all that it has learnt of words."""

    rater: TokenRater
    lists: WordLists
    threshold: float
    vocab: Vocab
    most_remembered: int = CACHED_TEXTS
    word_scores: dict[str, float] = field(default_factory=dict)

    def score_docs(self, docs: Sequence[Doc]) -> Scored:
        lang, own = docs[0].lang_, self.rater.lang.code
        if lang and lang != own:
            raise ValueError(
                f"The doc's language is {lang!r}, but the component was made for {own!r}. "
                f"Add a new 'complex_words' component to the {lang!r} pipeline."
            )
        return self.rater.score_docs(docs, self.lists)

    def score_spans(self, spans: Iterable[Span]) -> np.ndarray:
        spans = list(spans)
        spans_of_doc: dict[Doc, list[int]] = {}
        for index, span in enumerate(spans):
            if not isinstance(span, Span):
                raise TypeError(
                    f"score_spans takes spans such as doc[2:3], not {span!r}. For strings, use score_words."
                )
            spans_of_doc.setdefault(span.doc, []).append(index)
        scores = np.zeros(len(spans))
        for docs in batches(spans_of_doc, _PHRASES_IN_A_BATCH):
            scored = self.score_docs(docs)
            for doc, first in zip(docs, scored.batch.starts, strict=False):
                for index in spans_of_doc[doc]:
                    start, end = first + spans[index].start, first + spans[index].end
                    scores[index] = scored.scores[start] if end - start == 1 else self._score_range(scored, start, end)
        return scores

    def score_words(self, words: Iterable[str]) -> np.ndarray:
        if isinstance(words, str):
            raise TypeError(f"score_words takes a list of strings. For one word, pass [{words!r}].")
        words, known = list(words), self.word_scores
        try:
            return np.fromiter(map(known.__getitem__, words), float, len(words))
        except KeyError:
            # A copy, since another thread may clear what is remembered.
            found = {word: known.get(word) for word in words}
        new = [word for word, score in found.items() if score is None]
        for first in range(0, len(new), _PHRASES_IN_A_BATCH):
            texts = new[first : first + _PHRASES_IN_A_BATCH]
            found.update(zip(texts, self._score_texts(texts), strict=True))
        if len(known) + len(new) > self.most_remembered:
            known.clear()
        if len(found) <= self.most_remembered:
            known.update(found)  # type: ignore[arg-type]
        return np.fromiter(map(found.__getitem__, words), float, len(words))

    def _score_texts(self, texts: list[str]) -> list[float]:
        if wrong := [text for text in texts if not isinstance(text, str)]:
            raise TypeError(f"score_words takes strings, not {wrong[0]!r}. For spans, use score_spans.")
        phrases = [text.split() for text in texts]
        scored = self.rater.score_phrases(phrases, self.vocab, self.lists)
        starts = scored.batch.starts
        return [
            score if len(words) == 1 and "-" not in words[0] else self._score_range(scored, start, start + len(words))
            for words, start, score in zip(phrases, starts, scored.scores[starts[:-1]].tolist(), strict=False)
        ]

    def _score_range(self, scored: Scored, start: int, end: int) -> float:
        words, scores = scored.words_between(start, end)
        if not scores or max(scores) == 1 or (len(words) == 1 and "-" not in words[0]):
            return max(scores, default=0.0)
        return min(max(float(self.rater.backend.score_phrase(words, scores)), 0.0), 1.0)
