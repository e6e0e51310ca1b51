"""The viewer on loopback. A run holds answers and an agent's private notes, so no other site may read it."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any

import orjson

from lifekernel.kernel.viewer.library import Library
from lifekernel.kernel.viewer.page import STATIC, policy
from lifekernel.protocol.errors import InputError

ADDRESS = "127.0.0.1"

_HOSTS = (ADDRESS, "localhost")
_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_HEADERS = {
    "Content-Security-Policy": policy("'self'", "'self'") + "; connect-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, library: Library, port: int) -> None:
        self.library = library
        # A request picks from this table, and is never made into a path.
        self.files = {
            f"/{file.relative_to(STATIC).as_posix()}": file
            for file in STATIC.rglob("*")
            if file.suffix in _KINDS
        } | {"/": STATIC / "index.html"}
        try:
            super().__init__((ADDRESS, port), _Handler)
        except OSError as error:
            raise InputError(
                f"cannot serve on port {port}: {error.strerror}; choose another --port"
            ) from None

    @property
    def url(self) -> str:
        return f"http://{ADDRESS}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        """Less the look-up of this machine's name, which is slow when it is offline."""
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        # Another site can point its own name at this address. The port is free to differ, for a tunnel.
        if self.headers.get("Host", "").partition(":")[0].lower() not in _HOSTS:
            self._refuse(HTTPStatus.FORBIDDEN, f"the viewer answers only as {' or '.join(_HOSTS)}")
        elif file := self.server.files.get(path):
            self._send(HTTPStatus.OK, _KINDS[file.suffix], file.read_bytes())
        elif path.startswith("/data/"):
            self._send_document(path.removeprefix("/data/"))
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such page")

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks for news every second or two, which would bury the address."""

    def _send_document(self, name: str) -> None:
        try:
            document = self.server.library.document(name)
        except InputError as error:
            self._refuse(HTTPStatus.CONFLICT, str(error))
            return
        if document is None:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such run or episode")
        else:
            self._send(HTTPStatus.OK, "application/json", orjson.dumps(document))

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(status, "text/plain", reason.encode(errors="replace"))

    def _send(self, status: HTTPStatus, kind: str, content: bytes) -> None:
        self.send_response(status)
        headers = _HEADERS | {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(content))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)
