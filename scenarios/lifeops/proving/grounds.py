"""Could an agent know it? The solution and the checks may use only what was told or has been read."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from lifekernel.protocol.errors import Problem
from lifekernel.scenarios.lifeops.families.terms import Phrase, Term, plain, words_for
from lifekernel.scenarios.lifeops.language.mentions import mentions
from lifekernel.scenarios.lifeops.language.values import AnyOf, Context
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal
from lifekernel.scenarios.lifeops.proving.steps import Say, Use
from lifekernel.scenarios.lifeops.proving.variations import prose_in
from lifekernel.scenarios.lifeops.world.records import Record
from lifekernel.scenarios.lifeops.world.table import words

_TELL = (
    "put it in the request or a fact, or read it in an earlier step. "
    "If it only stands behind a formula here, work the formula out from values that are shown"
)
_PAGING = ("limit", "offset")


class Knowledge:
    """Everything that an agent has been shown so far."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._texts: dict[str, None] = {}

    def learn(self, data: Any) -> None:
        if isinstance(data, dict | list | tuple):
            for item in data.values() if isinstance(data, dict) else data:
                self.learn(item)
        elif not isinstance(data, bool | None):
            self._texts[str(data)] = None

    def gaps(self, term: Term) -> list[str]:
        """The values behind `term` that have not been seen and do not follow from what has."""
        value = term.value
        if isinstance(value, Record):
            return [] if value.id in self._texts or self._has(term) else [value.label()]
        if isinstance(value, bool) and term.basis is None:
            return []
        behind = None if term.basis is None else [gap for part in term.basis for gap in self.gaps(part)]
        if behind == [] or (not isinstance(value, Phrase | list | dict) and self._has(term)):
            return []
        return behind or [words_for(term, self._context)]

    def unseen_words(self, text: str) -> list[str]:
        seen = {word for text in self._texts for word in words(text)}
        return [word for word in words(text) if not any(each.startswith(word) for each in seen)]

    def _has(self, term: Term) -> bool:
        value = plain(term, self._context)
        options = value.options if isinstance(value, AnyOf) else (value,)
        if any(isinstance(option, str) and option in self._texts for option in options):
            return True
        return any(mentions(text, value, self._context) for text in self._texts)


def unknowable(play: Rehearsal) -> Iterator[Problem]:
    staging = play.staging
    owner = staging.scope.state.owner
    known = Knowledge(play.context)
    known.learn([play.opening, staging.sheet.clock, owner.name, owner.email, owner.city])
    for step in play.steps:
        assert step.node is not None
        for gap in dict.fromkeys(_gaps(known, step)):
            yield step.node.problem(
                f"the solution uses '{gap}', which it has not been told and has not read; {_TELL}"
            )
        if isinstance(step, Say):
            known.learn(step.heard)
        elif step.result and not step.writes:
            known.learn([step.result.value, step.result.error and step.result.error.message])
        elif step.result:
            # A write hands back the agent's own words, which are no evidence of anything.
            value = step.result.value if isinstance(step.result.value, dict) else {}
            known.learn({key: item for key, item in value.items() if key not in step.arguments})
    for term, node in staging.scope.needs:
        for gap in known.gaps(term):
            yield node.problem(
                f"the check wants '{gap}', which the solution is never told and never reads; {_TELL}"
            )


def _gaps(known: Knowledge, step: Use | Say) -> Iterator[str]:
    own_words = (
        {"": step.term} if isinstance(step, Say) else {name: step.terms[name] for name in prose_in(step)}
    )
    for term in own_words.values():
        if term and not _is_literal(term):
            yield from known.gaps(term)
    if isinstance(step, Say):
        return
    for name, term in step.terms.items():
        if name == "query":
            yield from known.unseen_words(step.arguments[name].replace(" OR ", " "))
        elif not step.writes and (name in _PAGING or isinstance(term.value, date)):
            continue  # It takes no secret to turn a page, or to look at next week.
        elif name not in own_words and term.value != "":
            yield from known.gaps(term)


def _is_literal(term: Term) -> bool:
    return type(term.value) is str and term.basis is None
