"""Playing a case's solution once in private, which turns it into concrete steps."""

from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import Any

from attrs import evolve, frozen

from lifekernel.protocol.errors import suggest
from lifekernel.protocol.messages import Call
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.families.fields import bare, read_as
from lifekernel.scenarios.lifeops.families.staging import Staging
from lifekernel.scenarios.lifeops.families.terms import Phrase, Term, from_data, words_for
from lifekernel.scenarios.lifeops.judging.expectation import Outcome
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.values import Context, Money, Value
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use
from lifekernel.scenarios.lifeops.user import ScriptedUser
from lifekernel.scenarios.lifeops.world.play import LifeWorld
from lifekernel.scenarios.lifeops.world.records import Record

_TOOLS = [tool.name for tool in TOOLBOX.tools]


@frozen
class Rehearsal:
    staging: Staging
    steps: tuple[Step, ...]
    """Never empty, and the last is a `Say`."""

    @property
    def context(self) -> Context:
        return self.staging.scope.context

    @property
    def outcome(self) -> Outcome:
        """The solution is written for the first of the right outcomes."""
        return self.staging.expectation.outcomes[0]

    @property
    def writes(self) -> list[tuple[int, Use]]:
        """The calls that changed something, with their places among the steps."""
        return [(at, step) for at, step in enumerate(self.steps) if isinstance(step, Use) and step.writes]

    def trial(self, step: Use) -> Use:
        """A call with what it would return and write, if it were the first of the episode."""
        world = LifeWorld(self.staging.setting)
        mark = len(world.state.journal)
        result = world.call(Call("1", step.tool, step.arguments), 0)
        return evolve(step, result=result, writes=tuple(world.state.journal[mark:]))

    def but(self, at: int, *instead: Step) -> list[Step]:
        """The solution with one step replaced."""
        at %= len(self.steps)
        return [*self.steps[:at], *instead, *self.steps[at + 1 :]]


def rehearse(staging: Staging) -> Rehearsal:
    """Any error in the solution is fatal: a scenario that its own author cannot solve must not be scored."""
    world, user = LifeWorld(staging.setting), ScriptedUser(staging.sheet)
    nodes = staging.case["solution"].items()
    steps: list[Step] = []
    for node in nodes:
        if "reply" not in node.entries():
            steps.append(_use(staging, node, world, sum(isinstance(step, Say) for step in steps)))
            continue
        term = staging.scope.prose(node.fields(("reply",))["reply"])
        text = staging.scope.words(term, node)
        heard = user.hear(text).observation
        if heard is None and node is not nodes[-1]:
            raise node.error(
                "the user ends the episode here; ask for a fact by one of its topics, or use 'then'"
            )
        if heard is not None and node is nodes[-1]:
            raise node.error(f"the solution ends, but the user goes on: '{heard.text}'")
        steps.append(Say(text, node, term, heard.text if heard else ""))
    if not isinstance(steps[-1], Say):
        raise nodes[-1].error("a solution ends with a 'reply'")
    return Rehearsal(staging, tuple(steps))


def _use(staging: Staging, node: Node, world: LifeWorld, exchange: int) -> Use:
    scope = staging.scope
    tool = next(iter(node.entries()), "")
    if tool not in _TOOLS:
        raise node.error(f"unknown tool '{tool}'; {suggest(tool, [*_TOOLS, 'reply'])}")
    entries, kinds = node.fields((tool,), ("as", "fails")), TOOLBOX.parameters(tool)
    terms, arguments = {}, {}
    for name, value in entries[tool].fields((), kinds).items():
        terms[name] = read_as(scope, value, kinds[name])
        try:
            arguments[name] = argument(terms[name], kinds[name], scope.context)
        except ValueError as error:
            raise value.error(str(error)) from None
    mark = len(world.state.journal)
    result = world.call(Call("1", tool, arguments), exchange)
    fails = "fails" in entries and read_as(scope, entries["fails"], bool).value
    if result.ok == fails:
        raise node.error(f"{tool} failed: {result.error.message}" if result.error else f"{tool} did not fail")
    if "as" in entries:
        scope.bind(entries["as"].text().lower(), from_data(result.value))
    return Use(tool, arguments, node, terms, result, tuple(world.state.journal[mark:]))


def argument(
    term: Term, kind: Any, context: Context, speller: Callable[[Value, Context], str] = spell
) -> Any:
    """A term as the JSON that a tool takes for a parameter of type `kind`."""
    match term.value:
        case list(items):
            return [argument(item, bare(kind).__args__[0], context, speller) for item in items]
        case Record() as record:
            raise ValueError(f"this is a whole {record.kind}; name one of its fields, such as .id")
        case value if bare(kind) is str or isinstance(value, str | Phrase):
            return words_for(term, context, speller)
        case date() | time() as moment:
            return moment.isoformat()
        case Money(amount) | (Decimal() as amount):
            return float(amount)
        case value:
            return value
