"""A model provider on the loopback: a real HTTP server that refuses what the real ones refuse.

    with open_provider(lambda request: Say("Hello")) as provider:
        provider.use(monkeypatch, "openai")
        cli("run", "--agent", "openai", "--model", "openai/mock", "--price", PRICE)

It stands in for OpenAI, Anthropic, Cerebras and a Hermes endpoint at once, each under a path of its own.
"""

import json
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Literal

import pytest
from attrs import Factory, frozen

from support.provider_replies import Counts, Say, reply
from support.provider_requests import APIS, Rejected, Request, check

KEYS = {name: f"sk-dummy-{name}-0123456789" for name in APIS}
PRICE = "3,15,0.3,3.75"
"""For --price: what `Provider.spent` is counted at."""


@frozen
class Fail:
    """An error in place of an answer. With status 200, it is one that a router has hidden in a success."""

    status: int
    headers: dict[str, str] = Factory(dict)
    message: str = "Something went wrong."
    type: str = "api_error"


Mishap = Fail | Literal["hang", "drop", "cut", "no usage"]
"""`drop` closes the connection halfway through an answer, and `cut` ends it there as if it were whole."""
Policy = Callable[[Request], Say | Mishap]


class Provider:
    def __init__(self, policy: Policy, port: int) -> None:
        self.policy = policy
        """What the model says. It runs in the request's own thread, so it may wait."""
        self.mishaps = deque[Mishap | None]()
        """What befalls the next requests, one each. None lets one through."""
        self.requests: list[Request] = []
        """Every one that was accepted."""
        self.rejections: list[str] = []
        self.spent = Decimal(0)
        self.url = f"http://127.0.0.1:{port}"
        self.closing = threading.Event()
        self._lock = threading.Lock()

    def env(self, *keyed: str) -> dict[str, str]:
        """Variables that lead every provider here. Only those named get a key; an empty value is unset."""
        found = {"HERMES_MODEL": ""}
        for name in APIS:
            found[f"{name.upper()}_BASE_URL"] = f"{self.url}/{name}" + "/v1" * (name != "anthropic")
            found[f"{name.upper()}_API_KEY"] = KEYS[name] if name in keyed else ""
        return found

    def use(self, monkeypatch: pytest.MonkeyPatch, *keyed: str) -> None:
        for name, value in self.env(*keyed).items():
            monkeypatch.setenv(name, value)

    def accept(self, request: Request) -> tuple[Say, Mishap | None]:
        with self._lock:
            self.requests.append(request)
            mishap = self.mishaps.popleft() if self.mishaps else None
        if isinstance(mishap, Fail) or request.api == "embeddings":
            return Say(), mishap
        said = self.policy(request)
        return (said, mishap) if isinstance(said, Say) else (Say("Hello."), said)

    def charge(self, counts: Counts) -> None:
        tokens = (counts.fresh, counts.output, counts.cache_read, counts.cache_write)
        cost = sum(count * Decimal(rate) for count, rate in zip(tokens, PRICE.split(","), strict=True))
        with self._lock:
            self.spent += Decimal(cost) / 10**6


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024
    provider: Provider


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Silenced: `Provider.requests` is the log."""

    def do_POST(self) -> None:
        provider = self.server.provider
        content = self.rfile.read(int(self.headers["content-length"]))
        try:
            request = check(self.path, {k.lower(): v for k, v in self.headers.items()}, content, KEYS)
        except Rejected as no:
            provider.rejections.append(str(no))
            return self._fail(Fail(no.status, message=str(no), type="invalid_request_error"))
        said, mishap = provider.accept(request)
        if isinstance(mishap, Fail):
            return self._fail(mishap, streamed=request.streams)
        text, counts = reply(request, said, with_usage=mishap != "no usage")
        provider.charge(counts)
        whole = text.encode()
        sent = whole[: len(whole) // 2] if mishap in ("drop", "cut") else whole
        self.close_connection = mishap in ("drop", "hang")
        if mishap == "hang":
            provider.closing.wait()
            return None
        return self._send(200, {}, sent, len(sent if mishap == "cut" else whole), streamed=request.streams)

    def _fail(self, fail: Fail, *, streamed: bool = False) -> None:
        text = json.dumps({"type": "error", "error": {"type": fail.type, "message": fail.message}})
        streamed = streamed and fail.status == 200
        content = (f"event: error\ndata: {text}\n\n" if streamed else text).encode()
        self._send(fail.status, fail.headers, content, len(content), streamed=streamed)

    def _send(self, status: int, more: dict[str, str], content: bytes, size: int, *, streamed: bool) -> None:
        kind = "text/event-stream" if streamed else "application/json"
        self.send_response(status)
        for name, value in {"content-type": kind, "content-length": str(size), **more}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def open_provider(policy: Policy = lambda _: Say("Hello.")) -> Iterator[Provider]:
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.provider = Provider(policy, server.server_port)
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server.provider
        finally:
            server.provider.closing.set()
            server.shutdown()
            thread.join()
