"""The built-in memories. Each keeps all that it has in one file, within the limit on the home folder."""

from __future__ import annotations

import math
import re
from collections import Counter
from functools import cache
from pathlib import Path

from lifekernel.agents_sandbox.memory.loop import Memory, MemoryAgent

CONTEXT_BYTES = 24_000
"""Where compaction sets in, and the most that the notes may grow to."""
RETRIEVED = 12

_FILE = "memory.md"
_SEPARATOR = "\n\n---\n\n"
_K1, _B = 1.2, 0.75


class FullContext(Memory):
    """Everything, in order. When the home folder is full, the oldest goes."""

    def __init__(self) -> None:
        self._path = Path.home() / _FILE
        text = self._path.read_text(encoding="utf-8") if self._path.exists() else ""
        self.entries = text.split(_SEPARATOR) if text else []

    def write(self, text: str) -> None:
        self.keep([*self.entries, text])

    def recall(self, query: str) -> list[str]:
        return self.entries

    def keep(self, entries: list[str]) -> None:
        data = _SEPARATOR.join(entries).encode(errors="replace")
        excess = len(data) + len(_FILE) - self.room
        if excess > 0:
            cut = data.find(_SEPARATOR.encode(), excess)
            data = data[cut + len(_SEPARATOR) :] if cut >= 0 else data[excess:]
        text = data.decode(errors="ignore")
        self.entries = text.split(_SEPARATOR) if text else []
        if text:
            self._path.write_text(text, encoding="utf-8")


class Compacting(FullContext):
    """Everything, until it grows too long. Then the model sums it up, and carries on from its summary."""

    def keep(self, entries: list[str]) -> None:
        limit = min(CONTEXT_BYTES, self.room - len(_FILE))
        text = _SEPARATOR.join(entries)
        if len(text.encode(errors="replace")) > limit:
            instruction = f"Your memory is full. Rewrite it in {limit // 2} characters or fewer."
            entries = [self.ask(instruction, text)]
        super().keep(entries)


class Notes(Compacting):
    """Only what the model chooses to note down each season."""

    def write(self, text: str) -> None:
        instruction = "Write what to add to your notes on this season, or just NONE. You keep nothing else."
        note = self.ask(instruction, text)
        if note.strip(" .").upper() != "NONE":
            super().write(note)


class Retrieval(FullContext):
    """Every sentence, dated. For each line of a query it recalls the best matches by BM25, oldest first."""

    def write(self, text: str) -> None:
        # A season opens with its date and the state of one's purse, which is of no later use.
        head, _, rest = text.partition("\n\n")
        date = re.split(r"[.,]", head, maxsplit=1)[0]
        sentences = re.split(r"(?<=[.!?])\s+", rest)
        self.keep([*self.entries, *(f"{date}: {sentence}" for sentence in sentences if sentence)])

    def recall(self, query: str) -> list[str]:
        documents = [_counted(entry) for entry in self.entries]
        lines = [line for line in query.splitlines() if line]
        best: set[int] = set()
        for line in lines:
            scores = _bm25(set(_counted(line)), documents)
            ranked = sorted((at for at, score in enumerate(scores) if score), key=lambda at: -scores[at])
            best.update(ranked[: max(1, RETRIEVED // len(lines))])
        return [self.entries[at] for at in sorted(best)]


@cache
def _counted(text: str) -> Counter[str]:
    return Counter(re.findall(r"\w+", text.casefold()))


def _bm25(query: set[str], documents: list[Counter[str]]) -> list[float]:
    lengths = [sum(document.values()) for document in documents]
    usual = sum(lengths) / len(lengths) if any(lengths) else 1
    scores = [0.0] * len(documents)
    for word in sorted(query):
        holders = [at for at, document in enumerate(documents) if word in document]
        rarity = math.log(1 + (len(documents) - len(holders) + 0.5) / (len(holders) + 0.5))
        for at in holders:
            count = documents[at][word]
            scores[at] += rarity * count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * lengths[at] / usual))
    return scores


def none() -> MemoryAgent:
    return MemoryAgent(Memory())


def full() -> MemoryAgent:
    return MemoryAgent(FullContext())


def compact() -> MemoryAgent:
    return MemoryAgent(Compacting())


def notes() -> MemoryAgent:
    return MemoryAgent(Notes())


def bm25() -> MemoryAgent:
    return MemoryAgent(Retrieval())
