"""The MCP server as a client starts it: `relay.py SOCKET` joins its stdin and stdout to the bridge."""

import os
import socket
import sys
import threading
from contextlib import suppress


def _copy(source: int, target: int) -> None:
    with suppress(OSError):
        while data := os.read(source, 1 << 16):
            while data:
                data = data[os.write(target, data) :]


def _ask(bridge: socket.socket) -> None:
    """A client that has closed its end still gets the answers that it is owed."""
    _copy(0, bridge.fileno())
    bridge.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    bridge = socket.socket(socket.AF_UNIX)
    bridge.connect(sys.argv[1])
    threading.Thread(target=_ask, args=(bridge,), daemon=True).start()
    _copy(bridge.fileno(), 1)
