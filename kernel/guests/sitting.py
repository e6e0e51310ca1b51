"""One episode, as it passes between the kernel's thread and a guest's."""

import json
import math
import threading
from collections.abc import Callable

import orjson
import trio

from lifekernel.kernel.links import Link
from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Outcome, Ticket


class _GuestLink(Link):
    async def hang_up(self) -> None:
        """A guest has no process to wait for."""


class Sitting:
    """`start`, `prompt` and `end` are the kernel's messages, and all that an agent may be shown."""

    def __init__(self, ticket: Ticket, token: trio.lowlevel.TrioToken, max_bytes: int) -> None:
        self.ticket = ticket
        self.start: JsonObject = {}
        self.prompt: JsonObject = {}
        """The latest `observation` or `results`."""
        self.view: JsonObject = {}
        """The latest observation's `text` and `data`. In a life, the result of a plan is one too."""
        self.turn = 0
        """The number of the move that answers `prompt`, from 1."""
        self.end: JsonObject = {}
        self.outcome: Outcome | None = None
        self.keep: Callable[[bytes], None] | None = None
        """Given each message that goes to the kernel."""
        self.link = _GuestLink(self._hear, math.inf)
        self._token, self._max_bytes = token, max_bytes
        self._settled = threading.Event()
        self._guard = threading.Lock()

    def wait(self) -> None:
        """Return when it is the guest's turn, or the episode has its outcome."""
        self._settled.wait()

    def send(self, message: JsonObject) -> None:
        """Send a message and wait for its answer, if it has one. After the end it is dropped."""
        # Unlike orjson, this leaves NaN and huge numbers for the kernel to rule on, as it would over a pipe.
        line = json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
        if len(line) > self._max_bytes:
            self._deliver(AgentFault(f"the agent sent a message of over {self._max_bytes} bytes"))
        else:
            self._deliver(line, answered=message.get("type") != "note")

    def forfeit(self) -> None:
        self._deliver(AgentFault("the agent gave the episode up"))

    def finish(self, outcome: Outcome) -> None:
        with self._guard:
            self.outcome = outcome
            self._settled.set()

    def _deliver(self, delivery: bytes | AgentFault, *, answered: bool = True) -> None:
        self.wait()
        with self._guard:
            if self.outcome is not None:
                return
            if answered:
                self._settled.clear()
            if self.keep and isinstance(delivery, bytes):
                self.keep(delivery)
            self._token.run_sync_soon(self.link.deliveries.send_nowait, delivery)
        self.wait()

    async def _hear(self, line: bytes) -> None:
        match message := orjson.loads(line):
            case {"type": "start"}:
                self.start = message
            case {"type": "end"}:
                self.end = message
            case _:
                self.prompt, self.view = message, self._view_in(message) or self.view
                self.turn += 1
                self._settled.set()

    def _view_in(self, prompt: JsonObject) -> JsonObject | None:
        if prompt["type"] == "observation":
            return {"text": prompt["text"], "data": prompt["data"]}
        seasons = [result["value"] for result in prompt["results"] if is_season(result.get("value"))]
        return {"text": seasons[-1]["text"], "data": seasons[-1]} if seasons else None


def is_season(value: object) -> bool:
    """Whether a call's value is the next observation of a life."""
    return isinstance(value, dict) and "season" in value and isinstance(value.get("text"), str)
