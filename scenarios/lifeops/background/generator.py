"""A whole world from a persona, a size and a seed."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from random import Random

from lifekernel.protocol.errors import InputError, suggest
from lifekernel.scenarios.chance import stream
from lifekernel.scenarios.lifeops.background import (
    calendar,
    contacts,
    finance,
    focus,
    health,
    mail,
    messages,
    notes,
    reminders,
    sleep,
    tasks,
    travel,
)
from lifekernel.scenarios.lifeops.background.life import Life
from lifekernel.scenarios.lifeops.background.personas import PERSONAS
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import Record
from lifekernel.scenarios.lifeops.world.state import Snapshot

SIZES: Mapping[str, float] = {"tiny": 0.05, "medium": 1.0}

FILLERS: Mapping[str, Callable[[Life, Random], Iterable[Record]]] = {
    "contacts": contacts.fill,
    "calendar": calendar.fill,
    "mail": mail.fill,
    "reminders": reminders.fill,
    "messages": messages.fill,
    "finance": finance.fill,
    "travel": travel.fill,
    "health": health.fill,
    "sleep": sleep.fill,
    "focus": focus.fill,
    "notes": notes.fill,
    "tasks": tasks.fill,
}
"""Each sees the records of those before it, and has its own stream, so a new one changes no other."""

_YEAR = [date(2027, 1, 1) + timedelta(days=days) for days in range(365)]


@lru_cache(maxsize=24)
def generate(persona_id: str, size: str, seed: int) -> Snapshot:
    if persona_id not in PERSONAS:
        raise InputError(f"there is no persona '{persona_id}'; {suggest(persona_id, PERSONAS)}")
    if size not in SIZES:
        raise InputError(f"there is no world size '{size}'; {suggest(size, SIZES)}")
    owner = PERSONAS[persona_id]
    clock = _weekday_morning(owner.zone, stream(seed, "background", persona_id, "clock"))
    life = Life(owner, clock, SIZES[size])
    for name, fill in FILLERS.items():
        life.records += list(fill(life, stream(seed, "background", persona_id, name)))
    return Snapshot(owner, clock, life.records)


def _weekday_morning(zone: str, rng: Random) -> Clock:
    day = rng.choice([day for day in _YEAR if day.weekday() < 5])
    wall = datetime.combine(day, time(7, 30)) + timedelta(minutes=5 * rng.randrange(18))
    return Clock.showing(wall, zone)
