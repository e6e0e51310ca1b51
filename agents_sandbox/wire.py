"""The agent's end of the protocol. It runs in the sandbox: standard library only, Python 3.9 and later."""

from __future__ import annotations

import json
import os
from _thread import allocate_lock

TYPE_CHECKING = False  # Importing typing would slow every agent's start.
if TYPE_CHECKING:
    from typing import Any, ClassVar


class Ended(BaseException):
    """The episode is over. This is no `Exception`, so that it unwinds past an agent's retry loop."""


class Wire:
    """The pipes to the kernel. `end` is the message that ended the episode, or empty if the kernel left."""

    current: ClassVar[Wire | None] = None

    def __init__(self) -> None:
        """Take over stdin and stdout, so that nothing else in the process, or below it, can touch them."""
        self._input = os.fdopen(os.dup(0), "rb")
        self._output = os.dup(1)
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, 0)
        os.close(nothing)
        os.dup2(2, 1)
        self._turn = allocate_lock()
        self._calls = 0
        self.end: dict[str, Any] | None = None

    def exchange(self, message: dict[str, Any]) -> dict[str, Any]:
        """Send a message and wait for the kernel's answer."""
        with self._turn:
            self._send(message)
            return self.receive()

    def call(self, calls: list[tuple[str, Any]]) -> list[dict[str, Any]]:
        """Make a batch of calls, and wait for their results."""
        with self._turn:
            batch = [
                {"id": str(number), "name": name, "arguments": arguments}
                for number, (name, arguments) in enumerate(calls, self._calls + 1)
            ]
            self._calls += len(batch)
            self._send({"type": "calls", "calls": batch})
            return list(self.receive()["results"])

    def tell(self, message: dict[str, Any]) -> None:
        """Send a message that gets no answer. It waits while another thread has a call open."""
        with self._turn:
            self._send(message)

    def receive(self) -> dict[str, Any]:
        if self.end is None:
            line = self._input.readline()
            message: dict[str, Any] = json.loads(line) if line.endswith(b"\n") else {}
            if message and message["type"] != "end":
                return message
            self.end = message
        raise Ended

    def _send(self, message: dict[str, Any]) -> None:
        if self.end is not None:
            return
        text = json.dumps(message, default=_plain, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
        data = (text + "\n").encode(errors="replace")
        try:
            while data:
                data = data[os.write(self._output, data) :]
        except BrokenPipeError:
            pass  # The kernel has stopped listening, and the next read will say why.


def _plain(value: Any) -> Any:
    """JSON for the values that an agent is likely to hold: plans, dates, decimals, sets and arrays."""
    for method in ("to_dict", "isoformat", "tolist", "__float__"):
        if hasattr(value, method):
            return getattr(value, method)()
    if isinstance(value, (set, frozenset)):
        return sorted(value)
    raise TypeError(f"a {type(value).__name__} cannot be sent as JSON")
