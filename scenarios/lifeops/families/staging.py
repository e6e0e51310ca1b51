"""Building one episode from a case and a seed."""

from datetime import date

from attrs import frozen

from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.apps.calendar import vacate
from lifekernel.scenarios.lifeops.brief import clock_data
from lifekernel.scenarios.lifeops.families.checks import read_outcome, values_in
from lifekernel.scenarios.lifeops.families.disruptions import read_disruption
from lifekernel.scenarios.lifeops.families.family import Case
from lifekernel.scenarios.lifeops.families.given import define
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.judging.expectation import Expectation, Outcome
from lifekernel.scenarios.lifeops.plot import Schedule
from lifekernel.scenarios.lifeops.user import Fact, FactSheet
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.play import Setting
from lifekernel.scenarios.lifeops.world.state import State


@frozen
class Staging:
    """The four actors' parts, and the scope that they came from, in which the solution is read."""

    case: Case
    scope: Scope
    setting: Setting
    schedule: Schedule
    sheet: FactSheet
    expectation: Expectation


def stage(case: Case, seed: int) -> Staging:
    personas = [item.word(background.PERSONAS, "persona") for item in case["persona"].items()]
    persona = stream(seed, case.scenario.id, "persona").choice(personas or sorted(background.PERSONAS))
    size = "medium" if case["world"].blank else case["world"].word(background.SIZES, "size of world")
    state = State(background.generate(persona, size, seed))
    scope, clock = Scope(state, case.given, seed, case.scenario.id, define), state.clock

    _vacate(scope, case["vacate"])
    scope.work_out(KINDS)
    setting = Setting(persona, size, seed, tuple(state.journal))
    disruptions = [
        read_disruption(scope, *each, case.facts) for each in case["disruptions"].entries().items()
    ]

    scope.needs.clear()
    outcomes = tuple(read_outcome(scope, node, case.facts) for node in case["expect"].items())
    planted = tuple(write.record.id for write in state.journal if write.before is None)
    criteria = tuple(map(scope.text, case["criteria"].items()))
    sheet = _sheet(scope, case, outcomes, clock)
    expectation = Expectation(outcomes, planted, scope.context, sheet.goal, criteria)
    return Staging(case, scope, setting, Schedule(tuple(disruptions), clock), sheet, expectation)


def _sheet(scope: Scope, case: Case, outcomes: tuple[Outcome, ...], clock: Clock) -> FactSheet:
    return FactSheet(
        request=scope.text(scope.stream("request").choice(case["request"].items())),
        facts=tuple(_fact(scope, name, node) for name, node in case.facts.items()),
        then=tuple(map(scope.text, case["then"].items())),
        wants_action=all(outcome.changes or not outcome.answer.stance for outcome in outcomes),
        patience=scope.state.owner.patience,
        clock=clock_data(clock),
        context=scope.context,
        goal=scope.text(case["goal"]) if case.scenario.mode == "live" else "",
    )


def _vacate(scope: Scope, node: Node) -> None:
    """Clear whole days of the generated calendar, so that the case alone decides what is on them."""
    days = [term.value for term in scope.terms(node)]
    if not all(isinstance(day, date) for day in days):
        raise node.error("'vacate' takes days")
    if any(write.record.kind == "event" for write in scope.state.journal):
        raise node.error("days are vacated before events are planted, so name the day and not an event on it")
    for day in days:
        vacate(scope.state, date(day.year, day.month, day.day))


def _fact(scope: Scope, name: str, node: Node) -> Fact:
    entries = node.fields(("say",), ("topics", "naming"))
    if ("topics" in entries) == ("naming" in entries):
        raise node.error("a fact has either 'topics', or if it is an approval, 'naming'")
    topics = tuple(scope.text(item).lower() for item in node.get("topics").items())
    return Fact(name, topics, scope.text(entries["say"]), values_in(scope, node.get("naming")))
