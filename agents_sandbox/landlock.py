"""Saying a view in Landlock's rules, and finding out whether Landlock works here."""

import os
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from attrs import frozen

from lifekernel.agents_sandbox import confine, seccomp
from lifekernel.agents_sandbox.confine import allow_path, allow_port, call
from lifekernel.agents_sandbox.process import Invocation, complaint_of
from lifekernel.agents_sandbox.program import bare_script
from lifekernel.agents_sandbox.view import BARE_SYSTEM, Access, View

_CONFINE = bare_script("confine.py")
_CREATE_RULESET, _ASK_VERSION = 444, 1
# The versions of Landlock that brought each of these.
_TCP_SINCE, _IOCTL_SINCE, _SCOPES_SINCE, _UNIX_SINCE = 4, 5, 6, 9

_BIND_TCP, _CONNECT_TCP = 1, 2
_ABSTRACT_SOCKETS, _SIGNALS = 1, 2
_FIRST_RIGHTS = confine.IOCTL - 1
_RIGHTS = {
    Access.READ: confine.EXECUTE | confine.READ_FILE | confine.LIST,
    Access.WRITE: _FIRST_RIGHTS & ~(confine.MAKE_CHARACTER | confine.MAKE_BLOCK),
    Access.LISTED: confine.LIST,
}
_DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
# No more of /proc than this: anyone may read the kernel's command line there, and it holds the seed.
_ABOUT_THE_MACHINE = ("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu")


@frozen
class Landlock:
    """A Landlock that works. What it can stop depends on its `version`."""

    version: int

    def confine(
        self,
        invocation: Invocation,
        stack: ExitStack,
        view: View,
        *,
        scratch: Sequence[Path] = (),
        sockets: Sequence[Path] = (),
        ports: Sequence[int] | None = (),
    ) -> Invocation:
        """The same, held to `view`, `scratch`, `sockets` and `ports`. With `None` the network is open."""
        guards_unix = self.version >= _UNIX_SINCE
        ruleset = self._new_ruleset(network=ports is None)
        stack.callback(os.close, ruleset)
        for path, rights in _grants(view, scratch):
            allow_path(ruleset, path, rights)
        for socket in sockets if guards_unix else ():
            allow_path(ruleset, str(socket.resolve()), confine.CONNECT_UNIX)
        for port in ports or ():
            allow_port(ruleset, port, _CONNECT_TCP)
        calls = seccomp.for_landlock(network=ports is None, unix=guards_unix or bool(sockets))
        argv = [*_CONFINE.argv, str(ruleset), calls.hex(), *invocation.argv]
        return Invocation(argv, invocation.folder, invocation.variables, [ruleset])

    def rehearse(self, view: View, folder: Path) -> str | None:
        """Confine a shell that enters `folder` and must fail to read outside. Returns any complaint."""
        script = (
            'cd "$0" || exit; if (: </proc/version) 2>/dev/null; then echo it hides nothing >&2; exit 1; fi'
        )
        with ExitStack() as stack:
            trial = Invocation(["/bin/sh", "-c", script, str(folder)], Path("/"), {})
            return complaint_of(self.confine(trial, stack, view))

    def _new_ruleset(self, *, network: bool) -> int:
        files = _FIRST_RIGHTS
        files |= confine.IOCTL if self.version >= _IOCTL_SINCE else 0
        files |= confine.CONNECT_UNIX if self.version >= _UNIX_SINCE else 0
        scopes = _ABSTRACT_SOCKETS | _SIGNALS if self.version >= _SCOPES_SINCE else 0
        denied = struct.pack("=QQQ", files, 0 if network else _BIND_TCP | _CONNECT_TCP, scopes)
        return call("syscall", _CREATE_RULESET, denied, len(denied), 0)


def _grants(view: View, scratch: Sequence[Path]) -> Iterator[tuple[str, int]]:
    """Worked out for each launch, because files come and go."""
    mounts = {str(path): access for path, access in view.mounts.items()}
    mounts |= {os.path.realpath(path): Access.WRITE for path in scratch}
    mounts |= dict.fromkeys(_ABOUT_THE_MACHINE, Access.READ) | dict.fromkeys(_DEVICES, Access.WRITE)
    covers = [path for path, access in view.mounts.items() if access in (Access.HIDDEN, Access.LISTED)]
    split = {str(parent) for path in covers for parent in path.parents}

    def around(path: str, rights: int) -> Iterator[tuple[str, int]]:
        """A rule holds for all that is below it, so a folder with a secret is allowed entry by entry."""
        if path not in split or rights == confine.LIST:
            yield path, rights
            return
        yield path, confine.LIST  # Python cannot import from a folder that it cannot list.
        with suppress(OSError), os.scandir(path) as entries:
            for entry in entries:
                if entry.path not in mounts and not entry.is_symlink():
                    yield from around(entry.path, rights)

    for path, access in mounts.items():
        if access is not Access.HIDDEN:
            yield from around(path, _RIGHTS[access])


@cache
def find_landlock() -> Landlock | str:
    """Landlock, if it really confines a program here, or else why it does not."""
    if sys.platform != "linux" or not seccomp.AVAILABLE:
        return "the Landlock tier exists only for Linux on x86-64 and ARM64"
    try:
        found = Landlock(call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION))
        if found.version < _TCP_SINCE:
            return "this Landlock cannot block TCP: that needs Linux 6.7 or later"
        complaint = found.rehearse(BARE_SYSTEM, Path("/"))
    except OSError as error:
        return f"Landlock is missing or switched off ({error.strerror}): it needs Linux 6.7 or later"
    return found if complaint is None else f"Landlock cannot confine a program here ({complaint})"
