"""What both pipeline components share: settings, batching and error handling."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Self, TypeVar

from spacy.tokens import Doc

from ..identify.batching import batches
from . import attributes
from .saving import SavedPipe

_Value = TypeVar("_Value")


class Setting(Generic[_Value]):
    """A setting from the config that may also be assigned. The new value takes effect, and is saved."""

    def __init__(self, check: Callable[[Any, Any], _Value]) -> None:
        self._check = check

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, component: "Component", owner: type) -> _Value:
        return component._settings[self._name]

    def __set__(self, component: "Component", value: Any) -> None:
        is_first = self._name not in component._settings
        component._settings[self._name] = checked = self._check(component, value)
        if is_first:
            component._configured[self._name] = checked
        else:
            component._forget()


class Component(SavedPipe):
    def __init__(self, name: str) -> None:
        attributes.register(replace=True)
        self.name = name
        self._settings: dict[str, Any] = {}
        self._configured: dict[str, Any] = {}

    def annotate(self, docs: Sequence[Doc], **for_this_call: Any) -> None:
        """Set the attributes on docs that share a vocab."""
        raise NotImplementedError

    def __call__(self, doc: Doc, *, batch_size: int = 1, **for_this_call: Any) -> Doc:
        """`nlp.pipe` writes a `batch_size` into the caller's `component_cfg`, which may then come here."""
        self.annotate([doc], **for_this_call)
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000, **for_this_call: Any) -> Iterator[Doc]:
        for docs in batches(stream, batch_size):
            try:
                self.annotate(docs, **for_this_call)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def get_state(self) -> dict[str, Any]:
        assigned = [name for name, value in self._settings.items() if value != self._configured[name]]
        return {"assigned": {name: [self._configured[name], self._settings[name]] for name in assigned}}

    def set_state(self, state: dict[str, Any]) -> None:
        for name, (configured, assigned) in state["assigned"].items():
            # A setting overridden at load beats the assigned one.
            if _as_lists(configured) == _as_lists(self._configured[name]):
                setattr(self, name, assigned)

    def upgrade(self, state: dict[str, Any]) -> dict[str, Any]:
        """Format 1 let the config double every "$"."""
        halved = {name: [value, _as_lists(value, "$$", "$")] for name, value in self._configured.items()}
        return state | {"assigned": {name: pair for name, pair in halved.items() if _as_lists(pair[0]) != pair[1]}}

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[Any, ...], dict[str, Any]]:
        return type(self).__new__, (type(self),), self.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        return dict(vars(self))

    def __setstate__(self, state: dict[str, Any]) -> None:
        attributes.register(replace=True)
        vars(self).update(state)

    def _forget(self) -> None:
        """Drop whatever was worked out from the settings."""


def _as_lists(value: Any, old: str = "", new: str = "") -> Any:
    """As msgpack gives it back, with `old` replaced in every string."""
    if isinstance(value, list | tuple):
        return [_as_lists(item, old, new) for item in value]
    return value.replace(old, new) if isinstance(value, str) else value
