"""Scheduled tasks: what the assistant is to do later. A reminder is for what the owner is to do."""

from datetime import date, datetime
from typing import Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.contacts import Contact
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.apps.messages import Message
from lifekernel.scenarios.lifeops.apps.recurrence import Rule
from lifekernel.scenarios.lifeops.apps.reminders import MORNING
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.app import App
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.records import DERIVED, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Rhythm: TypeAlias = Literal["none", "daily", "weekdays", "weekly", "monthly"]


@frozen(kw_only=True)
class Task(Record):
    kind: ClassVar[str] = "task"
    prefix: ClassVar[str] = "tsk"

    instruction: str = field(metadata=PROSE)
    at: datetime
    """Its only run, or the first of a series."""
    repeat: Rhythm = "none"
    unless_reply_from: str = ""
    """The id of a contact. A message or mail from them after `created` calls the task off."""
    paused: bool = False
    created: datetime | None = field(default=None, metadata=DERIVED)

    def settled(self, state: State) -> Self:
        clock = state.clock
        at = clock.minute(self.at, MORNING)
        return evolve(
            self,
            instruction=fields.required_line(self.instruction, "instruction"),
            at=clock.at(self._rule(at.date()).first, at.time()) if self.repeat == "weekdays" else at,
            created=clock.minute(self.created or clock.now),
        )

    def next_run(self, clock: Clock) -> datetime | None:
        runs = (clock.at(day, self.at.time()) for day in self._rule(self.at.date()).days(clock.today))
        return next((run for run in runs if run > clock.now), None)

    def _rule(self, first: date) -> Rule:
        if self.repeat == "weekdays":
            return Rule(first, "weekly", weekdays=WEEKDAYS[:5]).settled()
        return Rule(first, self.repeat)

    def label(self) -> str:
        return self.instruction

    def searchable(self) -> str:
        return self.instruction

    def order(self) -> tuple[Any, ...]:
        return (self.at, self.instruction)


def list_tasks(state: State) -> JsonObject:
    """List scheduled tasks."""
    return {"tasks": [_show(state, task) for task in state.all(Task)]}


def create_task(
    state: State,
    *,
    instruction: str,
    at: date | datetime,
    repeat: Rhythm = "none",
    unless_reply_from: str = "",
) -> JsonObject:
    """Schedule work that you will do later, such as sending a message. What the user must do is a reminder.
    unless_reply_from: a contact id; skip it if they write first."""
    task = Task(
        instruction=instruction,
        at=state.clock.minute(at, MORNING),
        repeat=repeat,
        unless_reply_from=_contact_id(state, unless_reply_from),
    )
    return _show(state, state.add(_upcoming(task.settled(state), state.clock)))


def update_task(
    state: State,
    *,
    id: str,
    instruction: str | None = None,
    at: date | datetime | None = None,
    repeat: Rhythm | None = None,
    paused: bool | None = None,
) -> JsonObject:
    """Change, pause or resume a scheduled task."""
    task = state.get(Task, id)
    moved = state.clock.minute(at, task.at.time()) if at else None
    changes = fields.changes(Task, instruction=instruction, at=moved, repeat=repeat, paused=paused)
    task = evolve(task, **changes).settled(state)
    return _show(state, state.put(_upcoming(task, state.clock) if at or repeat else task))


def delete_task(state: State, *, id: str) -> JsonObject:
    """Cancel a scheduled task."""
    task = state.get(Task, id)
    state.remove(task)
    return state.show(task) | {"deleted": True}


def _upcoming(task: Task, clock: Clock) -> Task:
    """A series that is set to start in the past starts with its next run, so both are stored alike."""
    if (run := task.next_run(clock)) is None:
        raise ToolError("bad_arguments", f"'at' must be after now, which is {clock.now:%Y-%m-%dT%H:%M}")
    # Starting on the 28th of February would turn "the 31st" into "the 28th".
    return task if task.repeat == "monthly" and run.day != task.at.day else evolve(task, at=run)


def _contact_id(state: State, who: str) -> str:
    if not (who := fields.line(who)) or state.find(Contact, who):
        return who
    known = [
        each for each in state.all(Contact) if who.lower() in (each.name.lower(), each.email, each.phone)
    ]
    if len(known) != 1:
        raise ToolError("not_found", f"{who[:80]!r} is not one contact; take an id from search_contacts")
    return known[0].id


def _has_written(state: State, contact: Contact, since: datetime) -> bool:
    written: list[Message | Mail] = [
        *state.having(Message, "sender", contact.phone),
        *state.having(Mail, "sender", contact.email),
    ]
    return any(each.at and each.at > since for each in written)


def _show(state: State, task: Task) -> JsonObject:
    shown, run = state.show(task), task.next_run(state.clock)
    if contact := state.find(Contact, task.unless_reply_from):
        shown["waiting_for"] = contact.name
        if run and _has_written(state, contact, task.created or state.clock.now):
            return shown | {"status": "called off, because they have written"}
    if run is None or task.paused:
        return shown | {"status": "paused" if run else "over"}
    return shown | {"status": "scheduled", "next_run": run.isoformat(), "weekday": WEEKDAYS[run.weekday()]}


APP = App("tasks", (Task,), (list_tasks,), (create_task, update_task, delete_task))
