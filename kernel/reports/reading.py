"""`lifekernel.open_run`: a stored run, from Python."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lifekernel.actors.suites import load_suite
from lifekernel.kernel.reports.chat import as_chat
from lifekernel.kernel.reports.export import episode_rows, trace_rows
from lifekernel.kernel.reports.summary import Fields, Summary, summarise
from lifekernel.kernel.store.folder import read_run
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.models.history import restore
from lifekernel.protocol.outcome import Entry

if TYPE_CHECKING:
    import pandas


class Episode(Fields):
    """A row of `export`, with a way to its messages."""

    def __init__(self, row: JsonObject, folder: Path, number: int) -> None:
        super().__init__(row)
        self._folder, self._number = folder, number

    def trace(self) -> list[JsonObject]:
        """Every message, as `seq`, `from` and `message`."""
        entries = enumerate(self._entries())
        return [{"seq": seq, "from": entry.sender, "message": entry.message} for seq, entry in entries]

    def chat(self) -> JsonObject:
        """`messages` and `tools`, in OpenAI's form."""
        return as_chat(self._entries())

    def model_calls(self) -> list[JsonObject]:
        """Each call of a model with its whole `request`, which the trace holds only as a difference."""
        asked = [entry.message for entry in self._entries() if entry.sender == "models"]
        calls = [message for message in asked if message["type"] == "model_call"]
        requests = restore(call["request"] for call in calls)
        return [call | {"request": request} for call, request in zip(calls, requests, strict=True)]

    def _entries(self) -> list[Entry]:
        with read_run(self._folder) as db:
            return db.trace(self._number)


class StoredRun:
    """A run's episodes, in the order of its plan, as they were when it was opened. It holds no file open."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        with read_run(folder) as db:
            self.settings: JsonObject = db.settings()
            self.episodes: Sequence[Episode] = [
                Episode(row, self.folder, number) for number, row in enumerate(episode_rows(db))
            ]

    def __iter__(self) -> Iterator[Episode]:
        return iter(self.episodes)

    def __len__(self) -> int:
        return len(self.episodes)

    def __repr__(self) -> str:
        return f"<run of {self.settings['agent']} in {self.folder}: {len(self)} episodes>"

    def summary(self) -> Summary:
        with read_run(self.folder) as db:
            return summarise(self.folder, db, load_suite(self.settings["suite"]))

    def traces(self) -> Iterator[JsonObject]:
        """The rows of `export --traces`."""
        with read_run(self.folder) as db:
            yield from trace_rows(db)

    def dataframe(self) -> "pandas.DataFrame":
        """A row for each episode, with a column for each of the suite's metrics, such as `metrics.H`."""
        try:
            import pandas
        except ImportError:
            raise ImportError("dataframe() needs pandas: pip install 'lifekernel[pandas]'") from None
        return pandas.json_normalize(list(map(dict, self))).astype({"passed": "boolean", "score": "float"})


def open_run(folder: str | os.PathLike[str]) -> StoredRun:
    """Read a run, finished or not. Raises `InputError` if the folder holds none."""
    return StoredRun(Path(folder).expanduser())
