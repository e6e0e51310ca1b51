"""The first program of the Landlock tier: `confine.py RULESET_DESCRIPTOR FILTER_IN_HEX COMMAND...`.

It gives up its privileges for good, and becomes the agent. Standard library only.
"""

import ctypes
import os
import stat
import struct
import sys

EXECUTE, WRITE_FILE, READ_FILE, LIST, MAKE_CHARACTER, MAKE_BLOCK = (1 << bit for bit in (0, 1, 2, 3, 6, 11))
TRUNCATE, IOCTL, CONNECT_UNIX = (1 << bit for bit in (14, 15, 16))
_FOR_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | CONNECT_UNIX

_ADD_RULE, _RESTRICT_SELF = 445, 446  # The same on every processor that we know.
_PATH_BENEATH, _NET_PORT = 1, 2
_PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 22, 38, 2
_CAPABILITIES_V3 = 0x20080522
# Not all of /proc/self, whose `net` and `mountinfo` describe the host.
_ABOUT_ITSELF = ("cgroup", "cmdline", "comm", "limits", "maps", "stat", "statm", "status")
_LIBC = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: int | bytes | None) -> int:
    """Call a function of the C library, and raise `OSError` if it fails."""
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_LIBC, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def allow_path(ruleset: int, path: str, rights: int) -> None:
    """A link is not followed, so it allows nothing. Nor does a path that is gone or out of reach."""
    try:
        descriptor = os.open(path, os.O_PATH | os.O_NOFOLLOW)
    except OSError:
        return
    try:
        if rights := rights if stat.S_ISDIR(os.fstat(descriptor).st_mode) else rights & _FOR_FILES:
            call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", rights, descriptor), 0)
    finally:
        os.close(descriptor)


def allow_port(ruleset: int, port: int, rights: int) -> None:
    call("syscall", _ADD_RULE, ruleset, _NET_PORT, struct.pack("=QQ", rights, port), 0)


def drop_capabilities() -> None:
    """Also for root, who would otherwise get them back with the next program that it runs."""
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("capset", struct.pack("=Ii", _CAPABILITIES_V3, 0), bytes(24))


def _install_filter(program: bytes) -> None:
    held = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(held))
    call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0)


def main(descriptor: str, program: str, *argv: str) -> None:
    ruleset = int(descriptor)
    for name in _ABOUT_ITSELF:
        allow_path(ruleset, f"/proc/self/{name}", READ_FILE)
    drop_capabilities()
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
    _install_filter(bytes.fromhex(program))
    # Python ignores SIGPIPE, and the agent would inherit that.
    signals = sys.modules["_signal"]
    signals.signal(signals.SIGPIPE, signals.SIG_DFL)
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main(*sys.argv[1:])
