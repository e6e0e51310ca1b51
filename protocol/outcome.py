"""An episode before it is played, and after."""

from typing import Literal, TypeAlias

from attrs import Factory, frozen

from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import Check, Scenario

Fault: TypeAlias = Literal["agent", "harness", "provider"]


@frozen
class Ticket:
    """One planned episode. `number` is its place in the run."""

    number: int
    scenario: Scenario
    source: str
    seed: int
    repeat: int = 0


@frozen(kw_only=True)
class Outcome:
    """How an episode went. With no `score` it is unscored: still to be played, or lost through no fault
    of the agent's."""

    episode: str | None = None
    passed: bool | None = None
    score: float | None = None
    turns: int = 0
    calls: int = 0
    malformed: int = 0
    """Tool calls that the agent's model wrote and its adapter could not read."""
    tokens: int = 0
    cost_usd: float | None = 0.0
    """The agent's own model calls, like `tokens`."""
    persona: str = ""
    state_hash: str | None = None
    fault: Fault | None = None
    terminated_reason: str | None = None
    detail: str = ""
    """What the fault was."""
    checks: tuple[Check, ...] = ()
    metrics: JsonObject = Factory(dict)
    seconds: float = 0.0

    @property
    def scored(self) -> bool:
        return self.score is not None


@frozen
class Entry:
    """One line of a trace. `sender` is `agent`, `kernel` or an actor."""

    sender: str
    message: JsonObject
