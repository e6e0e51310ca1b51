"""The messages of agent protocol 1. The docstrings become the descriptions in its JSON Schema."""

from typing import Any, ClassVar, TypeAlias

from attrs import Factory, frozen

VERSION = 1

JsonObject: TypeAlias = dict[str, Any]


@frozen
class Limits:
    """What one episode may use. The kernel enforces these from outside the agent."""

    timeout_s: float | None = 300.0
    max_turns: int = 50
    max_calls: int = 200
    max_line_bytes: int = 1 << 20
    max_log_bytes: int = 256 << 10
    max_memory_mb: int = 2048
    max_home_bytes: int = 16 << 20


@frozen
class Tool:
    """A tool that the agent may call. `parameters` is the JSON Schema of its arguments."""

    name: str
    description: str
    parameters: JsonObject


@frozen
class Call:
    """One call of a tool. `arguments` should be an object; anything else gets an error result."""

    id: str | int
    name: str
    arguments: Any = Factory(dict)


@frozen
class CallError:
    """Why a call failed, and how to mend it."""

    code: str
    message: str


@frozen
class Result:
    """The answer to the call with the same `id`: a `value` if `ok`, and otherwise an `error`."""

    id: str | int
    ok: bool
    value: Any = None
    error: CallError | None = None


@frozen
class Ready:
    """The agent can take an episode."""

    type: ClassVar[str] = "ready"
    protocol: int
    name: str = ""


@frozen
class Calls:
    """Tool calls, which run in order."""

    type: ClassVar[str] = "calls"
    calls: tuple[Call, ...]


@frozen
class Reply:
    """What the agent says to the user."""

    type: ClassVar[str] = "reply"
    text: str


@frozen
class Note:
    """Memory lines or reasoning. It goes into the trace and nowhere else."""

    type: ClassVar[str] = "note"
    text: str = ""
    kind: str = "note"
    data: Any = None


@frozen
class Start:
    """An episode begins, or if `resumed`, a life goes on after a restart.

    `episode` is opaque: it says nothing about the scenario or the seed. If the run has a model, `gateway`
    holds the `base_url`, `anthropic_base_url`, `token`, `provider` and `model` to use.
    """

    type: ClassVar[str] = "start"
    episode: str
    suite: str
    brief: str
    persona: JsonObject
    tools: tuple[Tool, ...]
    limits: Limits
    resumed: bool = False
    gateway: JsonObject | None = None


@frozen
class Observation:
    """What the user says, or what the agent sees."""

    type: ClassVar[str] = "observation"
    text: str
    data: JsonObject = Factory(dict)


@frozen
class Results:
    """One result for each call, in the same order."""

    type: ClassVar[str] = "results"
    results: tuple[Result, ...]


@frozen
class End:
    """The episode is over. It may come at any time."""

    type: ClassVar[str] = "end"
    reason: str
    summary: JsonObject = Factory(dict)


Move: TypeAlias = Calls | Reply
Prompt: TypeAlias = Observation | Results
AgentMessage: TypeAlias = Ready | Calls | Reply | Note
KernelMessage: TypeAlias = Start | Observation | Results | End
Message: TypeAlias = AgentMessage | KernelMessage
