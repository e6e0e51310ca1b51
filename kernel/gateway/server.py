"""The gateway. It speaks to an agent as a provider would, and hands each call to that episode's meter."""

import secrets
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import h11
import orjson
import trio

from lifekernel.agents_sandbox.launcher import Service
from lifekernel.kernel.gateway import routes
from lifekernel.kernel.gateway.http import Connection, Head
from lifekernel.kernel.stage import Caller, Pass
from lifekernel.protocol.errors import InputError
from lifekernel.protocol.models.calls import Attempt, Model, Refusal

KEEP_ALIVE_SECONDS = 10.0

_JSON, _EVENTS = "application/json", "text/event-stream"


class Gateway:
    def __init__(self, models: Sequence[Model]) -> None:
        self._models = models
        self._callers: dict[str, Caller] = {}
        self._port: int | None = None

    async def listen(self, port: int, task_status: trio.TaskStatus[None]) -> None:
        """Serve on the host's loopback, for agents that are in no sandbox of ours."""
        try:
            listeners = await trio.open_tcp_listeners(port, host="127.0.0.1")
        except OSError as error:
            raise InputError(f"the gateway cannot listen on port {port}: {error.strerror}") from None
        self._port = listeners[0].socket.getsockname()[1]
        task_status.started()
        await trio.serve_listeners(partial(self._attend, self._callers), listeners)

    @contextmanager
    def admit(self, caller: Caller) -> Iterator[Pass]:
        """A token that is good for one episode."""
        token, model = f"lk-{secrets.token_hex(16)}", self._models[0]

        def variables(port: int) -> Mapping[str, str]:
            address = f"http://127.0.0.1:{port}"
            ticket.details.update(
                base_url=f"{address}/v1",
                anthropic_base_url=address,
                token=token,
                provider=model.provider,
                model=model.name,
            )
            return {
                **dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), f"{address}/v1"),
                **dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY"), token),
                **dict.fromkeys(("LIFEKERNEL_MODEL", "OPENAI_MODEL", "ANTHROPIC_MODEL"), model.name),
                "ANTHROPIC_BASE_URL": address,
                "LIFEKERNEL_PROVIDER": model.provider,
            }

        ticket = Pass(Service(partial(self._attend, {token: caller}), variables), {})
        if self._port is not None:
            variables(self._port)
        self._callers[token] = caller
        try:
            yield ticket
        finally:
            del self._callers[token]

    async def _attend(self, callers: Mapping[str, Caller], stream: trio.SocketStream) -> None:
        connection = Connection(stream)
        with suppress(h11.ProtocolError, trio.BrokenResourceError):
            while head := await connection.next_head():
                try:
                    answer = await self._answer(callers, connection, head)
                except Refusal as refusal:
                    answer = Attempt("refused", refusal.status, routes.error_body(refusal).decode())
                await _deliver(connection, answer)

    async def _answer(self, callers: Mapping[str, Caller], connection: Connection, head: Head) -> Attempt:
        content = await connection.content()
        caller = next((callers[token] for token in routes.token_in(head.headers) if token in callers), None)
        if caller is None:
            raise Refusal(
                "use this episode's token as the API key; it is in OPENAI_API_KEY, and in `start`", 401
            )
        route = routes.route_of(head.target)
        if head.method == "GET" and route.startswith("/models"):
            return Attempt("answered", 200, orjson.dumps(routes.listing(route, self._models)).decode())
        call = routes.read_call(route if head.method == "POST" else "", head.headers, content, self._models)
        result = caller(call)
        return await (_keeping_alive(connection, result) if call.body.get("stream") else result())


async def _keeping_alive(connection: Connection, result: Callable[[], Awaitable[Attempt]]) -> Attempt:
    """A stream is held back until it is whole, which makes retries safe. Meanwhile, comments go out."""
    while True:
        with trio.move_on_after(KEEP_ALIVE_SECONDS):
            return await result()
        if not connection.answering:
            await connection.begin(200, _EVENTS)
        await connection.write(b": waiting\n\n")


async def _deliver(connection: Connection, answer: Attempt) -> None:
    body = answer.body
    if connection.answering and not answer.streamed:
        body = f"event: error\ndata: {' '.join(body.splitlines())}\n\n"
    await connection.finish(answer.status, _EVENTS if answer.streamed else _JSON, body.encode())
