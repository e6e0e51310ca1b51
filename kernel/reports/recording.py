"""An episode's trace, read from first to last and held against a replay."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import orjson

from lifekernel.protocol import codec
from lifekernel.protocol.messages import Calls, JsonObject, Move, Reply
from lifekernel.protocol.models import asking
from lifekernel.protocol.outcome import Entry

_ASIDES = ("ready", "note", "log", "memory")


class Mismatch(Exception):
    """The record says one thing, and the replay another."""

    def __init__(self, what: str, recorded: Any = None, replayed: Any = None) -> None:
        super().__init__(what)
        self.what, self.recorded, self.replayed = what, recorded, replayed


class CutShort(Exception):
    """The record ends the episode where the agent had more to do."""


def check_same(what: str, recorded: Any, replayed: Any) -> None:
    """Raises `Mismatch` at the first place in two JSON values where they differ."""
    if recorded == replayed:
        return
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for key in replayed | recorded:
            check_same(f"{what}.{key}", recorded.get(key), replayed.get(key))
    elif isinstance(recorded, list) and isinstance(replayed, list) and len(recorded) == len(replayed):
        for index, pair in enumerate(zip(recorded, replayed, strict=True)):
            check_same(f"{what}[{index}]", *pair)
    raise Mismatch(what, recorded, replayed)


def as_sent(record: object) -> Any:
    """Plain data as it comes out of a message, where a tuple has become a list."""
    return orjson.loads(orjson.dumps(codec.unstructure(record)))


class Recording:
    def __init__(self, trace: Sequence[Entry]) -> None:
        self._entries = deque(
            (seq, entry)
            for seq, entry in enumerate(trace)
            if entry.sender != "models" and not (entry.sender == "agent" and entry.message["type"] in _ASIDES)
        )
        calls = [each.message for each in trace if each.sender == "models" and "response" in each.message]
        self._advice = {
            role: deque(call["response"] for call in calls if call["role"] == role)
            for role in ("user", "judge")
        }
        self.moves: list[Move] = []

    def comes_next(self, sender: str, kind: str) -> bool:
        entry = self._entries[0][1] if self._entries else None
        return entry is not None and (entry.sender, entry.message["type"]) == (sender, kind)

    def take(self, sender: str, kind: str) -> JsonObject:
        """The next message, which must be of that kind."""
        return self._take(sender, kind)[1]

    def expect(self, sender: str, kind: str, record: object, *, ignoring: Sequence[str] = ()) -> None:
        seq, message = self._take(sender, kind)
        skipped = dict.fromkeys(["type", *ignoring])
        check_same(f"message {seq}, {kind}", message | skipped, as_sent(record) | skipped)

    def check_not_over(self) -> None:
        if self.comes_next("kernel", "end") or self.comes_next("world", "report"):
            raise CutShort

    def move(self) -> Move:
        self.check_not_over()
        if self.comes_next("agent", "reply"):
            self.moves.append(codec.structure(self.take("agent", "reply"), Reply))
        else:
            self.moves.append(codec.structure(self.take("agent", "calls"), Calls))
        return self.moves[-1]

    def advice(self, role: str) -> str:
        """What the user's or the judge's model answered next."""
        if not self._advice[role]:
            raise Mismatch(f"the {role} asks its model something that it did not ask in the run")
        return asking.answer_text(orjson.dumps(self._advice[role].popleft()).decode())

    def _take(self, sender: str, kind: str) -> tuple[int, JsonObject]:
        if not self._entries:
            raise Mismatch("the trace ends early", None, f"{sender} {kind}")
        seq, entry = self._entries.popleft()
        check_same(f"message {seq}", f"{entry.sender} {entry.message['type']}", f"{sender} {kind}")
        return seq, entry.message
