"""System call filters, for the few things that neither namespaces nor Landlock keep from an agent."""

import errno
import os
import socket
import struct
import sys
from typing import TypeAlias

Code: TypeAlias = list[bytes]
"""Instructions in classic BPF."""

_MACHINES = ("x86_64", "aarch64")
_ARCHITECTURES = (0xC000003E, 0xC00000B7)
_NUMBERS = {
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "shmget": (29, 194),
    "semget": (64, 190),
    "msgget": (68, 186),
    "mq_open": (240, 180),
    "io_uring_setup": (425, 425),
    "socket": (41, 198),
    "sendto": (44, 206),
    "sendmsg": (46, 211),
    "sendmmsg": (307, 269),
}
_MACHINE = os.uname().machine
AVAILABLE = _MACHINE in _MACHINES and sys.maxsize > 1 << 32

_LOAD, _AND, _EQUALS, _HAS_BITS, _RETURN = 0x20, 0x54, 0x15, 0x45, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16
_X32, _MSG_FASTOPEN, _SOCKET_TYPE = 0x40000000, 0x20000000, 0xF
_KEYRINGS = ("add_key", "request_key", "keyctl")


def for_bubblewrap() -> bytes:
    """Keyrings belong to no namespace: an agent would hold the user's, and could leave notes in them."""
    return _program(_missing(*_KEYRINGS))


def for_landlock(*, network: bool, unix: bool) -> bytes:
    """Nothing that outlasts the agent can be made. Without `network`, nor can a way round the TCP rules."""
    # A ring makes calls that no filter sees.
    code = _missing(*_KEYRINGS, "shmget", "semget", "msgget", "mq_open", "io_uring_setup")
    sockets = _argument(0) + _when(_EQUALS, socket.AF_UNIX, _ALLOW if unix else _DENY)
    if network:
        return _program(code + _on("socket", sockets))
    plain = _argument(2) + _when(_EQUALS, 0, _ALLOW) + _when(_EQUALS, socket.IPPROTO_TCP, _ALLOW)
    tcp = _argument(1) + _step(_AND, _SOCKET_TYPE) + _when(_EQUALS, socket.SOCK_STREAM, plain) + _DENY
    sockets += _when(_EQUALS, socket.AF_INET, tcp) + _when(_EQUALS, socket.AF_INET6, tcp)
    code += _on("socket", sockets + _DENY)
    # TCP Fast Open connects without `connect`, which is all that older Landlocks watch.
    for name, flags in (("sendto", 3), ("sendmsg", 2), ("sendmmsg", 3)):
        code += _on(name, _argument(flags) + _when(_HAS_BITS, _MSG_FASTOPEN, _DENY))
    return _program(code)


def _step(operation: int, value: int, otherwise_skip: int = 0) -> Code:
    return [struct.pack("=HBBI", operation, 0, otherwise_skip, value)]


_ALLOW = _step(_RETURN, 0x7FFF0000)
_DENY = _step(_RETURN, 0x50000 | errno.EACCES)
_NO_SUCH_CALL = _step(_RETURN, 0x50000 | errno.ENOSYS)


def _program(code: Code) -> bytes:
    """The calls of 32-bit programs have other numbers, so they are all refused."""
    native = _step(_LOAD, _NUMBER) + _when(_HAS_BITS, _X32, _NO_SUCH_CALL) + code + _ALLOW
    architecture = _ARCHITECTURES[_MACHINES.index(_MACHINE)]
    return b"".join(_step(_LOAD, _ARCHITECTURE) + _when(_EQUALS, architecture, native) + _NO_SUCH_CALL)


def _when(test: int, value: int, then: Code) -> Code:
    return _step(test, value, len(then)) + then


def _on(name: str, then: Code) -> Code:
    return _when(_EQUALS, _NUMBERS[name][_MACHINES.index(_MACHINE)], then + _ALLOW)


def _missing(*names: str) -> Code:
    return [step for name in names for step in _on(name, _NO_SUCH_CALL)]


def _argument(index: int) -> Code:
    return _step(_LOAD, _ARGUMENTS + 8 * index)
