"""The home folder of a life: all that an agent keeps across a restart.

The agent may be writing in it as we read, so no link is followed, and only plain files are opened.
"""

import base64
import os
import stat
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import islice
from pathlib import Path

import orjson
import trio
from attrs import frozen

from lifekernel.protocol.errors import AgentFault

MAX_FILES = 10_000
MAX_BYTES = 256 << 20
"""At any moment. The limit on what is kept at a restart is usually far lower."""
MAX_DEPTH = 32

_PATROL_SECONDS = 1.0
_SEARCHED_BYTES = 4 << 20
_LISTED_FILES = 200
_FOUND_LINES, _LINE_LENGTH = 5, 400


@frozen
class _File:
    name: str
    folder: int
    info: os.stat_result

    def read(self, limit: int) -> bytes:
        with suppress(OSError):
            flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
            with os.fdopen(os.open(Path(self.name).name, flags, dir_fd=self.folder), "rb") as file:
                return (file.read(limit) or b"") if stat.S_ISREG(self.info.st_mode) else b""
        return b""


@frozen
class Home:
    path: Path

    def pack(self, limit: int) -> bytes:
        """Its folders and plain files. Names count towards the limit, or notes could be kept in them."""
        self.check(limit)
        kept = [
            (os.fsencode(file.name), None if stat.S_ISDIR(file.info.st_mode) else file.read(limit))
            for file in self._files()
            if stat.S_ISDIR(file.info.st_mode) or stat.S_ISREG(file.info.st_mode)
        ]
        return orjson.dumps(kept, default=lambda data: base64.b64encode(data).decode())

    def unpack(self, packed: bytes) -> None:
        for name, content in orjson.loads(packed or b"[]"):
            path = self.path / os.fsdecode(base64.b64decode(name))
            if content is None:
                path.mkdir()
            else:
                path.write_bytes(base64.b64decode(content))

    def check(self, limit: int) -> None:
        size = 0
        for count, file in enumerate(self._files(), 1):
            size += len(os.fsencode(Path(file.name).name)) + file.info.st_size * stat.S_ISREG(
                file.info.st_mode
            )
            if count > MAX_FILES or file.name.count("/") > MAX_DEPTH or len(file.name) > 512:
                raise AgentFault(f"the agent's home has over {MAX_FILES} files, or too long a path")
            if size > limit:
                raise AgentFault(f"the agent's home holds more than its limit of {limit} bytes")

    def search(self, terms: Sequence[str]) -> list[str]:
        """The lines of its text files that hold the most of `terms`."""
        wanted, room, found = [term.casefold() for term in terms], _SEARCHED_BYTES, {}
        for count, file in enumerate(self._files()):
            if room <= 0 or count > MAX_FILES:
                break
            data = file.read(room)
            room -= len(data)
            for line in data.decode(errors="replace").splitlines() if b"\0" not in data else ():
                folded = line.casefold()
                if places := [folded.find(term) for term in wanted if term in folded]:
                    start = max(0, min(places) - _LINE_LENGTH // 2)
                    found[line[start : start + _LINE_LENGTH].strip()] = len(places)
        return sorted(found, key=lambda line: -found[line])[:_FOUND_LINES]

    def texts(self, most: int, room: int) -> dict[str, str]:
        """Its first text files, cut where `room` bytes run out. Hidden ones are mostly libraries'."""
        found: dict[str, str] = {}
        for file in islice(self._files(), _LISTED_FILES):
            if len(found) == most or room <= 0:
                break
            if "/." not in f"/{file.name}" and (data := file.read(room)) and b"\0" not in data:
                found[os.fsencode(file.name).decode(errors="replace")] = data.decode(errors="replace")
                room -= len(data)
        return found

    def _files(self) -> Iterator[_File]:
        for parent, folders, files, descriptor in os.fwalk(self.path):
            folders.sort()
            for name in [*folders, *sorted(files)]:
                with suppress(FileNotFoundError, PermissionError):
                    info = os.stat(name, dir_fd=descriptor, follow_symlinks=False)
                    yield _File(os.path.relpath(Path(parent, name), self.path), descriptor, info)


@asynccontextmanager
async def open_home(
    scratch: Path | None, packed: bytes, abort: Callable[[Exception], None]
) -> AsyncIterator[Home]:
    """A new folder for each process, holding just what `pack` kept of the last."""

    async def patrol() -> None:
        try:
            while True:
                await trio.sleep(_PATROL_SECONDS)
                home.check(MAX_BYTES)
        except AgentFault as fault:
            abort(fault)

    with tempfile.TemporaryDirectory(prefix="home-", dir=scratch, ignore_cleanup_errors=True) as folder:
        home = Home(Path(folder))
        home.unpack(packed)
        async with trio.open_nursery() as nursery:
            nursery.start_soon(patrol)
            yield home
            nursery.cancel_scope.cancel()
