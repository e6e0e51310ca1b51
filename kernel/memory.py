"""The text files in a life's home, as edits from one season to the next, so that a trace can show them."""

from bisect import bisect_left
from collections.abc import Iterable

from lifekernel.kernel.home import Home
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry

MAX_FILES = 16
MAX_BYTES = 128 << 10
"""Of all the files together, in one season."""
MAX_RECORDED = 1 << 20
"""The characters that all the edits of a life may add. An agent may rewrite every file every season."""

Edit = tuple[int, int, str]
"""At which character, how many to take out, and what to put in."""


class MemoryRecorder:
    def __init__(self, earlier: Iterable[Entry]) -> None:
        """`earlier` is the trace so far, so that a resumed life is recorded as an unbroken one is."""
        self._texts: dict[str, str] = {}
        self._room = MAX_RECORDED
        for entry in earlier:
            if entry.sender == "agent" and entry.message["type"] == "memory":
                self._apply(entry.message)

    def look(self, home: Home) -> JsonObject | None:
        """The entry for what has changed since the last look, if anything has."""
        if self._room < 0:
            return None
        texts = home.texts(MAX_FILES, MAX_BYTES)
        edits: dict[str, Edit | None] = dict.fromkeys(sorted(self._texts.keys() - texts.keys()))
        for name, text in texts.items():
            if text != self._texts.get(name):
                edits[name] = _edit(self._texts.get(name, ""), text)
        if not edits:
            return None
        message: JsonObject = {"type": "memory", "files": edits}
        if _size(message) > self._room:
            message = {"type": "memory", "files": {}, "stopped": True}
        self._apply(message)
        return message

    def _apply(self, message: JsonObject) -> None:
        self._room = -1 if message.get("stopped") else self._room - _size(message)
        for name, edit in message["files"].items():
            text = self._texts.pop(name, "")
            if edit is not None:
                at, cut, added = edit
                self._texts[name] = text[:at] + added + text[at + cut :]


def _size(message: JsonObject) -> int:
    return sum(len(name) + len(edit[2] if edit else "") for name, edit in message["files"].items())


def _edit(old: str, new: str) -> Edit:
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    return head, len(old) - head - tail, new[head : len(new) - tail]


def _shared(one: str, other: str) -> int:
    """The length of the start that they share. Bisecting leaves the comparing to C."""
    return bisect_left(
        range(min(len(one), len(other))), True, key=lambda at: one[: at + 1] != other[: at + 1]
    )
