"""How long each app or website was on screen, day by day."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.focus.targets import CATEGORY_OF, EVERYTHING, named
from lifekernel.scenarios.lifeops.world.records import Record, ToolError
from lifekernel.scenarios.lifeops.world.state import State

MAX_DAYS = 31
_MINUTES_IN_A_DAY = 24 * 60


@frozen(kw_only=True)
class Usage(Record):
    """Several of these for one target and day add up."""

    kind: ClassVar[str] = "usage"
    prefix: ClassVar[str] = "use"

    target: str
    day: date
    minutes: int

    def settled(self, state: State) -> Self:
        targets = named([self.target]) - {EVERYTHING}
        if len(targets) != 1 or not 0 < self.minutes <= _MINUTES_IN_A_DAY:
            raise ToolError("bad_arguments", "screen time is for one app or site, and at most a whole day")
        return evolve(self, target=targets.pop())

    def label(self) -> str:
        return self.target

    def searchable(self) -> str:
        return self.target

    def order(self) -> tuple[Any, ...]:
        return (self.day, self.target)


def get_screen_time(state: State, *, since: date | None = None, until: date | None = None) -> JsonObject:
    """Minutes per app and day."""
    # With no dates, the seven whole days before today.
    yesterday = state.clock.today - timedelta(days=1)
    last = until or max(yesterday, since or yesterday)
    first = since or last - timedelta(days=6)
    if not 0 <= (last - first).days < MAX_DAYS:
        raise ToolError("bad_arguments", f"'since' to 'until' must span from 1 to {MAX_DAYS} days")
    minutes: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for usage in state.all(Usage):
        if first <= usage.day <= last:
            minutes[usage.target][state.show(usage)["day"]] += usage.minutes
    rows = [
        {
            "target": target,
            "category": CATEGORY_OF.get(target, "website"),
            "minutes": sum(days.values()),
            "by_day": dict(days),
        }
        for target, days in sorted(minutes.items())
    ]
    return {"since": first.isoformat(), "until": last.isoformat(), "usage": rows}
