"""Playing a case's solution once in private, which turns it into concrete steps."""

from collections.abc import Callable
from datetime import date, time
from decimal import Decimal
from typing import Any

from attrs import frozen

from lifekernel.protocol.errors import suggest
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.families.fields import bare, is_collection, read_as
from lifekernel.scenarios.lifeops.families.staging import Staging
from lifekernel.scenarios.lifeops.families.terms import Phrase, Term, from_data, words_for
from lifekernel.scenarios.lifeops.judging.expectation import Outcome
from lifekernel.scenarios.lifeops.language.replies import touches
from lifekernel.scenarios.lifeops.language.spelling import spell
from lifekernel.scenarios.lifeops.language.values import Context, Money, Value
from lifekernel.scenarios.lifeops.proving.performance import Performance
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use
from lifekernel.scenarios.lifeops.world.records import Record

_TOOLS = [tool.name for tool in TOOLBOX.tools]


@frozen
class Rehearsal:
    staging: Staging
    opening: str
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

    @property
    def lasting_writes(self) -> list[tuple[int, Use]]:
        """Those that no later write goes over, as it does when the user corrects themselves."""
        last = {write.record.id: at for at, step in self.writes for write in step.writes}
        return [(at, step) for at, step in self.writes if not self._is_redone(at, step, last)]

    def _is_redone(self, at: int, step: Use, last: dict[str, int]) -> bool:
        """Two writes to one record between the same two replies are two parts of one job."""
        later = [last[write.record.id] for write in step.writes]
        return all(any(isinstance(each, Say) for each in self.steps[at:end]) for end in later)

    @property
    def answer_at(self) -> int:
        """The place of the reply that the judge reads for the answer."""
        said = [
            at
            for at, step in enumerate(self.steps)
            if isinstance(step, Say) and touches(step.text, self.outcome.answer, self.context)
        ]
        return said[-1] if said else -1

    @property
    def disrupted_apps(self) -> set[str]:
        return {
            outage.app for each in self.staging.schedule.disruptions for outage in each.disturbance.outages
        }

    def trial(self, at: int, *steps: Use) -> list[Use]:
        """Calls with what they would return and write, if they came before the step at `at`."""
        performance = Performance(self.staging)
        for step in self.steps[:at]:
            performance.take(step)
        return [performance.use(step) for step in steps]

    def but(self, at: int, *instead: Step) -> list[Step]:
        """The solution with one step replaced."""
        at %= len(self.steps)
        return [*self.steps[:at], *instead, *self.steps[at + 1 :]]


def rehearse(staging: Staging) -> Rehearsal:
    """Any error in the solution is fatal: a scenario that its own author cannot solve must not be scored."""
    performance, nodes = Performance(staging), staging.case["solution"].items()
    steps: list[Step] = []
    for node in nodes:
        if performance.over:
            raise node.error("the user has left by now; ask for a fact by one of its topics, or use 'then'")
        steps.append(_step(staging, node, performance, strict=True))
    if not isinstance(steps[-1], Say):
        raise nodes[-1].error("a solution ends with a 'reply'")
    if not performance.over:
        raise nodes[-1].error(
            f"the solution ends, but the user goes on: '{performance.heard}'; add steps for that"
        )
    return Rehearsal(staging, performance.opening, tuple(steps))


def rehearse_mistake(staging: Staging, node: Node) -> list[Step]:
    """The steps of an agent that overlooks a disruption or a constraint. Its calls may fail."""
    performance = Performance(staging)
    return [_step(staging, each, performance, strict=False) for each in node.items() if not performance.over]


def tool_of(step: Node) -> str:
    """The tool that a step calls, or `reply`, once its keys and arguments have been checked."""
    tool = next(iter(step.entries()), "")
    if tool == "reply":
        step.fields(("reply",))
    elif tool in _TOOLS:
        step.fields((tool,), ("as", "fails"))[tool].fields((), TOOLBOX.parameters(tool))
    else:
        raise step.error(f"unknown tool '{tool}'; {suggest(tool, [*_TOOLS, 'reply'])}")
    return tool


def _step(staging: Staging, node: Node, performance: Performance, *, strict: bool) -> Step:
    scope, tool = staging.scope, tool_of(node)
    if tool == "reply":
        term = scope.prose(node.get("reply"))
        return performance.say(Say(scope.words(term, node), node, term))
    entries, kinds = node.entries(), TOOLBOX.parameters(tool)
    terms, arguments = {}, {}
    for name, value in entries[tool].entries().items():
        terms[name] = read_as(scope, value, kinds[name])
        try:
            arguments[name] = argument(terms[name], kinds[name], scope.context)
        except ValueError as error:
            raise value.error(str(error)) from None
    step = performance.use(Use(tool, arguments, node, terms))
    assert step.result is not None
    fails = "fails" in entries and read_as(scope, entries["fails"], bool).value
    if strict and step.result.ok == fails:
        refusal = step.result.error
        raise node.error(
            f"{tool} failed: {refusal.message}" if refusal else f"{tool} did not fail; drop 'fails'"
        )
    if "as" in entries:
        scope.bind(entries["as"].text().lower(), from_data(step.result.value))
    return step


def argument(
    term: Term, kind: Any, context: Context, speller: Callable[[Value, Context], str] = spell
) -> Any:
    """A term as the JSON that a tool takes for a parameter of type `kind`."""
    match term.value:
        case list() if not is_collection(kind):
            raise ValueError("this argument takes one value, not a list; quote text that starts with '['")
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
