"""Sorting stdout into messages and log, however the pipe cuts it."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekernel.protocol.errors import AgentFault
from lifekernel.protocol.framing import MAX_OUTPUT_BYTES, LineSplitter, Log

quick = settings(derandomize=True, deadline=None, max_examples=200)
output = st.text("{}a \n", max_size=40).map(str.encode)
cuts = st.lists(st.integers(0, 40), max_size=8)


def pieces(data: bytes, at: list[int]) -> list[bytes]:
    return [data[start:end] for start, end in pairwise([0, *sorted(at), None]) if data[start:end]]


@quick
@given(output, cuts)
def test_lines_that_start_with_a_brace_are_messages_and_the_rest_is_log(data: bytes, at: list[int]) -> None:
    splitter, lines = LineSplitter(100), data.splitlines(keepends=True)
    fed = [splitter.feed(piece) for piece in pieces(data, at)]
    messages = [message for found, _ in fed for message in found] + splitter.finish()
    assert messages == [line.removesuffix(b"\n") for line in lines if line.startswith(b"{")]
    assert b"".join(log for _, log in fed) == b"".join(line for line in lines if not line.startswith(b"{"))


def test_a_byte_order_mark_does_not_hide_the_first_message() -> None:
    assert LineSplitter(100).feed(b"\xef\xbb\xbf{}\n") == ([b"{}"], b"")


def test_a_message_is_refused_as_soon_as_it_is_too_long_and_a_log_line_never_is() -> None:
    splitter = LineSplitter(4)
    assert splitter.feed(b"a long line\n{12}\n{123") == ([b"{12}"], b"a long line\n")
    with pytest.raises(AgentFault, match="limit of 4 bytes"):
        splitter.feed(b"4")


@quick
@given(output, cuts, st.integers(0, 20))
def test_a_long_log_keeps_its_start_and_its_end(data: bytes, at: list[int], limit: int) -> None:
    log, text, dropped = Log(limit), data.decode(), len(data) - limit
    for piece in pieces(data, at):
        log.add(piece)
    cut = f"{text[: limit // 2]}\n[{dropped} bytes dropped]\n{text[limit // 2 + dropped :]}"
    assert log.text() == (cut if dropped > 0 else text)


def test_a_flood_is_a_fault() -> None:
    log = Log(10)
    for _ in range(MAX_OUTPUT_BYTES >> 20):
        log.add(bytes(1 << 20))
    with pytest.raises(AgentFault, match="flooded"):
        log.add(b"x")
