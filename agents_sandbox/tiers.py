"""The ways of confining a program. Each prepares one launch, and leaves the clearing up on a stack."""

import os
import shutil
import socket
import tempfile
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol, TypeAlias

from attrs import Factory, define, frozen

from lifekernel.agents_sandbox import bubblewrap, seccomp
from lifekernel.agents_sandbox.landlock import Landlock
from lifekernel.agents_sandbox.process import Invocation
from lifekernel.agents_sandbox.program import Program, bare_script
from lifekernel.agents_sandbox.services import Service, host_port, serve, serve_inside
from lifekernel.agents_sandbox.trees import MARK
from lifekernel.agents_sandbox.view import View

MAX_THREADS = 2048
LISTEN = bare_script("listen.py")

_FIRST_SERVICE_PORT = 20100
# Before Linux 5.14 the limit on threads counted all of the user's, and not only those in the sandbox.
_COUNTS_THREADS_APART = [int(part) for part in os.uname().release.split(".")[:2] if part.isdigit()] >= [5, 14]

Server: TypeAlias = Callable[[], Awaitable[None]]


@define
class Launch:
    """One launch while it is being prepared. `servers` are to run for as long as the agent does."""

    variables: dict[str, str]
    sockets: Sequence[Path]
    services: Sequence[Service]
    home: Path | None
    stack: ExitStack
    servers: list[Server] = Factory(list)
    host_ports: list[int] = Factory(list)

    def listen_on_host(self) -> None:
        for service in self.services:
            listener = self.stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            self.host_ports.append(listener.getsockname()[1])
            self.variables |= service.variables(self.host_ports[-1])
            self.servers.append(partial(serve, listener, service))

    def serve_on(self, listeners: Sequence[socket.socket], services: Sequence[Service]) -> None:
        self.servers += [partial(serve, *pair) for pair in zip(listeners, services, strict=True)]

    def hand_over(self, content: bytes) -> int:
        """A descriptor from which a child can read `content`."""
        file = self.stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        file.write(content)
        file.seek(0)
        return file.fileno()


class Tier(Protocol):
    def prepare(self, launch: Launch) -> Invocation: ...


@frozen
class ProcessTier:
    """A session of its own, limits and a clean environment. Files and the network stay open."""

    program: Program
    memory_mb: int
    scratch: Path

    def prepare(self, launch: Launch) -> Invocation:
        root = Path(tempfile.mkdtemp(prefix="", dir=self.scratch))
        launch.stack.callback(_remove, root)
        home, temporary = launch.home or root / "home", root / "tmp"
        home.mkdir(exist_ok=True)
        temporary.mkdir()
        launch.listen_on_host()
        variables = {"HOME": str(home), "TMPDIR": str(temporary), **launch.variables, MARK: str(root)}
        return Invocation(_limited(self.program.argv, self.memory_mb), self.program.folder or home, variables)


@frozen
class LandlockTier:
    """The process tier, held to `view` and to the ports that it is given."""

    plain: ProcessTier
    landlock: Landlock
    view: View
    port: int | None
    network: bool

    def prepare(self, launch: Launch) -> Invocation:
        invocation = self.plain.prepare(launch)
        scratch = [Path(invocation.variables[MARK]), *filter(None, [launch.home])]
        ports = None if self.network else [*launch.host_ports, *filter(None, [self.port])]
        return self.landlock.confine(
            invocation, launch.stack, self.view, scratch=scratch, sockets=launch.sockets, ports=ports
        )


@frozen
class BubblewrapTier:
    """Namespaces of its own, in which it sees only `view`."""

    program: Program
    memory_mb: int
    bwrap: bubblewrap.Bubblewrap
    view: View
    port: int | None
    network: bool

    @property
    def threads(self) -> int | None:
        return MAX_THREADS if self.bwrap.stops_nesting and _COUNTS_THREADS_APART else None

    def prepare(self, launch: Launch) -> Invocation:
        argv = _limited(self.program.argv, self.memory_mb, self.threads)
        descriptors = []
        if services := self.connect(launch):
            ours, theirs = map(launch.stack.enter_context, socket.socketpair())
            launch.servers.append(partial(serve_inside, ours, list(services.values())))
            descriptors.append(theirs.fileno())
            argv = [*LISTEN.argv, str(theirs.fileno()), ",".join(map(str, services)), *argv]
        return self.enclose(argv, launch, descriptors)

    def connect(self, launch: Launch) -> Mapping[int, Service]:
        """Point the launch at its services, and return those that need a listener inside the sandbox."""
        if self.network:
            launch.listen_on_host()
            return {}
        services = self._number(launch.services)
        for port, service in services.items():
            launch.variables |= service.variables(port)
        return services

    def enclose(
        self, argv: Sequence[str], launch: Launch, descriptors: Sequence[int], *, as_parent: bool = False
    ) -> Invocation:
        home = str(bubblewrap.HOME)
        # An agent whose own folder is /tmp finds it read-only.
        temporary = home if Path("/tmp") in self.view.mounts else "/tmp"
        variables = {"HOME": home, "TMPDIR": temporary, **launch.variables}
        folder = self.program.folder or bubblewrap.HOME
        options = list(
            self.bwrap.options(
                self.view,
                folder,
                variables,
                launch.sockets,
                launch.home,
                network=self.network,
                as_parent=as_parent,
            )
        )
        if seccomp.AVAILABLE:
            descriptors = [*descriptors, launch.hand_over(seccomp.for_bubblewrap())]
            options += ["--seccomp", str(descriptors[-1])]
        # The options go in a file, because the agent can read bubblewrap's command line and environment.
        file = launch.hand_over(os.fsencode("".join(f"{option}\0" for option in options)))
        argv = [self.bwrap.executable, "--args", str(file), "--", *argv]
        return Invocation(argv, Path("/"), {}, [file, *descriptors], gate="--args")

    def _number(self, services: Sequence[Service]) -> Mapping[int, Service]:
        """Every port is free in a new network, so they can be chosen before it exists."""
        ports = (port for port in count(_FIRST_SERVICE_PORT) if port != self.port)
        numbered = dict(zip(ports, services, strict=False))
        return numbered | ({self.port: host_port(self.port)} if self.port else {})


def _limited(argv: Sequence[str], memory_mb: int, threads: int | None = None) -> list[str]:
    """A shell sets the limits and becomes the agent. A `preexec_fn` would cost a full fork of the kernel."""
    # The data limit, because Node reserves more address space than any sensible limit on that.
    limits = f"ulimit -c 0; ulimit -d {memory_mb << 10};"
    if threads:
        limits += f" ulimit -u {threads} || ulimit -p {threads};"  # bash's spelling, and then dash's.
    return ["/bin/sh", "-c", f'{{ {limits} }} 2>/dev/null; exec "$@"', "sandbox", *argv]


def _remove(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    if root.exists():  # Package caches, for one, make their folders read-only.
        for parent, folders, _ in os.walk(root):
            for folder in (Path(parent, name) for name in folders):
                with suppress(OSError):
                    if not folder.is_symlink():
                        folder.chmod(0o700)
        shutil.rmtree(root, ignore_errors=True)
