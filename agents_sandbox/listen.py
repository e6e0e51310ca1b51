"""The first program in a sandbox that has services: `listen.py DESCRIPTOR PORT,PORT,... COMMAND...`.

A socket belongs to the network in which it was made. So this listens on the sandbox's loopback, hands
the listeners to the kernel and becomes the agent, and no process has to stay behind to forward.
"""

import _socket  # The socket module would add half to this script's time.
import os
import sys


def listen_on(port: int) -> _socket.socket:
    """Listen on every address, so that `localhost` works in either family. Only loopback exists here."""
    try:
        listener = _socket.socket(_socket.AF_INET6)
        listener.setsockopt(_socket.IPPROTO_IPV6, _socket.IPV6_V6ONLY, 0)
    except OSError:
        listener = _socket.socket(_socket.AF_INET)
    listener.bind(("", port))
    listener.listen(_socket.SOMAXCONN)
    return listener


def main(descriptor: str, ports: str, *argv: str) -> None:
    kernel = _socket.socket(fileno=int(descriptor))
    for port in ports.split(","):
        listener = listen_on(int(port))
        rights = listener.fileno().to_bytes(4, sys.byteorder)
        kernel.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, rights)])
        listener.close()
    kernel.close()
    # Python ignores SIGPIPE, and the agent would inherit that.
    signals = sys.modules["_signal"]
    signals.signal(signals.SIGPIPE, signals.SIG_DFL)
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main(*sys.argv[1:])
