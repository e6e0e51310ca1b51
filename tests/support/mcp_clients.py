"""The official Python MCP client, pointed at `lifekernel serve` by the configuration that it prints."""

import json
import os
import subprocess
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from support.commands import LIFEKERNEL, started


@contextmanager
def http_server(*flags: object) -> Iterator[tuple[subprocess.Popen[str], dict[str, Any]]]:
    with started(*LIFEKERNEL, "serve", *flags) as process:
        text = ""
        while not text.endswith("\n}\n"):
            line = process.stdout.readline()
            assert line, process.stderr.read()
            text += line
        yield process, json.loads(text)["mcpServers"]["lifekernel"]


@asynccontextmanager
async def over_http(server: dict[str, Any], mode: str) -> AsyncIterator[Client]:
    async with (
        httpx2.AsyncClient(headers=server["headers"], trust_env=False, timeout=120) as http,
        Client(streamable_http_client(server["url"], http_client=http), mode=mode) as client,
    ):
        yield client


@asynccontextmanager
async def over_stdio(mode: str, *flags: str) -> AsyncIterator[Client]:
    python, *words = LIFEKERNEL
    server = StdioServerParameters(
        command=python, args=[*words, "serve", "--stdio", *flags], env=dict(os.environ)
    )
    with Path("server.log").open("w") as log:
        async with Client(stdio_client(server, log), mode=mode) as client:
            yield client


async def call(client: Client, name: str, /, **arguments: Any) -> Any:
    result = await client.call_tool(name, arguments)
    value = json.loads(result.content[0].text)
    assert result.structured_content == value
    assert result.is_error == ("error" in value)
    return value
