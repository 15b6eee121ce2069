"""The spaCy pipeline that the settings describe."""

from typing import Any

import spacy
from spacy.language import Language

from ..corpora.word_lists import read_word_list
from ..lang import get_lang
from ..pipeline.identifier import ComplexWordIdentifier
from .settings import Settings

_IDENTIFIER, _SIMPLIFIER = "complex_words", "lexical_simplifier"


def load_pipeline(settings: Settings, *, needs_substitutes: bool) -> Language:
    nlp = _load(settings.pipeline, settings.language) if settings.pipeline else _blank(settings.language or "en")
    _set_up_identifier(nlp, settings)
    simplifier = _name_of(nlp, _SIMPLIFIER)
    if not needs_substitutes or not get_lang(nlp.vocab.lang).has_dictionary:
        if simplifier:
            nlp.disable_pipe(simplifier)
    elif not simplifier:
        nlp.add_pipe(_SIMPLIFIER, config={"swaps": settings.swaps})
    elif settings.swaps:
        config = _config_of(nlp, simplifier)
        nlp.replace_pipe(simplifier, _SIMPLIFIER, config={**config, "swaps": {**config["swaps"], **settings.swaps}})
    return nlp


def describe_criteria(nlp: Language) -> str:
    identifier: Any = nlp.get_pipe(_name_of(nlp, _IDENTIFIER))
    threshold = f"threshold {identifier.threshold:.2f}"
    return f"audience {identifier.audience}, {threshold}" if identifier.audience else threshold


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
    return spacy.blank(code)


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


def _config_of(nlp: Language, name: str) -> dict[str, Any]:
    return {key: value for key, value in nlp.get_pipe_config(name).items() if key != "factory"}


def _set_up_identifier(nlp: Language, settings: Settings) -> None:
    options = {"backend": settings.backend, "audience": settings.audience, "threshold": settings.threshold}
    changes: dict[str, Any] = {key: value for key, value in options.items() if value is not None}
    name = _name_of(nlp, _IDENTIFIER)
    config = _config_of(nlp, name) if name else {}
    for key, paths in (("known_words", settings.known_words), ("hard_words", settings.hard_words)):
        if paths:
            changes[key] = [*config.get(key, ()), *(word for path in paths for word in read_word_list(path))]
    if not name:
        nlp.add_pipe(_IDENTIFIER, config=changes, before=_name_of(nlp, _SIMPLIFIER) or None)
    elif changes.get("backend", config["backend"]) != config["backend"]:
        # The saved audience and threshold belong to the saved backend.
        nlp.replace_pipe(name, _IDENTIFIER, config={**config, "audience": None, "threshold": None, **changes})
    elif changes:
        saved = nlp.get_pipe(name)
        if "audience" in changes:
            config["threshold"] = None
        changed = nlp.replace_pipe(name, _IDENTIFIER, config={**config, **changes})
        assert isinstance(saved, ComplexWordIdentifier) and isinstance(changed, ComplexWordIdentifier)
        changed.set_state(saved.get_state())
