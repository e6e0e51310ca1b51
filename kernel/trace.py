"""The record of one episode, as it is made."""

from collections.abc import Callable, Sequence

from lifekernel.protocol import codec
from lifekernel.protocol.framing import Log
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.outcome import Entry


class Trace:
    def __init__(self, episode: str, max_log_bytes: int, echo: Callable[[Entry], None] | None) -> None:
        """`echo` sees each entry and each piece of the log as it comes."""
        self.episode = episode
        self._entries: list[Entry] = []
        self._saved = 0
        self._log = Log(max_log_bytes)
        self._echo = echo

    def add(self, sender: str, message: JsonObject) -> None:
        self._entries.append(Entry(sender, message))
        if self._echo:
            self._echo(self._entries[-1])

    def note(self, actor: str, kind: str, record: object) -> None:
        """Add something that an actor said, and that the agent does not see."""
        self.add(actor, {"type": kind, **codec.unstructure(record)})

    def log(self, data: bytes) -> None:
        if self._echo and data:
            self._echo(_log_entry(data.decode(errors="replace")))
        self._log.add(data)

    def carry_on_from(self, entries: Sequence[Entry]) -> None:
        self._entries, self._saved = list(entries), len(entries)

    def unsaved(self) -> list[Entry]:
        """The entries since this was last called."""
        fresh, self._saved = self._entries[self._saved :], len(self._entries)
        return fresh

    def count_notes(self, kind: str) -> int:
        return sum(each.sender == "agent" and each.message.get("kind") == kind for each in self._entries)

    @property
    def printed(self) -> str:
        return self._log.text()

    def entries(self) -> list[Entry]:
        """The log comes last and whole, because its place among the messages is a matter of timing."""
        return [*self._entries, _log_entry(self.printed)] if self.printed else self._entries


def _log_entry(text: str) -> Entry:
    return Entry("agent", {"type": "log", "text": text})
