"""The spaCy pipeline that the settings describe."""

import warnings
from typing import Any

import spacy
from spacy.language import Language

from ..corpora.swaps import read_swaps
from ..corpora.word_lists import read_word_list
from ..lang import get_lang
from .settings import Settings

_IDENTIFIER, _SIMPLIFIER = "complex_words", "lexical_simplifier"


def load_pipeline(settings: Settings, *, needs_substitutes: bool, needs_swaps: bool = True) -> Language:
    nlp = _load(settings.pipeline, settings.language) if settings.pipeline else _blank(settings.language or "en")
    _set_up_identifier(nlp, settings)
    name, is_english = _name_of(nlp, _SIMPLIFIER), get_lang(nlp.vocab.lang).has_dictionary
    has_swaps = needs_swaps and bool(settings.swaps or settings.swaps_file or name and simplifier_of(nlp).swaps)
    if is_english and (needs_substitutes or has_swaps):
        simplifier: Any = nlp.get_pipe(name) if name else nlp.add_pipe(_SIMPLIFIER)
        _set_up_simplifier(simplifier, settings)
        simplifier.swaps *= needs_swaps
    elif name:
        nlp.disable_pipe(name)
    if has_swaps and not is_english:
        warnings.warn("Swaps are for English only, and are not checked.", stacklevel=1)
    return nlp


def identifier_of(nlp: Language) -> Any:
    return nlp.get_pipe(_name_of(nlp, _IDENTIFIER))


def simplifier_of(nlp: Language) -> Any:
    return nlp.get_pipe(_name_of(nlp, _SIMPLIFIER))


def _set_up_simplifier(simplifier: Any, settings: Settings) -> None:
    from_files = [pair for path in settings.swaps_file for pair in read_swaps(path)]
    simplifier.swaps = [*simplifier.swaps, *from_files, *settings.swaps.items()]
    if settings.field is not None:
        simplifier.field = settings.field
    if settings.rewrite_quotes is not None:
        simplifier.rewrite_quotes = settings.rewrite_quotes


def _blank(language: str) -> Language:
    unknown = ValueError(f"Unknown language {language!r}. Give a code such as en, de, es or fr.")
    # "en-GB" and "en_US" are English too.
    code = language.lower().replace("_", "-").partition("-")[0]
    if not code.isalpha():
        raise unknown
    try:
        spacy.util.get_lang_class(code)
    except (ImportError, AttributeError) as error:
        raise unknown from error
    return spacy.blank(code, config={"nlp": {"tokenizer": {"segmenter": "jieba"}}} if code == "zh" else {})


def _load(name: str, language: str | None) -> Language:
    try:
        nlp = spacy.load(name)
    except OSError as error:
        raise ValueError(
            f"Cannot load the pipeline {name!r}. Give a folder that holds one, or install it: spacy download {name}"
        ) from error
    if language and _blank(language).lang != nlp.lang:
        raise ValueError(f"The language is set to {language!r}, but the pipeline {name!r} is for {nlp.lang!r}.")
    return nlp


def _name_of(nlp: Language, factory: str) -> str:
    return next((name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory == factory), "")


def _set_up_identifier(nlp: Language, settings: Settings) -> None:
    name = _name_of(nlp, _IDENTIFIER)
    backend = {} if settings.backend is None else {"backend": settings.backend}
    identifier: Any
    if not name:
        identifier = nlp.add_pipe(_IDENTIFIER, config=backend, before=_name_of(nlp, _SIMPLIFIER) or None)
    elif settings.backend not in (None, nlp.get_pipe_config(name)["backend"]):
        # The saved audience and threshold belong to the saved backend.
        kept = {key: getattr(nlp.get_pipe(name), key) for key in ("skip_names", "known_words", "hard_words")}
        identifier = nlp.replace_pipe(name, _IDENTIFIER, config=backend)
        for key, value in kept.items():
            setattr(identifier, key, value)
    else:
        identifier = nlp.get_pipe(name)
    if settings.audience is not None:
        identifier.audience = settings.audience
    if settings.threshold is not None:
        identifier.threshold = settings.threshold
    identifier.known_words += tuple(word for path in settings.known_words for word in read_word_list(path))
    identifier.hard_words += tuple(word for path in settings.hard_words for word in read_word_list(path))
