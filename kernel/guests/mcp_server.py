"""A `Counter` as an MCP server, on stdio or on streamable HTTP. The SDK answers both handshakes."""

import secrets
import socket
from importlib.metadata import version
from typing import Any

import anyio
import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from lifekernel.kernel.guests.counter import INSTRUCTIONS, Counter, Refused
from lifekernel.kernel.reports.escaping import one_line


def _server(counter: Counter) -> Server[Any]:
    async def list_tools(_: object, __: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=tool["name"], description=tool["description"], input_schema=tool["parameters"]
                )
                for tool in counter.tools()
            ]
        )

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            return _result(await anyio.to_thread.run_sync(counter.call, call.name, call.arguments or {}))
        except Refused as refusal:
            return _result(refusal.answer, failed=True)

    return Server(
        "lifekernel",
        version=version("lifekernel"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _result(value: object, *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=one_line(value))],
        structured_content=value if isinstance(value, dict) else None,
        is_error=failed,
    )


def serve_stdio(counter: Counter) -> None:
    """Until the client closes stdin. Meanwhile the SDK sends whatever else is printed to stderr."""

    async def attend() -> None:
        server = _server(counter)
        async with stdio_server() as (heard, said):
            await server.run(heard, said, server.create_initialization_options())

    anyio.run(attend)


def serve_http(counter: Counter, listener: socket.socket, token: str) -> None:
    """For ever. Given a loopback `host`, the SDK refuses any other Host or Origin."""
    app = _server(counter).streamable_http_app(host="127.0.0.1", stateless_http=True, json_response=True)
    config = uvicorn.Config(_guarded(app, token), log_config=None, access_log=False, ws="none")
    uvicorn.Server(config).run([listener])


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    refusal = JSONResponse(
        {"error": "send the header 'Authorization: Bearer TOKEN', as `lifekernel serve` printed it"},
        401,
        {"WWW-Authenticate": "Bearer"},
    )

    def admitted(scope: Scope) -> bool:
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode(), token.encode())

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope["type"] == "lifespan" or admitted(scope) else refusal)(scope, receive, send)

    return guard
