"""Reading `disruptions`: what the director does to the world in the middle of an episode."""

from collections.abc import Collection
from datetime import timedelta

from attrs import evolve

from lifekernel.scenarios.documents import Node
from lifekernel.scenarios.lifeops.apps import APPS, KINDS
from lifekernel.scenarios.lifeops.families.checks import records_in
from lifekernel.scenarios.lifeops.families.fields import field_types, read_as, stored
from lifekernel.scenarios.lifeops.families.scope import Scope
from lifekernel.scenarios.lifeops.plot import REPLY, START, Disruption
from lifekernel.scenarios.lifeops.world.play import Disturbance, Outage
from lifekernel.scenarios.lifeops.world.records import ToolError

MAX_WAIT = timedelta(hours=12)
"""Episodes start in the morning, and "today" must mean one day throughout."""

_KEYS = ("notice", "given", "edit", "remove", "wait", "fails", "stale", "unaware")


def read_disruption(scope: Scope, name: str, node: Node, facts: Collection[str]) -> Disruption:
    """This makes the disruption's writes in the scope's state, so later ones build on it."""
    entries, state = node.fields(("when",), _KEYS), scope.state
    when = entries["when"].word([START, REPLY, *facts], "moment")
    wait = (
        scope.typed(entries["wait"], timedelta, "a duration such as 20m")
        if "wait" in entries
        else timedelta()
    )
    state.clock = evolve(state.clock, now=state.clock.local(state.clock.now + wait))
    if wait < timedelta() or state.clock.now - scope.context.now > MAX_WAIT:
        raise node.error("the waits of a case add up to between 0 and 12 hours")
    mark = len(state.journal)
    scope.extend(node.get("given").entries())
    try:
        for item in node.get("edit").items():
            _edit(scope, item)
        for record in records_in(scope, node.get("remove")):
            state.remove(record)
    except ToolError as error:
        raise node.error(f"this disruption cannot be made: {error}") from None
    scope.work_out(KINDS)
    outages = [
        _outage(scope, entries[key], stale=key == "stale") for key in ("fails", "stale") if key in entries
    ]
    disturbance = Disturbance(tuple(state.journal[mark:]), tuple(outages), wait)
    notice = scope.text(node.get("notice"))
    if not (notice or disturbance.writes or outages):
        raise node.error("this disruption does nothing")
    return Disruption(name, when, notice, disturbance)


def _edit(scope: Scope, node: Node) -> None:
    entries = node.fields(("record", "with"))
    for record in records_in(scope, entries["record"]):
        types = field_types(type(record))
        changes = {
            name: stored(scope, read_as(scope, value, types[name]), value, types[name])
            for name, value in entries["with"].fields((), types).items()
        }
        scope.state.edit(scope.state.get(type(record), record.id), **changes)


def _outage(scope: Scope, node: Node, *, stale: bool) -> Outage:
    entries = node.fields(("app", "calls"))
    app = entries["app"].word([app.name for app in APPS], "app")
    if entries["calls"].text().lower() == "all":
        return Outage(app, None, stale)
    calls = scope.typed(entries["calls"], int, "a number of calls, or 'all'")
    if not 1 <= calls <= 2:
        raise entries["calls"].error(
            "'calls' is 1, 2 or 'all': an agent cannot be expected to try more often"
        )
    return Outage(app, calls, stale)
