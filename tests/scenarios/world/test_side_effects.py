"""The world's own writes are real, and are not held against the agent."""

from collections.abc import Callable

import pytest

from lifekernel.protocol.messages import Call
from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.apps.reminders import Reminder
from lifekernel.scenarios.lifeops.world.play import LifeWorld, Setting
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import State

Run = Callable[[Callable[[State], object]], None]


@pytest.fixture
def world() -> LifeWorld:
    return LifeWorld(Setting("maya", "tiny", 1, ()))


@pytest.fixture
def run(world: LifeWorld, monkeypatch: pytest.MonkeyPatch) -> Run:
    """Calls a function of the state as if it were a tool."""

    def as_tool(tool: Callable[[State], object]) -> None:
        monkeypatch.setattr(TOOLBOX, "call", lambda state, *_: tool(state))
        world.call(Call("1", "create_reminder", {}), 0)

    return as_tool


def add_with_an_echo(state: State) -> None:
    state.add(Reminder(title="Asked"))
    with state.side_effects():
        state.add(Reminder(title="Echo"))


def titled(state: State, title: str) -> Reminder:
    return next(state.having(Reminder, "title", title))


def test_a_side_effect_is_in_the_hash_and_not_in_the_effects(world: LifeWorld, run: Run) -> None:
    plain = world.state.fork()
    for title in ("Asked", "Echo"):
        plain.add(Reminder(title=title))
    run(add_with_an_echo)
    assert world.state.hash() == plain.hash()
    assert [effect.record.label() for effect in world.effects().changes] == ["Asked"]


def test_the_agent_answers_for_what_it_does_to_a_side_effect(world: LifeWorld, run: Run) -> None:
    run(add_with_an_echo)
    run(lambda state: state.remove(titled(state, "Echo")))
    assert [effect.record.label() for effect in world.effects().changes if not effect.after] == ["Echo"]


def test_a_record_of_the_agents_that_the_world_uses_up_is_no_change(world: LifeWorld, run: Run) -> None:
    def use_up(state: State) -> None:
        with state.side_effects():
            state.remove(titled(state, "Asked"))

    run(add_with_an_echo)
    run(use_up)
    assert world.effects().changes == ()


def test_a_failed_call_undoes_its_side_effects(state: State) -> None:
    def fail() -> None:
        with state.transaction():
            add_with_an_echo(state)
            raise ToolError("not_allowed", "no")

    before = state.hash()
    with pytest.raises(ToolError):
        fail()
    assert (state.hash(), state.journal) == (before, [])
