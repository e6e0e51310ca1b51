"""An empty world in Chicago, on the Monday before the clocks go forward on 14 March 2027."""

from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any

import pytest

from lifekernel.scenarios.lifeops.apps import TOOLBOX
from lifekernel.scenarios.lifeops.background import PERSONAS
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.records import ToolError
from lifekernel.scenarios.lifeops.world.state import Snapshot, State


@pytest.fixture
def empty() -> Snapshot:
    owner = PERSONAS["maya"]
    return Snapshot(owner, Clock.showing(datetime.combine(date(2027, 3, 8), time(8)), owner.zone), ())


@pytest.fixture
def state(empty: Snapshot) -> State:
    return State(empty)


@pytest.fixture
def call(state: State) -> Callable[..., Any]:
    return lambda tool, /, **arguments: TOOLBOX.call(state, tool, arguments)


@pytest.fixture
def refusal(state: State) -> Callable[..., str]:
    """Makes a call that must fail and change nothing, and gives its code and message."""

    def refused(tool: str, /, **arguments: Any) -> str:
        before = state.hash()
        with pytest.raises(ToolError) as caught:
            TOOLBOX.call(state, tool, arguments)
        assert state.hash() == before
        return f"{caught.value.code}: {caught.value}"

    return refused
