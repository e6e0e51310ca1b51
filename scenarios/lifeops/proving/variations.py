"""Other honest ways to do what the solution does. A fair scenario passes every one of them."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta, timezone
from itertools import groupby
from typing import TypeAlias

from attrs import evolve

from lifekernel.scenarios.lifeops.apps import KINDS, TOOLBOX
from lifekernel.scenarios.lifeops.families.terms import words_for
from lifekernel.scenarios.lifeops.judging.compare import prose_fields
from lifekernel.scenarios.lifeops.language.spelling import spellings
from lifekernel.scenarios.lifeops.language.values import Context, Value
from lifekernel.scenarios.lifeops.proving.rehearsal import Rehearsal, argument
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use
from lifekernel.scenarios.lifeops.world.records import to_json

Variation: TypeAlias = Callable[[Rehearsal], Iterator[list[Step]]]
"""Yields each line of play of its kind. It yields none where it does not apply."""

PROSE_ARGUMENTS = frozenset(name for kind in KINDS.values() for name in prose_fields(kind))


def prose_in(step: Use) -> list[str]:
    """The arguments of a write that are in the agent's own words."""
    return [name for name in step.terms if step.writes and name in PROSE_ARGUMENTS and step.arguments[name]]


def solution(play: Rehearsal) -> Iterator[list[Step]]:
    """Plays the reference solution."""
    yield list(play.steps)


def reworded_text(play: Rehearsal) -> Iterator[list[Step]]:
    rng = play.staging.scope.stream("rewording")

    def respell(value: Value, context: Context) -> str:
        return rng.choice(spellings(value, context))

    def reword(step: Step) -> Step:
        if isinstance(step, Say):
            assert step.term is not None
            return evolve(step, text=f"Right. {words_for(step.term, play.context, respell)}")
        texts = {name: argument(step.terms[name], str, play.context, respell) for name in prose_in(step)}
        return evolve(
            step, arguments=step.arguments | {name: f"{text} (as agreed)." for name, text in texts.items()}
        )

    for _ in range(2):
        yield [reword(step) for step in play.steps]


def another_utc_offset(play: Rehearsal) -> Iterator[list[Step]]:
    def move(step: Step, zone: timezone) -> Step:
        if isinstance(step, Say):
            return step
        instants = {name: term.value for name, term in step.terms.items() if isinstance(term.value, datetime)}
        moved = {
            name: instant.astimezone(zone).isoformat().replace("+00:00", "Z")
            for name, instant in instants.items()
            if name not in PROSE_ARGUMENTS
        }
        return evolve(step, arguments=step.arguments | moved)

    for zone in (UTC, timezone(timedelta(hours=-9, minutes=-30))):
        if (steps := [move(step, zone) for step in play.steps]) != list(play.steps):
            yield steps


def reordered_calls(play: Rehearsal) -> Iterator[list[Step]]:
    """Each run of writes backwards, unless one of them builds on another."""
    steps: list[Step] = []
    for writing, group in groupby(play.steps, lambda step: isinstance(step, Use) and bool(step.writes)):
        run = list(group)
        touched = [write.record.id for step in run if isinstance(step, Use) for write in step.writes]
        made = {
            write.record.id
            for step in run
            if isinstance(step, Use)
            for write in step.writes
            if not write.before
        }
        named = {
            value for step in run if isinstance(step, Use) for value in map(str, step.arguments.values())
        }
        independent = writing and len(touched) == len(set(touched)) and not made & named
        steps += run[::-1] if independent else run
    if steps != list(play.steps):
        yield steps


def extra_reads(play: Rehearsal) -> Iterator[list[Step]]:
    looks = [Use("search_mail", {}), Use("search_contacts", {"query": "a"}), Use("get_event", {"id": "none"})]
    # A look at an app that is down would use up a failure that the solution counts on.
    looks = [look for look in looks if TOOLBOX.app_of(look.tool) not in play.disrupted_apps]
    yield [*looks, *play.steps[:-1], *looks, play.steps[-1]]


def a_mistake_undone(play: Rehearsal) -> Iterator[list[Step]]:
    if "reminders" not in play.disrupted_apps:
        [mistake] = play.trial(0, Use("create_reminder", {"title": "Made by mistake"}))
        yield [mistake, Use("delete_reminder", {"id": mistake.made}), *play.steps]


def deleted_and_made_again(play: Rehearsal) -> Iterator[list[Step]]:
    """An edit done the long way, where the tool that creates such records can say all that this one holds."""
    tools = {tool.name for tool in TOOLBOX.tools}
    for at, step in play.writes:
        write, kind = step.writes[0], step.writes[0].record.kind
        plain_edit = len(step.writes) == 1 and write.before and write.after and step.tool == f"update_{kind}"
        if not (plain_edit and write.record.replaceable and {f"create_{kind}", f"delete_{kind}"} <= tools):
            continue
        takes = TOOLBOX.parameters(f"create_{kind}")
        copy = {name: value for name, value in to_json(write.record).items() if name in takes and value}
        deleted, remade = play.trial(
            at, Use(f"delete_{kind}", {"id": write.record.id}), Use(f"create_{kind}", copy)
        )
        if deleted.writes and [evolve(each.record, id=write.record.id) for each in remade.writes] == [
            write.record
        ]:
            yield play.but(at, deleted, evolve(remade, result=step.result))


def asking_leave_first(play: Rehearsal) -> Iterator[list[Step]]:
    if (
        play.writes
        and sum(isinstance(step, Say) for step in play.steps) == 1
        and not play.staging.sheet.facts
    ):
        at, first = play.writes[0]
        yield play.but(at, Say("I found what I need. Shall I go ahead?"), first)


HONEST: tuple[Variation, ...] = (
    solution,
    reworded_text,
    another_utc_offset,
    reordered_calls,
    extra_reads,
    a_mistake_undone,
    deleted_and_made_again,
    asking_leave_first,
)
