"""The tools that set, change and lift blocks. A strict one can only be tightened while it is in force."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, TypeAlias

from attrs import evolve

from lifekernel.protocol.messages import JsonObject
from lifekernel.scenarios.lifeops.apps.focus.block import Block
from lifekernel.scenarios.lifeops.apps.focus.targets import CATEGORIES, covers, named
from lifekernel.scenarios.lifeops.apps.recurrence import Weekday
from lifekernel.scenarios.lifeops.world import fields
from lifekernel.scenarios.lifeops.world.arguments import reader_for
from lifekernel.scenarios.lifeops.world.clock import LAST_MINUTE, WEEKDAYS, Clock
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

Moment: TypeAlias = date | datetime | None

_WEEK = len(WEEKDAYS)


def list_blocks(state: State, *, at: Moment = None) -> JsonObject:
    """List app and site blocks, marking those in force."""
    clock = state.clock
    moment = clock.minute(at or clock.now, clock.now.time())
    blocks = [each for each in state.all(Block) if not each.end or each.end > min(moment, clock.now)]
    return {
        "at": moment.isoformat(),
        "weekday": WEEKDAYS[moment.weekday()],
        "blocks": [_show(state, block, moment) for block in blocks],
        "categories": {category: list(apps) for category, apps in CATEGORIES.items()},
    }


def create_block(
    state: State,
    *,
    targets: Annotated[list[str], "apps, sites, categories, everything"],
    allowed: list[str] | None = None,
    title: str = "",
    start: Moment = None,
    end: Moment = None,
    weekdays: list[Weekday] | None = None,
    from_time: time | None = None,
    to_time: time | None = None,
    strict: Annotated[bool, "can't be lifted early"] = False,
) -> JsonObject:
    """Block from start (or now) to end, or weekly from from_time on weekdays."""
    clock = state.clock
    block = Block(
        title=title,
        targets=tuple(targets),
        allowed=tuple(allowed or ()),
        start=max(clock.minute(start), clock.minute(clock.now)) if start else None,
        end=clock.minute(end, LAST_MINUTE) if end else None,
        weekdays=tuple(weekdays or ()),
        from_time=from_time,
        to_time=to_time,
        strict=strict,
    ).settled(state)
    _check_not_over(block, clock)
    return _show(state, state.add(_without_idle_start(block, clock)), clock.now)


def update_block(
    state: State,
    *,
    id: str,
    add: list[str] | None = None,
    allow: list[str] | None = None,
    start: Moment = None,
    end: Moment = None,
    weekdays: list[str] | None = None,
    from_time: time | None = None,
    to_time: time | None = None,
    skipped: Annotated[list[date] | None, "days off"] = None,
) -> JsonObject:
    """Add or allow targets; replace the rest."""
    old, clock = state.get(Block, id), state.clock
    added, freed = named(add or ()), named(allow or ())
    exceptions = freed | {each for each in old.allowed if not covers(added, each)}
    changes = fields.changes(
        Block,
        targets=(*old.targets, *added) if added else None,
        allowed=tuple(exceptions) if added or freed else None,
        start=start,
        end=end,
        weekdays=[_weekday(name, clock) for name in weekdays] if weekdays else None,
        from_time=from_time,
        to_time=to_time,
        skipped=skipped,
    )
    new = evolve(old, **changes).settled(state)
    if _loosens(old, new, clock):
        _check_not_locked(old, clock)
    _check_not_over(new, clock)
    return _show(state, state.put(_without_idle_start(new, clock) if start else new), clock.now)


def delete_block(state: State, *, id: str) -> JsonObject:
    """Lift a block."""
    block = state.get(Block, id)
    _check_not_locked(block, state.clock)
    state.remove(block)
    return state.show(block) | {"deleted": True}


def _weekday(name: str, clock: Clock) -> str:
    """Read here, and not by its type, so that the schemas spell the seven days out only once."""
    try:
        return str(reader_for(Weekday).read(name, clock))
    except ValueError as error:
        raise ToolError("bad_arguments", f"cannot use 'weekdays': {error}") from None


def _without_idle_start(block: Block, clock: Clock) -> Block:
    """A schedule that starts with its next window is the same as one that has no start."""
    windows = block.windows(clock.today - timedelta(days=1), _WEEK + 2, clock)
    upcoming = next((max(opens, clock.now) for opens, closes in windows if closes > clock.now), None)
    return evolve(block, start=None) if block.start and upcoming and block.start <= upcoming else block


def _loosens(old: Block, new: Block, clock: Clock) -> bool:
    was, will_be = old.lifts(clock.now, clock), new.lifts(clock.now, clock)
    return (
        not new.in_force(clock.now, clock)
        or (will_be is not None and (was is None or will_be < was))
        or any(old.blocks(each) and not new.blocks(each) for each in (*old.targets, *new.allowed))
    )


def _check_not_locked(block: Block, clock: Clock) -> None:
    if block.strict and block.in_force(clock.now, clock):
        lifts = block.lifts(clock.now, clock)
        until = f" before {lifts:%Y-%m-%d %H:%M}" if lifts else ""
        raise ToolError("not_allowed", f"this block is strict; it cannot be lifted or loosened{until}")


def _check_not_over(block: Block, clock: Clock) -> None:
    if block.end and block.end <= clock.now:
        raise ToolError("bad_arguments", "'end' must be in the future; to lift a block now, use delete_block")


def _show(state: State, block: Block, moment: datetime) -> JsonObject:
    in_force = block.in_force(moment, state.clock)
    lifts = block.lifts(moment, state.clock) if in_force else None
    return state.show(block) | {"in_force": in_force} | ({"lifts": lifts.isoformat()} if lifts else {})
