"""The factories of spacy_cwi's components.

Every `spacy.blank()` and `spacy.load()` imports this module, in pipelines that have nothing to do with the package. So
it stands outside the package, and imports it only when a component is made.
"""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe


@Language.factory(
    "complex_words",
    default_config={
        "backend": "learned",
        "audience": None,
        "threshold": None,
        "skip_names": True,
        "known_words": [],
        "hard_words": [],
        "scorer": {"@scorers": "spacy_cwi.scorer.v1"},
    },
    default_score_weights={"cwi_g": 1.0, "cwi_f": 0.0, "cwi_macro_f1": 0.0, "cwi_auc": 0.0},
    assigns=["token._.complexity", "token._.is_complex", "token._.cefr"],
)
def make_complex_words(
    nlp: Language,
    name: str,
    backend: Any,
    audience: str | None,
    threshold: float | None,
    skip_names: bool,
    known_words: list[str],
    hard_words: list[str],
    scorer: Callable | None,
) -> Pipe:
    from spacy_cwi.pipeline.identifier import ComplexWordIdentifier
    from spacy_cwi.pipeline.verbatim import keep_verbatim

    keep_verbatim(nlp, name, known_words=known_words, hard_words=hard_words)
    return ComplexWordIdentifier(
        nlp.vocab,
        name,
        backend=backend,
        audience=audience,
        threshold=threshold,
        skip_names=skip_names,
        known_words=known_words,
        hard_words=hard_words,
        scorer=scorer,
        nlp=nlp,
    )


@Language.factory(
    "lexical_simplifier",
    default_config={
        "generator": "spacy_cwi.thesaurus_generator.v1",
        "selector": "spacy_cwi.context_selector.v1",
        "ranker": "spacy_cwi.simplicity_ranker.v1",
        "swaps": {},
        "field": None,
        "rewrite_quotes": False,
    },
    requires=["token._.is_complex"],
    assigns=["token._.substitutes", "token._.definition", "doc._.replacements", "doc._.simplified", "doc._.glossed"],
)
def make_lexical_simplifier(
    nlp: Language,
    name: str,
    generator: Any,
    selector: Any,
    ranker: Any,
    swaps: dict[str, str] | list[Any],
    field: str | None,
    rewrite_quotes: bool,
) -> Pipe:
    from spacy_cwi.pipeline.simplifier import LexicalSimplifier
    from spacy_cwi.pipeline.verbatim import keep_verbatim

    keep_verbatim(nlp, name, swaps=swaps)
    return LexicalSimplifier(
        nlp,
        name,
        generator=generator,
        selector=selector,
        ranker=ranker,
        swaps=swaps,
        field=field,
        rewrite_quotes=rewrite_quotes,
    )
