"""The parent from which a slot's agents are forked. It runs in the sandbox: standard library only.

Nothing is cleaned for the next episode, because nothing is reused: each gets new namespaces for its
processes, mounts, IPC and network, and Linux destroys them with all that they hold. The parent runs no
agent's code, and no agent can see it. It never reads a request or an agent's exit status, so its memory
tells a fork nothing of earlier episodes.
"""
# pathlib would make every fork larger.
# ruff: noqa: PTH115, PTH123, PTH211

import _socket  # The socket module is slow to import, and would make every fork larger.
import atexit
import gc
import json
import os
import resource
import select
import struct
import sys

from lifekernel.agents_sandbox.confine import call, drop_capabilities
from lifekernel.agents_sandbox.listen import listen_on

_MAX_REQUEST = 1 << 16

_NEW_MOUNTS, _NEW_IPC, _NEW_PIDS, _NEW_NETWORK = 0x20000, 0x8000000, 0x20000000, 0x40000000
_READ_ONLY, _NO_SUID_OR_DEVICES, _NO_EXEC, _BIND_TREE = 1, 2 | 4, 8, 0x1000 | 0x4000
_MOUNT_SETATTR, _AT_FDCWD, _PR_SET_DUMPABLE = 442, -100, 4
_SIOCSIFFLAGS, _LOOPBACK_UP = 0x8914, struct.pack("16sH22x", b"lo", 1)
_SIGNALS = sys.modules["_signal"]


class Parent:
    def __init__(self, descriptor: int) -> None:
        """Become the first process of namespaces that are ours to copy, unlike those of bubblewrap."""
        _write("/proc/self/oom_score_adj", "1000")
        call("prctl", _PR_SET_DUMPABLE, 0, 0, 0, 0)
        call("unshare", _NEW_MOUNTS | _NEW_PIDS)
        if child := os.fork():
            os.close(descriptor)
            os.waitpid(child, 0)
            os._exit(1)
        _mount("proc", "/proc", "proc", _NO_SUID_OR_DEVICES | _NO_EXEC)
        # In a user namespace of its own making, an agent could mount a scratch folder of any size.
        _write("/proc/sys/user/max_user_namespaces", "0")
        for shared in (b"/tmp", b"/dev/pts"):
            call("syscall", _MOUNT_SETATTR, _AT_FDCWD, shared, 0, struct.pack("4Q", _READ_ONLY, 0, 0, 0), 32)
        self._kernel = _socket.socket(fileno=descriptor)
        self._pids = os.open("/proc/self/ns/pid", os.O_RDONLY)
        self._mounts = os.open("/proc/self/mountinfo", os.O_RDONLY)
        self._changes = select.poll()
        self._changes.register(self._mounts, select.POLLPRI)
        self._in_tmp = list(os.scandir("/tmp"))
        self._leaves_nothing = False

    def serve(self) -> None:
        """Returns only in an agent's process, once for each episode."""
        # What Python sets up on first use would otherwise be set up in every fork.
        compile("", "", "exec")
        gc.freeze()  # Or the collector would make each fork copy every page.
        while True:
            call("unshare", _NEW_PIDS)
            if not (first := os.fork()):
                return self._begin_episode()
            call("setns", self._pids, _NEW_PIDS)
            # Linux reports the end of a namespace's first process only when all the others are gone.
            if os.waitpid(first, 0)[1] != 0:
                os._exit(1)
            self._kernel.send(b".")

    def exit(self, status: int) -> None:
        """End an agent's process. Taking Python apart costs more than all the rest of a warm start.

        So that is left out, unless a file or connection that the agent never closed could matter.
        """
        if not self._leaves_nothing:
            sys.exit(status)
        if threading := sys.modules.get("threading"):
            threading._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):
            try:  # noqa: SIM105 - nor is contextlib imported
                stream.flush()
            except Exception:
                pass
        os._exit(status)

    def _begin_episode(self) -> None:
        """In the episode's first process. Any error here ends the slot, and the kernel starts cold."""
        text, [(_, _, rights)], _, _ = self._kernel.recvmsg(_MAX_REQUEST, _socket.CMSG_SPACE(16))
        request, (*pipes, channel) = json.loads(text), struct.unpack("4i", rights)
        call("unshare", _NEW_MOUNTS | _NEW_IPC | (0 if request["network"] else _NEW_NETWORK))
        if self._changes.poll(0):
            raise OSError("a hidden file was replaced on the host, which uncovers it")
        self._mount_scratch(request["scratch_mb"], request["home"])
        listeners = [] if request["network"] else _listen(request["ports"])
        os.chdir(request["folder"])
        os.setpgid(0, 0)  # A signal to a process group reaches across namespaces.
        self._kernel.close()
        for number, pipe in enumerate(pipes):
            os.dup2(pipe, number)
        for descriptor in (self._pids, self._mounts, *pipes):
            os.close(descriptor)
        drop_capabilities()
        for name, most in request["limits"].items():
            _limit(getattr(resource, name), most)
        os.environ.update(request["variables"])
        self._leaves_nothing = request["leaves_nothing"]
        _fork_agent(_socket.socket(fileno=channel), listeners)

    def _mount_scratch(self, size_mb: int, home: "str | None") -> None:
        # Our own home is the folder of all the homes that the kernel keeps. Either mount covers it.
        homes = os.environ["HOME"]
        if home:
            _mount(f"{homes}/{home}", homes, None, _BIND_TREE)
        os.chdir("/tmp")
        for folder in ("/tmp", "/dev/shm", *([] if home else [homes])):
            _mount("tmpfs", folder, "tmpfs", _NO_SUID_OR_DEVICES, f"mode=755,size={size_mb}m")
        # What the agent is shown under /tmp has just been covered, but our working folder still leads to it.
        for entry in self._in_tmp:
            if entry.is_symlink():
                os.symlink(os.readlink(entry.name), entry.path)
                continue
            (os.mkdir if entry.is_dir() else os.mknod)(entry.path)
            _mount(entry.name, entry.path, None, _BIND_TREE)
        # Read-only, because root needs no capability to change the host's settings there.
        _mount("proc", "/proc", "proc", _READ_ONLY | _NO_SUID_OR_DEVICES | _NO_EXEC)


def _fork_agent(channel: _socket.socket, listeners: "list[_socket.socket]") -> None:
    """The agent is not the first process, which ignores signals and has to reap orphans."""
    rights = b"".join(struct.pack("i", listener.fileno()) for listener in listeners)
    channel.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, rights)] if rights else [])
    for listener in listeners:
        listener.close()
    on_interrupt = _SIGNALS.signal(_SIGNALS.SIGINT, _SIGNALS.SIG_DFL)
    if not (agent := os.fork()):
        channel.close()
        _SIGNALS.signal(_SIGNALS.SIGINT, on_interrupt)
        call("prctl", _PR_SET_DUMPABLE, 1, 0, 0, 0)
        return
    while (ended := os.wait())[0] != agent:
        pass
    channel.send(b"%d" % os.waitstatus_to_exitcode(ended[1]))
    os._exit(0)


def _listen(ports: "list[int]") -> "list[_socket.socket]":
    handle = _socket.socket()
    call("ioctl", handle.fileno(), _SIOCSIFFLAGS, _LOOPBACK_UP)
    handle.close()
    return [listen_on(port) for port in ports]


def _limit(kind: int, most: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (most if ceiling < 0 else min(most, ceiling),) * 2)


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def _mount(source: str, target: str, kind: "str | None", flags: int, options: str = "") -> None:
    names = (None if name is None else os.fsencode(name) for name in (source, target, kind))
    call("mount", *names, flags, options.encode())
