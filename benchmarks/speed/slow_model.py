"""A provider on the loopback that takes a second over each step of the errand."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from agents.errand import REPLY, steps

WAIT = 1


class Ask(NamedTuple):
    at: float
    turn: int


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


@contextmanager
def open_slow_model(calls: int) -> Iterator[tuple[str, list[Ask]]]:
    """Gives its URL, and the list to which it adds each request."""
    asked: list[Ask] = []
    answers = [
        *(_completion(_call(turn, *step), "tool_calls") for turn, step in enumerate(steps(calls))),
        _completion({"content": REPLY}, "stop"),
    ]

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self) -> None:
            turn = self.rfile.read(int(self.headers["content-length"])).count(b'"tool_call_id"')
            asked.append(Ask(time.monotonic(), turn))
            time.sleep(WAIT)
            self.wfile.write(answers[turn])

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", asked
        finally:
            server.shutdown()


def share_of_ideal(asked: list[Ask], at_once: int) -> float:
    """How full the model is kept, from when `at_once` episodes have begun until the last one begins."""
    openings = sorted(ask.at for ask in asked if ask.turn == 0)
    first, last = openings[at_once - 1], openings[-1]
    waited = sum(max(0, min(ask.at + WAIT, last) - max(ask.at, first)) for ask in asked)
    return waited / (at_once * (last - first))


def _call(turn: int, name: str, arguments: object) -> dict[str, object]:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"content": None, "tool_calls": [{"id": f"call_{turn}", "type": "function", "function": function}]}


def _completion(message: dict[str, object], reason: str) -> bytes:
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
    body = json.dumps(
        {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
    ).encode()
    return b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b" % (
        len(body),
        body,
    )
