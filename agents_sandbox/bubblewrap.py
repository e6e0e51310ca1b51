"""Saying a view in bubblewrap's options, and finding out whether bubblewrap works here."""

import os
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from attrs import frozen

from lifekernel.agents_sandbox.process import Invocation, complaint_of
from lifekernel.agents_sandbox.view import BARE_SYSTEM, Access, View

HOME = Path("/agent-home")
SCRATCH_MB = 256

_INSTALL = "install it with `apt install bubblewrap`, `dnf install bubblewrap` or `pacman -S bubblewrap`"
_ISOLATE = ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv", "--hostname", "sandbox")
# In a user namespace of its own making, an agent could mount a scratch folder of any size.
_NO_NESTING = ("--unshare-user", "--disable-userns")
# A slot's parent makes each episode's namespaces, and forbids nesting itself. Its capabilities hold only
# in the sandbox's user namespace, and each fork drops them before it runs any of the agent's code.
_AS_PARENT = (
    *("--unshare-user", "--as-pid-1"),
    *("--cap-add", "CAP_SYS_ADMIN", "--cap-add", "CAP_NET_ADMIN", "--cap-add", "CAP_SYS_RESOURCE"),
)


@frozen
class Bubblewrap:
    """A bubblewrap that works. `stops_nesting` needs version 0.8, and `caps_size` 0.7."""

    executable: str
    stops_nesting: bool
    caps_size: bool

    def options(
        self,
        view: View,
        folder: Path,
        variables: Mapping[str, str],
        sockets: Sequence[Path] = (),
        home: Path | None = None,
        *,
        network: bool = False,
        as_parent: bool = False,
    ) -> Iterator[str]:
        yield from _ISOLATE
        yield from _AS_PARENT if as_parent else _NO_NESTING if self.stops_nesting else ()
        yield from ["--share-net"] if network else ()
        yield from ("--proc", "/proc", "--dev", "/dev")
        yield from ("--bind", str(home), str(HOME)) if home else ()
        for scratch in ("/tmp", "/dev/shm", *([] if home else [str(HOME)])):
            yield from ("--size", str(SCRATCH_MB << 20)) if self.caps_size else ()
            yield from ("--tmpfs", scratch)

        # These have no size limit, so they are made read-only once everything is mounted in them.
        sealed = ["/", "/dev"]
        # Root needs no capability to change the host's settings in /proc. A parent seals it for each fork.
        sealed += [] if as_parent else ["/proc"]
        for path, access in view.mounts.items():
            mount = _mount(str(path), access)
            sealed += mount[1:] if "--tmpfs" in mount else ()
            yield from mount
        for link, target in view.links.items():
            # Relative, because bubblewrap may have to follow it before the new root is in place.
            yield from ("--symlink", os.path.relpath(target, link.parent), str(link))
        for socket in sockets:
            yield from ("--ro-bind", str(socket.resolve()), str(socket.absolute()))
        for mount_point in sealed:
            yield from ("--remount-ro", mount_point)

        for name, value in variables.items():
            yield from ("--setenv", name, value)
        yield from ("--chdir", str(folder))

    def rehearse(self, view: View, folder: Path) -> str | None:
        """Make a sandbox with nothing to do, and return bubblewrap's complaint if it cannot."""
        argv = [self.executable, *self.options(view, folder, {}), "/bin/sh", "-c", ":"]
        return complaint_of(Invocation(argv, Path("/"), {}))


def _mount(path: str, access: Access) -> tuple[str, ...]:
    """A hidden path is looked at for each launch, because run folders and sockets come and go."""
    if access is Access.READ:
        return ("--ro-bind-try", path, path)
    if access is Access.WRITE:
        return ("--bind-try", path, path)
    if not os.access(path, os.F_OK):
        return ()
    return ("--tmpfs", path) if Path(path).is_dir() else ("--dev-bind", os.devnull, path)


def find_bubblewrap() -> Bubblewrap | str:
    """The strictest way in which bubblewrap starts here, or else why it does not."""
    if sys.platform != "linux":
        return "bubblewrap exists only for Linux"
    executable = shutil.which("bwrap")
    return _probe(executable) if executable else f"bubblewrap is not installed: {_INSTALL}"


@cache
def _probe(executable: str) -> Bubblewrap | str:
    """Start one for real: containers and some distributions forbid the namespaces that it needs."""
    for stops_nesting, caps_size in ((True, True), (False, True), (False, False)):
        candidate = Bubblewrap(executable, stops_nesting, caps_size)
        if (complaint := candidate.rehearse(BARE_SYSTEM, HOME)) is None:
            return candidate
    return (
        f"bubblewrap is installed but cannot make a sandbox ({complaint}): "
        "it needs version 0.5 or later, and user namespaces, which Docker and Ubuntu 24.04 forbid by default"
    )
