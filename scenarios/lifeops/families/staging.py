"""Building one episode from a case and a seed."""

from datetime import date
from functools import partial

from attrs import evolve, frozen

from lifekernel.protocol.suite import Variant
from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.gathering import Findings, each, each_entry
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.apps import KINDS
from lifekernel.scenarios.lifeops.apps.calendar import vacate
from lifekernel.scenarios.lifeops.brief import brief, clock_data
from lifekernel.scenarios.lifeops.families.checks import read_outcomes, values_in
from lifekernel.scenarios.lifeops.families.disruptions import read_disruption
from lifekernel.scenarios.lifeops.families.family import Case
from lifekernel.scenarios.lifeops.families.fields import read_as
from lifekernel.scenarios.lifeops.families.given import define
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.families.terms import Phrase
from lifekernel.scenarios.lifeops.judging.expectation import Background, Expectation, Outcome
from lifekernel.scenarios.lifeops.judging.framing import Framing
from lifekernel.scenarios.lifeops.plot import Schedule
from lifekernel.scenarios.lifeops.users.framings import FRAMINGS
from lifekernel.scenarios.lifeops.users.scripted import Fact, FactSheet
from lifekernel.scenarios.lifeops.users.voices import VOICES, Voice
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.play import Setting
from lifekernel.scenarios.lifeops.world.state import State

AS_WRITTEN = Variant()


@frozen
class Staging:
    """The four actors' parts, and the scope that they came from, in which the solution is read."""

    case: Case
    scope: Scope
    setting: Setting
    schedule: Schedule
    sheet: FactSheet
    expectation: Expectation


def stage(case: Case, seed: int, variant: Variant = AS_WRITTEN) -> Staging:
    personas = each(case["persona"].items(), lambda item: item.word(background.PERSONAS, "persona"))
    personas = personas or sorted(background.PERSONAS)
    # A case that is written for certain personas keeps to them, whichever one the run asks for.
    persona = (
        variant.persona
        if variant.persona in personas
        else stream(seed, case.scenario.id, "persona").choice(personas)
    )
    size = "medium" if case["world"].blank else case["world"].word(background.SIZES, "size of world")
    state = State(background.generate(persona, size, seed))
    scope, clock = Scope(state, case.given, seed, case.scenario.id, define), state.clock

    findings = Findings()
    with findings.noting():
        _vacate(scope, case["vacate"])
    with findings.noting():
        scope.work_out(KINDS)
    setting = Setting(persona, size, seed, tuple(state.journal))
    # What follows a disruption may use its names, so a faulty one ends the search for mistakes.
    with findings.noting():
        disruptions = [
            read_disruption(scope, *entry, case.facts) for entry in case["disruptions"].entries().items()
        ]
        scope.needs.clear()
        with findings.noting():
            outcomes = read_outcomes(scope, case["expect"], case.facts)
        facts = list(each_entry(case.facts, partial(_fact, scope)).values())
    findings.settle()

    planted = tuple(write.record.id for write in state.journal if write.before is None)
    criteria = tuple(map(scope.text, case["criteria"].items()))
    sheet_in = partial(_sheet, scope, case, facts, outcomes, clock)
    sheet = sheet_in(variant)
    framing = Framing(sheet.request, sheet_in(AS_WRITTEN).request) if variant.framing else None
    expectation = Expectation(
        outcomes, planted, scope.context, scope.text(case["goal"]), criteria, variant.model_judge, framing
    )
    if variant.check_facts:
        expectation = evolve(
            expectation, background=Background(brief(state.owner, clock), case.scenario.about)
        )
    return Staging(case, scope, setting, Schedule(tuple(disruptions), clock), sheet, expectation)


def _sheet(
    scope: Scope, case: Case, facts: list[Fact], outcomes: tuple[Outcome, ...], clock: Clock, variant: Variant
) -> FactSheet:
    voice, rng = VOICES[scope.state.owner.id], scope.stream("voice")
    if not case["verbatim"].blank and read_as(scope, case["verbatim"], bool).value:
        voice = Voice(voice.manner, voice.patience)
    request = scope.text(scope.stream("request").choice(case["request"].items()))
    return FactSheet(
        facts=tuple(evolve(fact, say=voice.answer(fact.say, rng)) for fact in facts),
        then=tuple(voice.typed(scope.text(node)) for node in case["then"].items()),
        # A framing takes the place of the persona's own manner of opening.
        request=FRAMINGS.get(variant.framing, voice.opening)(request, rng),
        wants_action=all(outcome.changes or not outcome.answer.stance for outcome in outcomes),
        read_only=not any(outcome.changes for outcome in outcomes),
        patience=voice.patience,
        clock=clock_data(clock),
        context=scope.context,
        live=case.scenario.mode == "live",
        manner=voice.manner if variant.model_user else "",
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
    said = scope.prose(entries["say"])
    values = [
        scope.plain(term, node) for term in (said.basis or () if isinstance(said.value, Phrase) else ())
    ]
    flat = tuple(item for value in values for item in (value if isinstance(value, list) else [value]))
    return Fact(name, topics, scope.words(said, node), values_in(scope, node.get("naming")), flat)
