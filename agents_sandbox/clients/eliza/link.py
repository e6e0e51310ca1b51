"""Joins the kernel to a server.mjs that is already running. It is a script, and needs no package."""

import os
import socket
import sys
import threading
from contextlib import suppress
from urllib.parse import urlsplit


def _upgrade(url: str, token: str) -> socket.socket:
    address = urlsplit(url)
    head = [
        "GET /api/benchmark/episode HTTP/1.1",
        f"Host: {address.netloc}",
        f"Authorization: Bearer {token}",
        "Connection: Upgrade",
        "Upgrade: lifekernel",
    ]
    try:
        server = socket.create_connection((address.hostname, address.port or 80))
    except OSError as error:
        sys.exit(f"nothing answers at ELIZA_BENCH_URL, {url}: {error.strerror}")
    server.sendall("\r\n".join([*head, "", ""]).encode())
    return server


def _forward(server: socket.socket) -> None:
    with suppress(OSError):
        while data := os.read(0, 1 << 16):
            server.sendall(data)
        server.shutdown(socket.SHUT_WR)


def main(url: str, token: str) -> None:
    server = _upgrade(url, token)
    lines = server.makefile("rb")
    status = lines.readline().split()[1:2]
    if status == [b"401"]:
        sys.exit(f"the server at {url} refuses ELIZA_BENCH_TOKEN")
    if status != [b"101"]:
        sys.exit(f"what answers at {url} is not Lifekernel's server.mjs")
    while lines.readline().strip():
        pass
    if not lines.peek(1):
        sys.exit("elizaOS did not start, and the server's output says why")
    threading.Thread(target=_forward, args=(server,), daemon=True).start()
    for line in lines:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(os.environ["ELIZA_BENCH_URL"], os.environ["ELIZA_BENCH_TOKEN"])
