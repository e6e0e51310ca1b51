"""What the kernel asks of the actors. Each request names its actor and the type of its answer."""

from typing import Any, ClassVar, Generic, TypeVar

from attrs import frozen

from lifekernel.protocol.messages import Call, JsonObject, Move, Observation, Prompt, Results
from lifekernel.protocol.models.calls import Attempt, ModelCall
from lifekernel.protocol.suite import (
    Cast,
    Consult,
    Exchange,
    Report,
    Source,
    Speech,
    Step,
    Twist,
    Variant,
    Verdict,
)

A = TypeVar("A")


class Request(Generic[A]):
    __slots__ = ()
    actor: ClassVar[str]
    answer: ClassVar[Any] = Any


@frozen
class Setup(Request[None]):
    """The first request to every actor, sent again when it is restarted. Only the director gets sources."""

    suite: str
    sources: tuple[Source, ...] = ()
    folder: str = ""
    """For the models actor: where a `.env` file may be."""


@frozen
class Forget(Request[None]):
    """The episode is over, however it ended. Goes to every actor that may hold some of it."""

    episode: str


@frozen
class Build(Request[Cast]):
    actor, answer = "director", Cast
    episode: str
    source: str
    scenario: str
    seed: int
    variant: Variant
    solver: str | None


@frozen
class Solve(Request[Move]):
    actor, answer = "director", Move
    episode: str
    prompt: Prompt


@frozen
class Advance(Request[Twist]):
    actor, answer = "director", Twist
    episode: str
    speech: Speech


@frozen
class OpenWorld(Request[None]):
    actor = "world"
    episode: str
    part: JsonObject


@frozen
class Act(Request[Results]):
    actor, answer = "world", Results
    episode: str
    calls: tuple[Call, ...]
    exchange: int


@frozen
class Disturb(Request[None]):
    actor = "world"
    episode: str
    disturbance: JsonObject


@frozen
class OpenLife(Request[None]):
    actor = "world"
    episode: str
    part: JsonObject


@frozen
class Observe(Request[Observation]):
    actor, answer = "world", Observation
    episode: str


@frozen
class Live(Request[Step]):
    actor, answer = "world", Step
    episode: str
    move: Move


@frozen
class Account(Request[Report]):
    actor, answer = "world", Report
    episode: str


@frozen
class OpenUser(Request[Speech | Consult]):
    actor, answer = "user", Speech | Consult
    episode: str
    part: JsonObject


@frozen
class Hear(Request[Speech | Consult]):
    actor, answer = "user", Speech | Consult
    episode: str
    reply: str


@frozen
class Rule(Request[Verdict | Consult]):
    actor, answer = "judge", Verdict | Consult
    episode: str
    part: JsonObject
    report: Report
    dialogue: tuple[Exchange, ...]


@frozen
class Advise(Request[Any]):
    """A model's answer to a `Consult`. It goes to the actor that asked, and is answered in kind."""

    episode: str
    text: str


@frozen
class Complete(Request[Attempt]):
    actor, answer = "models", Attempt
    episode: str
    call: ModelCall
    timeout_s: float


REQUESTS: dict[str, type[Request[Any]]] = {
    name: kind for name, kind in globals().items() if isinstance(kind, type) and Request in kind.__bases__
}
