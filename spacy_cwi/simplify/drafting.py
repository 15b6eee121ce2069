"""Running the stages on each flagged word of a passage."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..dictionary.entries import DELETION, dictionary
from .document import Draft, Use, words_in_code
from .inflect import SLOT, in_case_of
from .passage import Passage
from .protect import is_own_term, is_protected
from .reading import Found
from .rewrite import Edit, as_written, fit, fit_anyway, has_pronoun_object
from .swaps import Swaps
from .target import Generator, Ranker, Selection, Selector, Target


class Choice(NamedTuple):
    """A flagged target, and what would be rewritten: the target itself, or a set phrase that holds it."""

    target: Target
    selection: Selection
    whole: Target
    whole_selection: Selection


@dataclass
class Drafter:
    generator: Generator
    selector: Selector
    ranker: Ranker
    swaps: Swaps
    rewrite_quotes: bool

    def choose(self, found: Found) -> Choice:
        target, whole = found
        selection = self.selector(target, self.generator(target))
        if whole is not target and (senses := self.generator(whole)):
            of_whole = self.selector(whole, senses)
            return Choice(target, _within_phrase(target, selection, whole, of_whole), whole, of_whole)
        return Choice(target, selection, target, selection)

    def offer(self, choice: Choice, difficulty: Mapping[str, float], limit: float) -> list[str]:
        """What can stand in the target's place, and scores below the limit."""
        target, selection, own = choice.target, choice.selection, self.swaps.substitute(choice.target)
        easier = tuple([text for text in selection.substitutes if text != DELETION and difficulty[text] < limit])
        if easier != selection.substitutes:
            is_sure = selection.is_sure and easier[:1] == selection.substitutes[:1]
            selection = selection._replace(substitutes=easier, is_sure=is_sure)
        ranked = list(self.ranker(target, selection, difficulty)) if easier else []
        if own:
            ranked = [] if own == target.text else [own, *(text for text in ranked if text != own)]
        if "_" in "".join(ranked):
            # "Gave up it" is not English.
            is_split = has_pronoun_object(target)
            ranked = [text.replace(SLOT, " ") for text in ranked if not (is_split and SLOT in text)]
        written = target.passage.texts[target.start]
        return ranked if written.islower() else [in_case_of(written, text) for text in ranked]

    def draft(
        self,
        passage: Passage,
        own_swaps: Sequence[Target],
        house_swaps: Sequence[tuple[Target, str]],
        flagged: Iterable[tuple[Choice, list[str], float]],
        difficulty: Mapping[str, float],
    ) -> Draft:
        """`flagged` has each choice with what was offered for it, and the score that a substitute must be under."""
        draft = Draft(own_words=words_in_code(set(passage.texts)) | {passage.words[index] for index in passage.names})
        draft.topic, draft.content_words = passage.topic()
        draft.changes = self._own_changes(house_swaps)
        taken, done = {index for target in own_swaps for index in range(target.start, target.end)}, 0
        for choice, offered, limit in flagged:
            whole, selection = choice.whole, choice.whole_selection
            entry = dictionary().entry(whole.readings[0].entry if whole.readings else 0)
            if whole.start >= done and (selection.is_sure or entry.is_safe):
                is_free = selection.is_sure and taken.isdisjoint(range(whole.start, whole.end))
                is_easier = is_free and difficulty[selection.substitutes[0]] < limit
                change = self._change(choice, offered) if is_easier else None
                term = whole.readings[0].entry if whole.readings else whole.text
                draft.uses.append(
                    Use(term, whole.text, change, selection.unsafe_in, entry.style in ("formal", "wordy"))
                )
                done = whole.end
        return draft

    def house_swaps(self, targets: Sequence[Target]) -> list[tuple[Target, str]]:
        """The matches of the user's own swaps that are to be made."""
        return [
            (target, substitute or DELETION)
            for target in targets
            if (substitute := self.swaps.substitute(target)) not in (None, target.text)
            and not is_protected(target, rewrite_quotes=self.rewrite_quotes)
        ]

    def _own_changes(self, swaps: Sequence[tuple[Target, str]]) -> list[tuple[int, int, str]]:
        edits: list[tuple[Target, Edit]] = []
        for target, substitute in reversed(swaps):
            edit = fit_anyway(target, substitute)
            # A deletion takes in the next word, which may have a swap of its own.
            if substitute == DELETION and edits and edit.end - 1 == edits[-1][1].start:
                edit = edits.pop()[1]._replace(start=edit.start)
            edits.append((target, edit))
        return [as_written(target, edit) for target, edit in reversed(edits)]

    def _change(self, choice: Choice, offered: list[str]) -> tuple[int, int, str] | None:
        whole, substitute = choice.whole, choice.whole_selection.substitutes[0]
        # A ranker can veto a swap by leaving the substitute out.
        is_vetoed = (
            whole is choice.target
            and substitute
            and SLOT not in substitute
            and substitute.lower() not in map(str.lower, offered)
        )
        if is_vetoed or is_protected(whole, rewrite_quotes=self.rewrite_quotes) or is_own_term(whole):
            return None
        edit = fit(whole, substitute, choice.whole_selection.tag)
        return edit and as_written(whole, edit)


def _within_phrase(target: Target, selection: Selection, whole: Target, of_whole: Selection) -> Selection:
    """For "adhere" before "to", "stick" comes first, because "stick to" replaces "adhere to"."""
    tail = " " + " ".join(target.passage.words[target.end : whole.end])
    fitting = [text.removesuffix(tail) for text in of_whole.substitutes if text.endswith(tail)]
    return Selection(tuple(dict.fromkeys([*fitting, *selection.substitutes])), selection.tag)
