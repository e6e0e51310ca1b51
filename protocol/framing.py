"""Sorting an agent's output into messages and log, in bounded memory."""

from lifekernel.protocol.errors import AgentFault

MAX_OUTPUT_BYTES = 64 << 20
"""Output past the log limit is only dropped. This much of it is a flood, which ends the episode."""

_BOM = b"\xef\xbb\xbf"


class Log:
    """What the agent printed. Past `limit` bytes, it keeps the start and the end."""

    def __init__(self, limit: int) -> None:
        self._head_size = limit // 2
        self._tail_size = limit - self._head_size
        self._head = bytearray()
        self._tail = bytearray()
        self._size = 0

    def add(self, data: bytes) -> None:
        self._size += len(data)
        room = self._head_size - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        del self._tail[: max(0, len(self._tail) - self._tail_size)]
        if self._size > MAX_OUTPUT_BYTES:
            raise AgentFault(f"the agent flooded its log with more than {MAX_OUTPUT_BYTES >> 20} MiB")

    def text(self) -> str:
        dropped = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{dropped} bytes dropped]\n".encode() if dropped else b""
        return (self._head + gap + self._tail).decode(errors="replace")


class LineSplitter:
    """Splits stdout: a line that starts with `{` is a message, and any other line is log."""

    def __init__(self, max_line_bytes: int) -> None:
        self._limit = max_line_bytes
        self._message: bytearray | None = None
        self._at_line_start = True
        self._opening: bytes | None = b""
        """The output so far, for as long as it may be the start of a byte order mark."""

    def feed(self, data: bytes) -> tuple[list[bytes], bytes]:
        """The messages that `data` completes, and its share of the log."""
        if self._opening is not None:
            self._opening += data
            if _BOM.startswith(self._opening):
                return [], b""
            data, self._opening = self._opening.removeprefix(_BOM), None
        messages: list[bytes] = []
        log: list[bytes] = []
        at = 0
        while at < len(data):
            if self._at_line_start and data.startswith(b"{", at):
                self._message = bytearray()
            # Log is taken up to the next message and not by the line, so that a flood stays cheap.
            end = data.find(b"\n{" if self._message is None else b"\n", at) + 1 or len(data)
            piece, at = data[at:end], end
            self._at_line_start = piece.endswith(b"\n")
            if self._message is None:
                log.append(piece)
                continue
            self._message += piece.removesuffix(b"\n")
            if len(self._message) > self._limit:
                raise AgentFault(f"a message is longer than the limit of {self._limit} bytes")
            if self._at_line_start:
                messages += self.finish()
        return messages, b"".join(log)

    def finish(self) -> list[bytes]:
        """The message in hand, if any: at the end of the output, a last line needs no newline."""
        message, self._message = self._message, None
        return [] if message is None else [bytes(message)]
