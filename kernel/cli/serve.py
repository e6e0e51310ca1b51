"""`serve`."""

import json
import os
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import click
from attrs import evolve, fields

from lifekernel.kernel.cli.command import Command, Status, say, say_json
from lifekernel.kernel.cli.flags import option
from lifekernel.kernel.cli.play import guest_flags
from lifekernel.kernel.reports.text import describe, falls_short
from lifekernel.kernel.runs.options import SERVE, Options, flag
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.messages import JsonObject

TOKEN_VARIABLE = "LIFEKERNEL_MCP_TOKEN"
LINGER_SECONDS = 5.0
"""After the last episode, the time that an HTTP client has to learn that it was the last."""


@click.command(cls=Command)
@click.option("--stdio", is_flag=True, help="Speak on stdin and stdout, for a client that starts the server.")
@click.option(
    "--port", metavar="PORT", type=click.IntRange(0, 65535), help="The HTTP port.  [default: a free one]"
)
@guest_flags
@option("per_scenario_timeout_s", "S", "The client's time in one episode.  [default: the suite's]", float)
@option("fail_under", "P", "Exit with status 1 if pass@1, or a life's H, is under P, from 0 to 1.", float)
def serve(port: int | None, *, stdio: bool, **given: Any) -> Status:
    """Let an MCP client be the agent, over streamable HTTP on the loopback, or over stdio.

    The HTTP token is new each time, unless LIFEKERNEL_MCP_TOKEN is set.
    """
    if stdio and port is not None:
        raise InputError("--port is for HTTP, so it does not go with --stdio")
    options = _from_anywhere(Options(agent=SERVE, **given))
    if stdio and sys.stdin.isatty():
        say("Your MCP client starts this server itself. Give it this configuration:", err=True)
        say_json(_stdio_configuration(options))
        return Status.OK

    from lifekernel.kernel.cli.progress import open_watcher
    from lifekernel.kernel.guests import mcp_server
    from lifekernel.kernel.guests.counter import Counter
    from lifekernel.kernel.guests.desk import Desk
    from lifekernel.kernel.store.folder import discard_run

    def outlast_run() -> None:
        desk.wait()
        time.sleep(LINGER_SECONDS)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = None if stdio else stack.enter_context(_listen(port or 0))
        desk = stack.enter_context(Desk(options, stack.enter_context(open_watcher())))
        counter = Counter(desk)
        if listener is None:
            say(json.dumps(_stdio_configuration(options)), err=True)
            _until_one_ends(partial(mcp_server.serve_stdio, counter))
        else:
            token = os.environ.get(TOKEN_VARIABLE, "").strip() or secrets.token_urlsafe(24)
            say("Give your MCP client this configuration, and tell it to call observe:", err=True)
            say_json(_http_configuration(listener, token))
            sys.stdout.flush()
            _until_one_ends(partial(mcp_server.serve_http, counter, listener.dup(), token), outlast_run)
    summary = desk.close()
    if stdio and desk.sitting is None and given["out"] is None:
        # Clients start a server just to ask what it offers, and that should leave no run behind.
        discard_run(desk.run.folder)
        return Status.OK
    say(describe(summary), err=True)
    return (
        Status.INCOMPLETE if not summary["complete"] else Status.FAILED if falls_short(summary) else Status.OK
    )


def _until_one_ends(*jobs: Callable[[], None]) -> None:
    """Each runs in a thread, so that a signal always finds the main one free to close the run."""
    endings: SimpleQueue[Exception | None] = SimpleQueue()

    def attempt(job: Callable[[], None]) -> None:
        try:
            job()
        except Exception as error:
            endings.put(error)
        finally:
            endings.put(None)

    for job in jobs:
        threading.Thread(target=attempt, args=(job,), daemon=True).start()
    if error := endings.get():
        raise error


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from None


def _from_anywhere(options: Options) -> Options:
    """With every path absolute: a client starts its servers in a folder of its own choosing."""
    from lifekernel.kernel.store.folder import fresh_name

    def anchored(pattern: str) -> str:
        head, colons, glob = pattern.partition("::")
        path = Path(head).expanduser()
        return f"{path.absolute()}{colons}{glob}" if head and path.exists() else pattern

    out = Path(options.out or fresh_name()).expanduser().absolute()
    return evolve(options, scenario=map(anchored, options.scenario), out=out)


def _stdio_configuration(options: Options) -> JsonObject:
    words = ["-m", "lifekernel", "serve", "--stdio"]
    for field in fields(Options):
        if field.name != "agent" and (value := getattr(options, field.name)) != field.default:
            for item in value if isinstance(value, tuple) else [value]:
                words += [flag(field.name)] if item is True else [flag(field.name), str(item)]
    return {"mcpServers": {"lifekernel": {"command": sys.executable, "args": words}}}


def _http_configuration(listener: socket.socket, token: str) -> JsonObject:
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
    server = {"type": "http", "url": url, "headers": {"Authorization": f"Bearer {token}"}}
    return {"mcpServers": {"lifekernel": server}}
