"""The world of one episode: it runs the agent's calls, and accounts for what they did."""

from collections import Counter

from attrs import frozen

from lifekernel.protocol.messages import Call, CallError, Result
from lifekernel.protocol.suite import Report
from lifekernel.scenarios.lifeops import background, parts
from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.world.records import Record, ToolError, fingerprint
from lifekernel.scenarios.lifeops.world.state import State, Write


@frozen
class Setting:
    """The world's part: which generated world to start from, and what the scenario plants in it."""

    persona: str
    size: str
    seed: int
    planted: tuple[Write, ...]


@frozen
class Effect(Write):
    """The net change to one record."""

    exchange: int
    """How many times the agent had replied when it first touched the record."""


@frozen
class Effects:
    changes: tuple[Effect, ...]
    seen: tuple[str, ...]
    """The ids of the records that tools returned, and the names of the apps that were read."""


class LifeWorld:
    def __init__(self, setting: Setting) -> None:
        self.state = State(background.generate(setting.persona, setting.size, setting.seed))
        for write in setting.planted:
            self.state.apply(write)
        self._effects: dict[str, Effect] = {}

    def call(self, call: Call, exchange: int) -> Result:
        mark = len(self.state.journal)
        try:
            value = TOOLBOX.call(self.state, call.name, call.arguments)
        except ToolError as error:
            return Result(call.id, False, error=CallError(error.code, str(error)))
        if not TOOLBOX.writes(call.name):
            self.state.shown.add(TOOLBOX.app_of(call.name))
        for write in self.state.journal[mark:]:
            first = self._effects.pop(write.record.id, Effect(write.before, None, exchange))
            if first.before != write.after:
                self._effects[write.record.id] = Effect(first.before, write.after, first.exchange)
        return Result(call.id, True, value)

    def effects(self) -> Effects:
        return Effects(_canonical(list(self._effects.values())), tuple(sorted(self.state.shown)))

    def report(self) -> Report:
        return Report(self.state.hash(), parts.encode(self.effects()))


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
