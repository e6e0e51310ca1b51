"""The agent's time in an episode."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import trio

from lifekernel.protocol.errors import AgentFault


class Deadline:
    """It runs only while we are waiting for the agent, and the agent is not waiting for us."""

    def __init__(self, seconds: float | None) -> None:
        self.failure: Exception | None = None
        self._seconds = seconds
        self._left = math.inf if seconds is None else seconds
        self._scope: trio.CancelScope | None = None
        self._holds = 0
        self._since = -math.inf
        self._charged: list[tuple[float, float]] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        """Raises `AgentFault` when the time is up, or else whatever `abort` was given."""
        self.check()
        with trio.CancelScope() as scope:
            self._switch(scope, 0)
            try:
                yield
            finally:
                self._switch(None, 0)
        if scope.cancelled_caught:
            self.abort(AgentFault(f"the agent used all of its {self._seconds:g} s", "timeout"))
        self.check()

    def check(self) -> None:
        if self.failure is not None:
            raise self.failure

    @contextmanager
    def held(self) -> Iterator[None]:
        """Stop the clock: whether a wait for a model is the agent's is known only when it is over."""
        self._switch(self._scope, 1)
        try:
            yield
        finally:
            self._switch(self._scope, -1)

    def charge(self, since: float) -> None:
        """Count the held time from `since` until now after all. Overlapping charges count once."""
        now = trio.current_time()
        while self._charged and self._charged[-1][1] > since:
            start, end = self._charged.pop()
            self._left, since = self._left + end - start, min(since, start)
        self._charged.append((since, now))
        self._left -= now - since
        if self._left <= 0 and self._scope is not None:
            self._scope.cancel()

    def abort(self, failure: Exception) -> None:
        """End the episode from another task."""
        self.failure = self.failure or failure
        if self._scope is not None:
            self._scope.cancel()

    def _switch(self, scope: trio.CancelScope | None, holds: int) -> None:
        now = trio.current_time()
        if self._scope is not None and not self._holds:
            self._left -= now - self._since
        self._scope, self._holds, self._since = scope, self._holds + holds, now
        if scope is not None:
            scope.deadline = math.inf if self._holds and self._left > 0 else now + self._left
