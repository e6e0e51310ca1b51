"""Real agents in real sandboxes: each test writes a small program and runs it."""

import json
import shlex
import subprocess
import sys
import textwrap
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import pytest
import trio
from attrs import Factory, define, frozen

from lifekernel.agents_sandbox.launcher import (
    AgentProcess,
    Exit,
    Openings,
    Service,
    choose_tier,
    open_launcher,
)
from lifekernel.agents_sandbox.program import Program, command, python_file
from lifekernel.protocol.errors import InputError

PATIENCE_S = 60
# Only a Python agent starts warm. This takes its pipes back from the SDK, which has moved them to 3 and 4.
AS_A_SCRIPT = "import json, os, sys; os.dup2(3, 0); os.dup2(4, 1); os.closerange(3, 5)\n"


@frozen
class Outcome:
    exit: Exit
    stdout: str
    stderr: str

    @property
    def value(self) -> Any:
        """What a program that succeeded printed as JSON."""
        assert self.exit.code == 0, self.stderr
        return json.loads(self.stdout)


@define
class Running:
    """An agent, talked to by the line."""

    process: AgentProcess
    _unread: bytearray = Factory(bytearray)

    async def send(self, *messages: object) -> None:
        await self.process.stdin.send_all(b"".join(json.dumps(one).encode() + b"\n" for one in messages))

    async def receive(self) -> Any:
        while b"\n" not in self._unread:
            data = await self.process.stdout.receive_some()
            assert data, await self.finish()
            self._unread += data
        line, _, self._unread = self._unread.partition(b"\n")
        return json.loads(line)

    async def finish(self) -> Outcome:
        """Read both pipes to their end. These programs print too little to fill the one not being read."""
        stdout = self._unread + b"".join([data async for data in self.process.stdout])
        stderr = b"".join([data async for data in self.process.stderr])
        return Outcome(await self.process.wait(), stdout.decode(), stderr.decode())


@define
class Sandbox:
    """The settings of a launcher, which a test may change before it starts a program."""

    tier: str
    folder: Path
    openings: Openings = Factory(Openings)
    hidden: Sequence[Path] = ()
    memory_mb: int = 2048
    warm: bool = False

    def write(self, name: str | Path, text: str = "secret") -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def python(self, code: str, *arguments: object) -> Program:
        if self.warm:
            return python_file(
                self.write("script.py", f"{AS_A_SCRIPT}{textwrap.dedent(code)}\nsys.exit()"), None
            )
        script = self.write("script.py", "import json, os, sys\n" + textwrap.dedent(code))
        return command(shlex.join([sys.executable, script.name, *map(str, arguments)]), self.folder)

    @asynccontextmanager
    async def start(
        self,
        program: Program,
        variables: Mapping[str, str] | None = None,
        sockets: Sequence[Path] = (),
        services: Sequence[Service] = (),
    ) -> AsyncIterator[Running]:
        with trio.fail_after(PATIENCE_S):
            async with (
                self.launcher(program) as launcher,
                launcher.launch(variables or {}, sockets=sockets, services=services) as process,
            ):
                yield Running(process)

    def launcher(self, program: Program) -> Any:
        return open_launcher(
            program, tier=self.tier, openings=self.openings, hidden=self.hidden, memory_mb=self.memory_mb
        )

    async def run(self, program: Program, **options: Any) -> Outcome:
        async with self.start(program, **options) as agent:
            return await agent.finish()

    async def readable(self, *paths: Path) -> list[Path]:
        """Those of the files from which an agent gets any text."""
        code = f"""
            def text(path):
                try:
                    return open(path, "rb").read()
                except OSError:
                    return None
            print(json.dumps([path for path in {list(map(str, paths))!r} if text(path)]))
        """
        return list(map(Path, (await self.run(self.python(code))).value))


def _sandbox(tier: str, tmp_path: Path) -> Sandbox:
    warm = tier == "warm"
    try:
        tier = choose_tier("bubblewrap" if warm else tier)
    except InputError as problem:
        pytest.skip(str(problem))
    folder = tmp_path.resolve() / "agent"
    folder.mkdir()
    return Sandbox(tier, folder, warm=warm)


@pytest.fixture(params=["bubblewrap", "landlock", "process"])
def sandbox(request: pytest.FixtureRequest, tmp_path: Path) -> Sandbox:
    return _sandbox(request.param, tmp_path)


@pytest.fixture(params=["bubblewrap", "warm", "landlock"])
def confined(request: pytest.FixtureRequest, tmp_path: Path) -> Sandbox:
    """Each tier that claims to hide the answers."""
    return _sandbox(request.param, tmp_path)


@pytest.fixture(params=["bubblewrap", "warm"])
def namespaced(request: pytest.FixtureRequest, tmp_path: Path) -> Sandbox:
    """Bubblewrap, with a cold start and with a warm one."""
    return _sandbox(request.param, tmp_path)


@pytest.fixture
def warm(tmp_path: Path) -> Sandbox:
    return _sandbox("warm", tmp_path)


@pytest.fixture
def landlock(tmp_path: Path) -> Sandbox:
    return _sandbox("landlock", tmp_path)


@pytest.fixture
def bubblewrap(tmp_path: Path) -> Sandbox:
    return _sandbox("bubblewrap", tmp_path)


@pytest.fixture
def best(tmp_path: Path) -> Sandbox:
    """The strongest tier that works, for tests of what does not depend on the tier."""
    return _sandbox("auto", tmp_path)


@pytest.fixture
def venv(tmp_path: Path) -> Path:
    """The site-packages of a new, empty virtualenv at `tmp_path / "venv"`."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    return next((tmp_path / "venv").glob("lib/*/site-packages"))
