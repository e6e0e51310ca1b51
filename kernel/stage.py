"""What the episodes of a run share."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeAlias

from attrs import define, frozen

from lifekernel.agents_sandbox.launcher import Service
from lifekernel.kernel.buyer import Metering
from lifekernel.kernel.journal import Journal
from lifekernel.kernel.links import Connector
from lifekernel.kernel.supervisor import Supervisor
from lifekernel.protocol.messages import JsonObject, Limits
from lifekernel.protocol.models.calls import Attempt, ModelCall
from lifekernel.protocol.outcome import Entry
from lifekernel.protocol.suite import Variant

Caller: TypeAlias = Callable[[ModelCall], Callable[[], Awaitable[Attempt]]]
"""Starts a call of the agent's, and gives a way to wait for it. The call goes on if the waiting stops."""


@frozen
class Pass:
    """An episode's way to the gateway: a service for its sandbox, and what `start` says of it."""

    service: Service
    details: JsonObject


@define(kw_only=True)
class Stage:
    suite: str
    actors: Supervisor
    journal: Journal
    connect: Connector
    scratch: Path | None
    """Where the home folders of lives go. An agent that connects from outside keeps its own."""
    limits: Limits
    variant: Variant
    solver: str | None
    restart_every: int | None
    metering: Metering | None
    admit: Callable[[Caller], AbstractContextManager[Pass]] | None
    """The gateway, if the agent has a model."""
    echo: Callable[[Entry], None] | None
    agent_has_started: bool = False
