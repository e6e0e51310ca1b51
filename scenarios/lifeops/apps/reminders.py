"""Reminders: things to do, with or without a time."""

from datetime import date, datetime, time
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from attrs import evolve, field, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.recurrence import Repeat, Rule
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.app import App
from lifekernel.scenarios.lifeops.world.clock import WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.listing import PAGE, matching, page
from lifekernel.scenarios.lifeops.world.records import FREE, PROSE, Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

Priority: TypeAlias = Literal["low", "normal", "high"]
Due: TypeAlias = Annotated[date | datetime | None, "a date means 09:00"]
Bound: TypeAlias = Annotated[date | datetime | None, "included"]

MORNING = time(9)
DEFAULT_LIST = "reminders"


@frozen(kw_only=True)
class Reminder(Record):
    kind: ClassVar[str] = "reminder"
    prefix: ClassVar[str] = "rem"

    title: str = field(metadata=PROSE)
    due: datetime | None = None
    list: str = field(default=DEFAULT_LIST, metadata=FREE)
    priority: Priority = field(default="normal", metadata=FREE)
    done: bool = False
    repeat: Repeat = "none"
    notes: str = field(default="", metadata=PROSE)

    def settled(self, state: State) -> Self:
        if self.repeat != "none" and not self.due:
            raise ToolError("bad_arguments", "a reminder that repeats needs a 'due'; or set 'repeat' to none")
        return evolve(
            self,
            title=fields.required_line(self.title, "title"),
            due=state.clock.minute(self.due, MORNING) if self.due else None,
            list=fields.line(self.list).lower() or DEFAULT_LIST,
            notes=self.notes.strip(),
        )

    def label(self) -> str:
        return self.title

    def searchable(self) -> str:
        return f"{self.title} {self.list} {self.notes}"

    def order(self) -> tuple[Any, ...]:
        return (self.done, self.due is None, self.due, self.title)


def search_reminders(
    state: State,
    *,
    query: str = "",
    list: str = "",
    done: bool | None = None,
    due_after: Bound = None,
    due_before: Bound = None,
    limit: int = PAGE,
    offset: int = 0,
) -> JsonObject:
    """Find reminders: open ones first, then by due time."""
    name = fields.line(list).lower()
    opens = state.clock.opening(due_after) if due_after else None
    closes = state.clock.closing(due_before) if due_before else None

    def keep(reminder: Reminder) -> bool:
        due = reminder.due
        return (
            name in ("", reminder.list)
            and done in (None, reminder.done)
            and (opens is None or (due is not None and due >= opens))
            and (closes is None or (due is not None and due <= closes))
        )

    found, note = matching(state, Reminder, query, keep)
    if name and not any(state.having(Reminder, "list", name)):
        lists = fields.tags(reminder.list for reminder in state.all(Reminder))
        note = f"There is no such list. There are: {', '.join(lists)}."
    return page("reminders", found, lambda reminder: _show(state, reminder), limit, offset, note)


def create_reminder(
    state: State,
    *,
    title: str,
    due: Due = None,
    list: str = DEFAULT_LIST,
    priority: Priority = "normal",
    repeat: Repeat = "none",
    notes: str = "",
) -> JsonObject:
    """Add a reminder."""
    instant = state.clock.minute(due, MORNING) if due else None
    reminder = Reminder(title=title, due=instant, list=list, priority=priority, repeat=repeat, notes=notes)
    return _show(state, state.add(reminder))


def update_reminder(
    state: State,
    *,
    id: str,
    title: str | None = None,
    due: Due = None,
    list: str | None = None,
    priority: Priority | None = None,
    done: bool | None = None,
    repeat: Repeat | None = None,
    notes: str | None = None,
    clear: list[Literal["due"]] | None = None,
) -> JsonObject:
    """Change the given fields. A repeating reminder marked done stays open, and moves to its next time."""
    changes = fields.changes(
        Reminder,
        clear,
        title=title,
        due=due,
        list=list,
        priority=priority,
        done=done,
        repeat=repeat,
        notes=notes,
    )
    reminder = evolve(state.get(Reminder, id), **changes).settled(state)
    if done and reminder.due and reminder.repeat != "none":
        reminder = evolve(reminder, done=False, due=_next_due(reminder.due, reminder.repeat, state.clock))
    return _show(state, state.put(reminder))


def delete_reminder(state: State, *, id: str) -> JsonObject:
    """Delete a reminder. To complete one, use update_reminder."""
    reminder = state.get(Reminder, id)
    state.remove(reminder)
    return _show(state, reminder) | {"deleted": True}


def _next_due(due: datetime, repeat: Repeat, clock: Clock) -> datetime:
    """One that is weeks overdue catches up, and does not fall due in the past again."""
    after = max(due, clock.now)
    times = (clock.at(day, due.time()) for day in Rule(due.date(), repeat).days(after.date()))
    return next((each for each in times if each > after), due)


def _show(state: State, reminder: Reminder) -> JsonObject:
    shown = state.show(reminder, omit=["repeat"] if reminder.repeat == "none" else [])
    return shown | ({"weekday": WEEKDAYS[reminder.due.weekday()]} if reminder.due else {})


APP = App("reminders", (Reminder,), (search_reminders,), (create_reminder, update_reminder, delete_reminder))
