"""HTTP/1.1 on one connection, with h11."""

from collections.abc import Mapping

import h11
import trio
from attrs import frozen

from lifekernel.protocol.models.calls import Refusal

MAX_REQUEST_BYTES = 8 << 20
"""About two million tokens, so a larger request is an overflow of any context."""


@frozen
class Head:
    method: str
    target: str
    headers: Mapping[str, str]


class Connection:
    def __init__(self, stream: trio.SocketStream) -> None:
        self._stream = stream
        self._h11 = h11.Connection(h11.SERVER)

    @property
    def answering(self) -> bool:
        """Whether the head of a response has gone out."""
        return self._h11.our_state is h11.SEND_BODY

    async def next_head(self) -> Head | None:
        """None once the connection can take no more requests."""
        if (self._h11.our_state, self._h11.their_state) == (h11.DONE, h11.DONE):
            self._h11.start_next_cycle()
        event = await self._event() if self._h11.their_state is h11.IDLE else None
        if not isinstance(event, h11.Request):
            return None
        headers = {name.decode(): value.decode("ascii", "ignore") for name, value in event.headers}
        return Head(event.method.decode(), event.target.decode("ascii", "ignore"), headers)

    async def content(self) -> bytes:
        if self._h11.they_are_waiting_for_100_continue:
            await self._send(h11.InformationalResponse(status_code=100, headers=[]))
        content = bytearray()
        while isinstance(event := await self._event(), h11.Data):
            content += event.data
            if len(content) > MAX_REQUEST_BYTES:
                raise Refusal(f"a request is at most {MAX_REQUEST_BYTES >> 20} MiB", 413)
        return bytes(content)

    async def begin(self, status: int, kind: str, length: int | None = None) -> None:
        # The kernel has already made every retry that is worth making.
        headers = [("content-type", kind), ("x-should-retry", "false")]
        headers += [] if length is None else [("content-length", str(length))]
        await self._send(h11.Response(status_code=status, headers=headers))

    async def write(self, data: bytes) -> None:
        await self._send(h11.Data(data=data))

    async def finish(self, status: int, kind: str, content: bytes) -> None:
        if not self.answering:
            await self.begin(status, kind, len(content))
        await self._send(h11.Data(data=content), h11.EndOfMessage())

    async def _send(self, *events: h11.Event) -> None:
        await self._stream.send_all(b"".join(self._h11.send(event) or b"" for event in events))

    async def _event(self) -> object:
        while (event := self._h11.next_event()) is h11.NEED_DATA:
            self._h11.receive_data(await self._stream.receive_some())
        return event
