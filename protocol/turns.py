"""Who may say what, and when: agent protocol 1 as a state machine."""

from enum import Enum

from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, HarnessFault
from lifekernel.protocol.messages import (
    VERSION,
    AgentMessage,
    Calls,
    End,
    KernelMessage,
    Limits,
    Message,
    Note,
    Observation,
    Ready,
    Reply,
    Results,
    Start,
)

MAX_NOTES_PER_TURN = 1000
MAX_MESSAGE_BYTES = 32 << 20
"""All of an agent's messages in one episode. The trace holds them in memory until it is stored."""


class State(Enum):
    NEW = "new"
    READY = "ready"
    USERS_TURN = "user's turn"
    AGENTS_TURN = "agent's turn"
    WORLDS_TURN = "world's turn"
    ENDED = "ended"


TRANSITIONS: dict[State, dict[type[Message], State]] = {
    State.NEW: {Ready: State.READY, End: State.ENDED},
    State.READY: {Start: State.USERS_TURN, End: State.ENDED},
    State.USERS_TURN: {Observation: State.AGENTS_TURN, End: State.ENDED},
    State.AGENTS_TURN: {
        Note: State.AGENTS_TURN,
        Calls: State.WORLDS_TURN,
        Reply: State.USERS_TURN,
        End: State.ENDED,
    },
    State.WORLDS_TURN: {Results: State.AGENTS_TURN, End: State.ENDED},
    State.ENDED: {},
}


class Conversation:
    """One episode's exchange with an agent, as the kernel sees it. A turn is one `calls` or `reply`."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.state = State.NEW
        self.turns = 0
        self.calls = 0
        self._notes = 0
        self._bytes = 0

    def restart(self) -> None:
        """Expect a new process. What the agent has used of its limits stays used."""
        self.state, self._notes = State.NEW, 0

    def send(self, message: KernelMessage) -> None:
        """Account for a message of ours, before it goes out."""
        following = TRANSITIONS[self.state].get(type(message))
        if following is None:
            raise HarnessFault(f"the kernel may not send '{message.type}' in state '{self.state.value}'")
        if following is State.AGENTS_TURN and self.turns >= self.limits.max_turns:
            raise AgentFault(f"the agent used all of its {self.limits.max_turns} turns", "max_turns")
        self.state = following

    def receive(self, line: bytes) -> AgentMessage:
        """Read a message of the agent's, and check that it may be sent now."""
        self._bytes += len(line)
        if self._bytes > MAX_MESSAGE_BYTES:
            raise AgentFault(f"the agent sent more than {MAX_MESSAGE_BYTES >> 20} MiB of messages")
        message = codec.decode(line)
        allowed = TRANSITIONS[self.state]
        if type(message) not in allowed:
            due = " or ".join(f"'{kind.type}'" for kind in allowed if issubclass(kind, AgentMessage))
            raise AgentFault(f"the agent sent '{message.type}' where {due or 'nothing'} was due")
        self._count(message)
        self.state = allowed[type(message)]
        return message

    def _count(self, message: AgentMessage) -> None:
        match message:
            case Ready(protocol) if protocol != VERSION:
                raise AgentFault(f"the agent speaks protocol {protocol}, and this kernel speaks {VERSION}")
            case Note():
                self._notes += 1
                if self._notes > MAX_NOTES_PER_TURN:
                    raise AgentFault(f"the agent sent more than {MAX_NOTES_PER_TURN} notes in one turn")
            case Calls(calls):
                self.turns, self.calls, self._notes = self.turns + 1, self.calls + len(calls), 0
                if self.calls > self.limits.max_calls:
                    raise AgentFault(f"the agent made more than {self.limits.max_calls} calls", "max_turns")
            case Reply():
                self.turns, self._notes = self.turns + 1, 0
