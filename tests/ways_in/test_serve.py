import json
import socket
from pathlib import Path

import httpx
import pytest

from support.commands import cli, finish, rows
from support.errands import errands
from support.mcp_clients import call, http_server, over_http, over_stdio

MODERN = "2026-07-28"


async def test_over_http_both_handshakes_share_one_run_and_strangers_are_refused() -> None:
    with http_server("--scenario", errands("one", "two"), "--out", "run") as (process, server):
        with httpx.Client(trust_env=False) as http:
            ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
            refusals = [
                http.post(server["url"], json=ping, headers=headers).status_code
                for headers in (
                    {},
                    {"Authorization": "Bearer guess"},
                    server["headers"] | {"Origin": "https://elsewhere.example"},
                )
            ]
        assert refusals == [401, 401, 403]

        async with over_http(server, "legacy") as client:
            assert client.protocol_version < MODERN
            names = [tool.name for tool in (await client.list_tools()).tools]
            assert names == ["observe", "reply", *(tool["name"] for tool in json.loads(cli("tools").stdout))]
            assert "observe" in (await call(client, "search_reminders"))["error"]["message"]
            first = await call(client, "observe")
            assert "title" in (await call(client, "create_reminder"))["error"]["message"]
            assert "text" in (await call(client, "reply", text=3))["error"]["message"]
            await call(client, "create_reminder", title=first["text"])
            ending = await call(client, "reply", text="Added.")
            assert (ending["end"]["reason"], ending["run_over"]) == ("respond", False)
            second = await call(client, "observe")

        async with over_http(server, "auto") as client:
            assert client.protocol_version >= MODERN
            assert await call(client, "observe") == second
            last = await call(client, "reply", text="No.")
            assert last["run_over"]
            assert (await call(client, "observe"))["run_over"]

        told = json.dumps([first, ending, second, last])
        assert not any(secret in told for secret in ("reminders.errand", "passed", "score"))
        process.terminate()
        assert finish(process).returncode == 0
    assert [row["passed"] for row in rows("run")] == [True, False]
    assert json.loads(Path("run/summary.json").read_text())["sandbox"] == "none"


async def test_over_stdio_a_client_that_starts_the_server_again_carries_on() -> None:
    flags = ("--scenario", errands("one", "two"), "--out", "run")
    async with over_stdio("legacy", *flags) as client:
        await call(client, "create_reminder", title=(await call(client, "observe"))["text"])
        await call(client, "reply", text="Added.")
        await call(client, "create_reminder", title=(await call(client, "observe"))["text"])
    assert [row["passed"] for row in rows("run")] == [True, None]

    async with over_stdio(MODERN, *flags) as client:
        assert (await call(client, "observe"))["text"].startswith("two")
        assert (await call(client, "reply", text="Added."))["end"]["summary"] == {"turns": 2, "calls": 1}
    assert [row["passed"] for row in rows("run")] == [True, True]
    assert '"mcpServers"' in Path("server.log").read_text()


def test_a_port_in_use_is_bad_input_and_makes_no_run(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1], "--out", "run")
    assert result.exit_code == 2
    assert "cannot listen on port" in result.stderr
    assert not Path("run").exists()
