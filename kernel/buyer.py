"""Getting an answer from a provider: each attempt is reserved for, written down, made and settled."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from itertools import count
from typing import TypeAlias

import trio
from attrs import evolve, frozen

from lifekernel.kernel.budget import Budget
from lifekernel.kernel.journal import Answers, Journal, Paid
from lifekernel.kernel.supervisor import Supervisor
from lifekernel.kernel.trace import Trace
from lifekernel.protocol.errors import ProviderFault, RunHalted
from lifekernel.protocol.models import shaping
from lifekernel.protocol.models.calls import Attempt, Model, ModelCall, Role, Usage
from lifekernel.protocol.requests import Complete

Price: TypeAlias = Callable[[Usage], Decimal]

FIRST_BACKOFF_SECONDS = 0.5
MAX_BACKOFF_SECONDS = 30.0
MAX_WAIT_SECONDS = 120.0
"""A provider that asks for a longer wait than this is taken to be down."""
MAX_HANGS = 2

_OVER = "the episode is over"


@frozen(kw_only=True)
class Metering:
    """The terms on which a run uses models."""

    models: Mapping[Role, Model]
    prices: Mapping[Model, Price]
    """A model with no price here costs an unknown amount."""
    budget: Budget
    cache: Answers | None
    max_output_tokens: int
    timeout_s: float
    retries: int
    max_episode_cost: Decimal | None
    max_episode_tokens: int | None


@frozen
class _Quote:
    """The most that a call can cost: so much for its prompt, and so much for each token of its limit."""

    prompt: Decimal = Decimal(0)
    token: Decimal = Decimal(0)

    @classmethod
    def of(cls, call: ModelCall, earlier: int, price: Price) -> "_Quote":
        dearest = max(shaping.prompt_ceilings(call, earlier), key=price)
        prompt = price(dearest)
        return cls(prompt, price(evolve(dearest, output=call.body.get("n") or 1)) - prompt)

    def at(self, limit: int) -> Decimal:
        return self.prompt + self.token * limit

    def limit_for(self, money: Decimal, wanted: int) -> int:
        return wanted if money >= self.at(wanted) else int((money - self.prompt) / self.token)


class Buyer:
    """It buys for one episode."""

    def __init__(
        self, terms: Metering, actors: Supervisor, journal: Journal, number: int, trace: Trace
    ) -> None:
        self.open = True
        self.setbacks: dict[object, str] = {}
        """For each of the agent's calls that is being tried again, what went wrong."""
        self._terms, self._actors, self._journal = terms, actors, journal
        self._number, self._trace = number, trace
        self._waits: set[trio.CancelScope] = set()

    def close(self) -> None:
        """Attempts in flight are still settled, and no others are made."""
        self.open = False
        for wait in self._waits:
            wait.cancel()

    async def buy(self, role: Role, call: ModelCall, earlier: int) -> tuple[Paid, float]:
        """An answer or a refusal, and when the attempt that got it began.

        `earlier` is the tokens of the stored response that the call builds on.
        """
        hangs, task = 0, trio.lowlevel.current_task()
        try:
            for retry in count():
                paid, began = await self._attempt(role, call, earlier)
                attempt, problem = paid.attempt, f"{call.model}: {paid.attempt.problem}"
                if attempt.result in ("answered", "refused"):
                    break
                self._trace.add("models", {"type": "model_failure", "role": role, "problem": problem})
                # After its end, a halt would cost the episode its result. The next one will meet it.
                if attempt.result == "halt" and self.open:
                    raise RunHalted(problem)
                hangs, wait = hangs + attempt.hung, _wait_after(attempt, retry)
                spent = retry == self._terms.retries or hangs == MAX_HANGS
                if spent or attempt.result != "retry" or wait > MAX_WAIT_SECONDS:
                    raise ProviderFault(problem)
                if role == "agent":
                    self.setbacks[task] = problem
                with self._while_open():
                    await trio.sleep(wait)
        finally:
            self.setbacks.pop(task, None)
        return paid, began

    async def _attempt(self, role: Role, call: ModelCall, earlier: int) -> tuple[Paid, float]:
        terms, price, episode = self._terms, self._terms.prices.get(call.model), self._trace.episode
        quote = _Quote.of(call, earlier, price) if price else _Quote()
        wanted, least = shaping.output_limits(call, terms.max_output_tokens)
        with self._while_open():
            reserved = await terms.budget.reserve(quote.at(wanted), quote.at(least))
        # Until the answer is read, the provider may have charged all that was reserved.
        cost: Decimal | None = reserved if price else None
        try:
            limit, began = quote.limit_for(reserved, wanted), trio.current_time()
            row = self._journal.reserve(self._number, episode, role, call.model, cost)
            attempt = await self._actors.ask(Complete(episode, shaping.limited(call, limit), terms.timeout_s))
            if attempt.usage:
                cost = price(attempt.usage) if price else None
            elif not attempt.billed:
                cost = Decimal(0)
            self._journal.settle(row, attempt.usage, cost, estimated=attempt.billed and not attempt.usage)
        finally:
            terms.budget.settle(self._number, reserved, cost or Decimal(0))
        if attempt.truncated and limit < wanted:
            raise terms.budget.reached("a whole answer")
        return Paid(attempt, cost), began

    @contextmanager
    def _while_open(self) -> Iterator[None]:
        """For a wait that the end of the episode cuts short."""
        if not self.open:
            raise ProviderFault(_OVER)
        with trio.CancelScope() as wait:
            self._waits.add(wait)
            try:
                yield
            finally:
                self._waits.remove(wait)
        if wait.cancelled_caught:
            raise ProviderFault(_OVER)


def _wait_after(attempt: Attempt, retry: int) -> float:
    if attempt.retry_after is not None:
        return attempt.retry_after
    return min(MAX_BACKOFF_SECONDS, FIRST_BACKOFF_SECONDS * 2.0**retry) * random.uniform(0.75, 1)
