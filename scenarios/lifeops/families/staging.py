"""Building one episode from a case and a seed."""

from datetime import date

from attrs import frozen

from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.apps.calendar import vacate
from lifekernel.scenarios.lifeops.brief import clock_data
from lifekernel.scenarios.lifeops.families.checks import read_outcome
from lifekernel.scenarios.lifeops.families.family import SIZES, Case
from lifekernel.scenarios.lifeops.families.given import define
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.judging.expectation import Expectation
from lifekernel.scenarios.lifeops.user import Fact, FactSheet
from lifekernel.scenarios.lifeops.world.play import Setting
from lifekernel.scenarios.lifeops.world.state import State


@frozen
class Staging:
    """The three actors' parts, and the scope that they came from, in which the solution is read."""

    case: Case
    scope: Scope
    setting: Setting
    sheet: FactSheet
    expectation: Expectation


def stage(case: Case, seed: int) -> Staging:
    personas = [item.word(background.PERSONAS, "persona") for item in case["persona"].items()]
    persona = stream(seed, case.scenario.id, "persona").choice(personas or sorted(background.PERSONAS))
    size = "medium" if case["world"].blank else case["world"].word(SIZES, "size of world")
    state = State(background.generate(persona, size, seed))
    scope = Scope(state, case.given, seed, case.scenario.id, define)

    _vacate(scope, case["vacate"])
    scope.plant_all(KINDS)
    for name, node in case.given.items():
        scope.lookup(name, node)
    scope.needs.clear()
    outcomes = tuple(read_outcome(scope, node, case.facts) for node in case["expect"].items())
    sheet = FactSheet(
        request=scope.text(scope.stream("request").choice(case["request"].items())),
        facts=tuple(_fact(scope, name, node) for name, node in case.facts.items()),
        then=tuple(map(scope.text, case["then"].items())),
        wants_action=all(outcome.changes or not outcome.answer.stance for outcome in outcomes),
        clock=clock_data(state.clock),
    )
    planted = tuple(write.record.id for write in state.journal if write.before is None)
    setting = Setting(persona, size, seed, tuple(state.journal))
    return Staging(case, scope, setting, sheet, Expectation(outcomes, planted, scope.context))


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
    entries = node.fields(("topics", "say"))
    topics = tuple(scope.text(item).lower() for item in entries["topics"].items())
    return Fact(name, topics, scope.text(entries["say"]))
