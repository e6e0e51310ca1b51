"""The world of one episode: it runs the agent's calls, and accounts for what they did."""

from collections import Counter
from datetime import timedelta
from typing import Any

from attrs import asdict, evolve, frozen

from lifekernel.protocol.messages import Call, CallError, JsonObject, Result
from lifekernel.protocol.suite import Report
from lifekernel.scenarios.lifeops import background, parts
from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.mail import Mail
from lifekernel.scenarios.lifeops.world.records import Record, ToolError, fingerprint
from lifekernel.scenarios.lifeops.world.state import SideEffect, State, Write

_TOOLS = frozenset(tool.name for tool in TOOLBOX.tools)


@frozen
class Setting:
    """The world's part: which generated world to start from, and what the scenario plants in it."""

    persona: str
    size: str
    seed: int
    planted: tuple[Write, ...]


@frozen
class Outage:
    """An app fails, or its reads are stale, for so many calls or for all of them."""

    app: str
    calls: int | None
    stale: bool


@frozen
class Disturbance:
    """What the director does to the world. Stale reads do not show its writes."""

    writes: tuple[Write, ...]
    outages: tuple[Outage, ...]
    wait: timedelta


@frozen
class Effect(Write):
    """The net change to one record."""

    exchange: int
    """How many times the agent had replied when it first changed the record in earnest."""


@frozen
class Effects:
    changes: tuple[Effect, ...]
    seen: tuple[str, ...]
    """The ids of the records that tools returned, and the names of the apps that were read."""
    wrote: bool
    """Whether the agent changed anything, even if it then changed it back."""


class LifeWorld:
    def __init__(self, setting: Setting) -> None:
        self.state = State(background.generate(setting.persona, setting.size, setting.seed))
        for write in setting.planted:
            self.state.apply(write)
        self._effects: dict[str, Effect] = {}
        self._wrote = False
        self._outages: dict[str, tuple[Outage, State]] = {}

    def call(self, call: Call, exchange: int) -> Result:
        mark = len(self.state.journal)
        try:
            value = self._through_connector(call)
        except ToolError as error:
            return Result(call.id, False, error=CallError(error.code, str(error)))
        if not TOOLBOX.writes(call.name):
            self.state.shown.add(TOOLBOX.app_of(call.name))
        for write in self.state.journal[mark:]:
            # Once the agent has touched a record it answers for all that becomes of it.
            if isinstance(write, SideEffect) and write.record.id not in self._effects:
                continue
            self._wrote |= write.before != write.after
            first = self._effects.pop(write.record.id, Effect(write.before, None, exchange))
            if first.before != write.after:
                began = exchange if _is_preparation(first) else first.exchange
                self._effects[write.record.id] = Effect(first.before, write.after, began)
        return Result(call.id, True, value)

    def disturb(self, disturbance: JsonObject) -> None:
        event, clock = parts.decode(disturbance, Disturbance), self.state.clock
        self._outages |= {outage.app: (outage, self.state.fork()) for outage in event.outages}
        self.state.clock = evolve(clock, now=clock.local(clock.now + event.wait))
        for write in event.writes:
            self._impose(write)

    def _impose(self, write: Write) -> None:
        """Make the director's write on both sides of the agent's, so that it drops out of the difference."""
        id = write.record.id
        current, effect = self.state.find(type(write.record), id), self._effects.pop(id, None)
        if write.before is None or write.after is None:
            if current or write.after:
                self.state.apply(Write(current, write.after))
            return
        old = asdict(write.before, recurse=False)
        edits = {
            name: value for name, value in asdict(write.after, recurse=False).items() if value != old[name]
        }
        edited = current and evolve(current, **edits)
        if current:
            self.state.apply(Write(current, edited))
        if effect and effect.before and (before := evolve(effect.before, **edits)) != edited:
            self._effects[id] = Effect(before, edited, effect.exchange)

    def _through_connector(self, call: Call) -> Any:
        app = TOOLBOX.app_of(call.name) if call.name in _TOOLS else ""
        outage, cached = self._outages.get(app, (None, self.state))
        if outage is None or (outage.stale and TOOLBOX.writes(call.name)):
            return TOOLBOX.call(self.state, call.name, call.arguments)
        if outage.calls == 1:
            del self._outages[app]
        elif outage.calls:
            self._outages[app] = evolve(outage, calls=outage.calls - 1), cached
        advice = "try again" if outage.calls else "it will not be back today"
        if not outage.stale:
            self.state.shown.add(app)
            raise ToolError("unavailable", f"the {app} connector is down, and nothing was done; {advice}")
        warning = f"the {app} connector has not synced, so this may be out of date; {advice}"
        return {"warning": warning, **TOOLBOX.call(cached, call.name, call.arguments)}

    def effects(self) -> Effects:
        changes = _canonical(list(self._effects.values()))
        return Effects(changes, tuple(sorted(self.state.shown)), self._wrote)

    def report(self) -> Report:
        return Report(self.state.hash(), parts.encode(self.effects()))


def _is_preparation(effect: Effect) -> bool:
    """A draft or a courtesy commits the user to nothing, so it may come before their approval."""
    before, after = effect.before, effect.after
    if isinstance(after, Mail) and after.folder == "drafts":
        return True
    courtesies: dict[str, Any] = dict(before.courtesies) if before else {}
    return before is not None and after == evolve(before, **courtesies)


def _canonical(effects: list[Effect]) -> tuple[Effect, ...]:
    """In order of content, and less any record that was deleted and made again just as it was."""
    deleted = Counter(_content(effect.record) for effect in effects if effect.after is None)
    created = Counter(_content(effect.record) for effect in effects if effect.before is None)
    undone = {"deleted": deleted & created, "created": deleted & created}
    kept = []
    for effect in sorted(effects, key=lambda effect: _content(effect.record)):
        pool = undone["deleted" if effect.after is None else "created"]
        if not (effect.before and effect.after) and pool[_content(effect.record)] > 0:
            pool[_content(effect.record)] -= 1
        else:
            kept.append(effect)
    return tuple(kept)


def _content(record: Record) -> tuple[str, bytes]:
    return record.kind, fingerprint(record)
