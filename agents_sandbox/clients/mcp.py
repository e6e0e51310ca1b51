"""An MCP server of tools alone. Clients reach it over stdio, through `relay.py` and a unix socket.

It is written out because the official SDK takes a second to import, and would do so in every episode.
"""

import json
import shlex
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

NAME = "lifekernel"

Json = dict[str, Any]

_BY_INITIALIZE = ("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05")
_BY_DISCOVERY = ("2026-07-28",)
_INFO = {"name": NAME, "version": "1"}
_ABOUT = {"capabilities": {"tools": {}}, "instructions": "Call observe first. It says what to do."}
# Only the newest revision asks for these, and the older ones ignore what they don't know.
_COMPLETE = {"resultType": "complete"}
_UNCACHED = {"ttlMs": 0, "cacheScope": "private"}


class _RpcError(Exception):
    """Its arguments are a JSON-RPC code and a message."""


@dataclass
class ToolCall:
    """A client's call, which waits until `answer` is called."""

    name: str
    arguments: Json
    result: Json = field(default_factory=dict)
    answered: threading.Event = field(default_factory=threading.Event)

    def answer(self, text: str, *, ok: bool = True) -> None:
        self.result = {"content": [{"type": "text", "text": text}], "isError": not ok}
        self.answered.set()


class Server:
    def __init__(self, folder: Path, tools: list[Json], submit: Callable[[ToolCall], None]) -> None:
        """`submit` is called on a thread of the connection's own."""
        self._tools = [
            {"name": tool["name"], "description": tool["description"], "inputSchema": tool["parameters"]}
            for tool in tools
        ]
        self._submit = submit
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(folder / "s"))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

        # One path with no arguments fits into any client's own kind of configuration.
        self.command = folder / "mcp-server"
        relay = [sys.executable, "-IS", str(Path(__file__).with_name("relay.py")), str(folder / "s")]
        self.command.write_text(f"#!/bin/sh\nexec {shlex.join(relay)}\n")
        self.command.chmod(0o700)
        self.entries = {NAME: {"command": str(self.command), "args": []}}
        self.config = folder / "mcp.json"
        self.config.write_text(json.dumps({"mcpServers": self.entries}))

    def _accept(self) -> None:
        while True:
            threading.Thread(target=self._attend, args=(self._listener.accept()[0],), daemon=True).start()

    def _attend(self, connection: socket.socket) -> None:
        with suppress(OSError), connection, connection.makefile("rb") as lines:
            for line in filter(bytes.strip, lines):
                if response := self._respond(line):
                    connection.sendall(json.dumps({"jsonrpc": "2.0", **response}).encode() + b"\n")

    def _respond(self, line: bytes) -> Json | None:
        try:
            message = json.loads(line, parse_constant=int)  # Which refuses NaN, as the kernel would.
        except (ValueError, RecursionError):
            return {"id": None, "error": {"code": -32700, "message": "that line is not JSON"}}
        if not isinstance(message, dict):
            return {"id": None, "error": {"code": -32600, "message": "a request is one JSON object"}}
        if "id" not in message or "method" not in message:
            return None
        try:
            result = self._result(message["method"], message.get("params") or {})
        except _RpcError as error:
            return {"id": message["id"], "error": dict(zip(("code", "message"), error.args, strict=True))}
        return {"id": message["id"], "result": result}

    def _result(self, method: object, params: object) -> Json:
        match method, params:
            case "initialize", {"protocolVersion": asked}:
                version = asked if asked in _BY_INITIALIZE else _BY_INITIALIZE[0]
                return {"protocolVersion": version, "serverInfo": _INFO, **_ABOUT}
            case "server/discover", _:
                about = {**_ABOUT, "_meta": {"io.modelcontextprotocol/serverInfo": _INFO}}
                return {"supportedVersions": _BY_DISCOVERY, **about, **_COMPLETE, **_UNCACHED}
            case "ping", _:
                return {}
            case "tools/list", _:
                return {"tools": self._tools, **_COMPLETE, **_UNCACHED}
            case "tools/call", {"name": str(name), **rest}:
                return self._call(name, rest.get("arguments")) | _COMPLETE
            case "initialize" | "tools/call", _:
                raise _RpcError(-32602, f"the params of {method} are incomplete")
        raise _RpcError(-32601, f"there is no method {method}")

    def _call(self, name: str, arguments: Any) -> Json:
        call = ToolCall(name, arguments or {})
        if isinstance(call.arguments, dict):
            self._submit(call)
        else:
            call.answer("arguments must be a JSON object", ok=False)
        call.answered.wait()
        return call.result
