"""A guest's moves in the episode in hand, kept in the run folder until the episode is scored.

The same moves lead to the same place, so a guest that comes back carries on, and never gets a second try.
"""

import json
import os
from pathlib import Path

from lifekernel.protocol.messages import JsonObject


class Moves:
    def __init__(self, folder: Path, number: int) -> None:
        self._path = folder / f"moves-{number}.jsonl"

    def keep(self, line: bytes) -> None:
        with self._path.open("ab") as file:
            file.write(line + b"\n")

    def so_far(self) -> list[JsonObject]:
        if not self._path.exists():
            return []
        # Half a last line, left by a process that was killed, is no move.
        os.truncate(self._path, self._path.read_bytes().rfind(b"\n") + 1)
        return [json.loads(line) for line in self._path.read_bytes().splitlines()]

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)
