"""The models actor: the only way to a provider. It makes one attempt at a call, and says how it went."""

import ssl
from functools import cached_property, partial
from pathlib import Path

import httpx
import orjson
import trio
from attrs import evolve

from lifekernel.actors.providers.answers import read_json, read_stream
from lifekernel.actors.providers.endpoints import Endpoint, find_endpoint, read_variables
from lifekernel.actors.providers.failures import failure
from lifekernel.protocol.models.calls import Attempt, ModelCall
from lifekernel.protocol.requests import Complete, Forget, Setup

MAX_ANSWER_BYTES = 64 << 20
CONNECT_SECONDS = 15.0

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


class ModelsActor:
    def __init__(self, setup: Setup) -> None:
        self._variables = read_variables(Path(setup.folder))
        # One client for all episodes would spend its time scanning its pool.
        self._clients: dict[str, dict[str, httpx.AsyncClient]] = {}

    async def __call__(self, request: Complete | Forget) -> Attempt | None:
        if isinstance(request, Forget):
            for client in self._clients.pop(request.episode, {}).values():
                await client.aclose()
            return None
        endpoint = find_endpoint(request.call.model.provider, self._variables)
        attempt = Attempt("retry", billed=True, hung=True, problem=f"no answer in {request.timeout_s:g} s")
        with trio.move_on_after(request.timeout_s):
            attempt = await _attempt(self._client(request.episode, endpoint), endpoint, request.call)
        return evolve(attempt, problem=attempt.problem and endpoint.scrub(attempt.problem))

    def _client(self, episode: str, endpoint: Endpoint) -> httpx.AsyncClient:
        clients = self._clients.setdefault(episode, {})
        if endpoint.provider not in clients:
            clients[endpoint.provider] = httpx.AsyncClient(
                verify=self._tls,
                timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
                limits=httpx.Limits(max_connections=None, keepalive_expiry=2.0),
                trust_env=endpoint.host not in _LOOPBACK,
            )
        return clients[endpoint.provider]

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()


async def _attempt(client: httpx.AsyncClient, endpoint: Endpoint, call: ModelCall) -> Attempt:
    body, options = call.body, call.body.get("stream_options")
    options = options if isinstance(options, dict) else {}
    counts_unasked = call.api == "chat" and body.get("stream") and not options.get("include_usage")
    if counts_unasked:
        body = body | {"stream_options": options | {"include_usage": True}}
    headers = {"content-type": "application/json", **endpoint.headers(), **call.headers}
    sent, received = orjson.dumps(body), bytearray()
    try:
        async with client.stream("POST", endpoint.url(call.api), content=sent, headers=headers) as reply:
            async for data in reply.aiter_bytes():
                received += data
                if len(received) > MAX_ANSWER_BYTES:
                    return Attempt(
                        "failed", billed=True, problem=f"the answer is over {MAX_ANSWER_BYTES >> 20} MiB"
                    )
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
        return Attempt("retry", problem=f"cannot connect to {endpoint.host}: {str(error) or 'timed out'}")
    except httpx.HTTPError as error:
        return Attempt("retry", billed=True, problem=f"the connection broke: {error!r}")
    text = endpoint.scrub(received.decode(errors="replace"))
    diagnose = partial(failure, reply.status_code, reply.headers, asked=f"{sent.decode()} {call.headers}")
    if reply.status_code != 200:
        return diagnose(text)
    if body.get("stream") and not text.lstrip().startswith("{"):
        return read_stream(call.api, text, diagnose, keep_usage=not counts_unasked)
    return read_json(call.api, text, diagnose)
