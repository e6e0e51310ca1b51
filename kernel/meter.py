"""One episode's use of models. Every call is reserved, made, retried, settled and traced here."""

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import TypeAlias

import orjson
import trio
from attrs import evolve, frozen

from lifekernel.kernel.budget import Budget
from lifekernel.kernel.deadline import Deadline
from lifekernel.kernel.journal import Answers, Journal, Paid
from lifekernel.kernel.supervisor import Supervisor
from lifekernel.kernel.trace import Trace
from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, ProviderFault, RunHalted
from lifekernel.protocol.models import shaping
from lifekernel.protocol.models.calls import Attempt, Model, ModelCall, Role, Usage
from lifekernel.protocol.models.history import Abridger
from lifekernel.protocol.outcome import Ticket
from lifekernel.protocol.requests import Complete

Price: TypeAlias = Callable[[Usage], Decimal]

FIRST_BACKOFF_SECONDS = 0.5
MAX_WAIT_SECONDS = 120.0
"""A provider that asks for a longer wait than this is taken to be down."""
MAX_HANGS = 2
MIN_OUTPUT_TOKENS = 256
"""The last of the money buys a call with a lower output limit than it asked for, down to this."""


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


class Meter:
    def __init__(
        self,
        terms: Metering,
        actors: Supervisor,
        journal: Journal,
        ticket: Ticket,
        trace: Trace,
        deadline: Deadline,
    ) -> None:
        self.cost: Decimal | None = Decimal(0)
        """The agent's own, like `tokens`."""
        self.tokens = 0
        self.models = terms.models
        self._closed = trio.Event()
        self._terms, self._actors, self._journal = terms, actors, journal
        self._ticket, self._trace, self._deadline = ticket, trace, deadline
        self._earlier: dict[str, int] = {}
        self._consulted: list[str] = []
        self._one_at_a_time = trio.Lock()
        self.begin_chapter(0)

    @property
    def open(self) -> bool:
        return not self._closed.is_set()

    def close(self) -> None:
        """The episode is over: calls in flight are still settled, and no others are made."""
        self._closed.set()

    def begin_chapter(self, number: int) -> None:
        """A life may be resumed from any restart, so nothing stored after one depends on what came before."""
        self._chapter, self._asked, self._abridger = number, Counter[bytes](), Abridger()

    async def call(self, role: Role, call: ModelCall) -> Attempt:
        """The provider's answer, or its refusal. Raises `Refusal`, or whatever is to end the episode."""
        shaping.check(call)
        with self._deadline.held():
            if role != "agent" or (self._terms.max_episode_cost, self._terms.max_episode_tokens) == (
                None,
                None,
            ):
                return await self._answer(role, call)
            # The agent's caps are on what it really uses, which is known only after each call.
            async with self._one_at_a_time:
                self._check_caps(about_to_call=True)
                answer = await self._answer(role, call)
                self._check_caps(about_to_call=False)
                return answer

    def disown_consultations(self) -> None:
        """The user's or judge's model gave an unusable answer, which a later attempt must not get again."""
        for store in filter(None, (self._journal, self._terms.cache)):
            for key in self._consulted:
                store.forget(key)

    async def _answer(self, role: Role, call: ModelCall) -> Attempt:
        key, cache = self._key(role, call), self._terms.cache
        if role != "agent":
            self._consulted.append(key)
        if paid := self._journal.recall(key):
            source = "replay"
        elif paid := cache.recall(key) if cache else None:
            source, paid = "cache", evolve(paid, cost=Decimal(0))
        else:
            source, paid = "provider", await self._buy(role, call)
            for store in filter(None, (self._journal, cache)) if paid.attempt.result == "answered" else ():
                store.remember(key, self._ticket.number, paid)
        attempt, usage = paid.attempt, paid.attempt.usage or _guess(call, paid.attempt)
        self._earlier[attempt.response_id] = usage.input + usage.output
        if role == "agent":
            self.tokens += usage.input + usage.output
            self.cost = None if self.cost is None or paid.cost is None else self.cost + paid.cost
        self._record(role, call, paid, source)
        return attempt

    async def _buy(self, role: Role, call: ModelCall) -> Paid:
        hangs = 0
        for retry in range(self._terms.retries + 1):
            paid = await self._attempt(role, call)
            attempt = paid.attempt
            if attempt.result in ("answered", "refused"):
                return paid
            if attempt.result == "halt":
                raise RunHalted(f"{call.model}: {attempt.problem}")
            self._trace.add("models", {"type": "model_failure", "role": role, "problem": attempt.problem})
            hangs += attempt.hung
            wait = attempt.retry_after
            if wait is None:
                wait = min(30, FIRST_BACKOFF_SECONDS * 2**retry) * random.uniform(0.75, 1)
            hopeless = attempt.result == "failed" or hangs == MAX_HANGS or wait > MAX_WAIT_SECONDS
            if hopeless or retry == self._terms.retries or not self.open:
                break
            with trio.move_on_after(wait):
                await self._closed.wait()
        raise ProviderFault(f"{call.model}: {attempt.problem}")

    async def _attempt(self, role: Role, call: ModelCall) -> Paid:
        terms, number, price = self._terms, self._ticket.number, self._terms.prices.get(call.model)
        asked = shaping.output_limit(call)
        wanted = limit = terms.max_output_tokens if asked is None else asked

        def at_most(output: int) -> Decimal:
            worst = shaping.ceiling(call, output, self._earlier)
            return price(worst) if price else Decimal(0)

        most = at_most(wanted)
        reserved = await terms.budget.reserve(most, at_most(min(wanted, MIN_OUTPUT_TOKENS)))
        cost = Decimal(0)
        try:
            if reserved < most:
                limit = int(wanted * (reserved - at_most(0)) / (most - at_most(0)))
            if not self.open:
                raise ProviderFault("the episode is over")
            record = self._journal.reserve(
                number, self._trace.episode, role, call.model, reserved if price else None
            )
            # From here until the answer is read, the provider may have charged all that was reserved.
            cost, began = reserved, trio.current_time()
            attempt = await self._actors.ask(
                Complete(self._trace.episode, shaping.limited(call, limit), terms.timeout_s)
            )
            if attempt.usage and price:
                cost = price(attempt.usage)
            elif not attempt.billed:
                cost = Decimal(0)
            known = cost if price or not (attempt.billed or attempt.usage) else None
            self._journal.settle(record, attempt.usage, known, estimated=attempt.billed and not attempt.usage)
        finally:
            terms.budget.settle(number, reserved, cost)
        if attempt.truncated and limit < wanted:
            raise terms.budget.reached()
        if role == "agent" and attempt.result in ("answered", "refused"):
            self._deadline.charge(began)
        return Paid(attempt, known)

    def _check_caps(self, *, about_to_call: bool) -> None:
        caps = [
            ("tokens", self.tokens, self._terms.max_episode_tokens),
            ("dollars", self.cost, self._terms.max_episode_cost),
        ]
        for unit, used, cap in caps:
            if cap is not None and used is not None and (used >= cap if about_to_call else used > cap):
                raise AgentFault(
                    f"the agent used {used} {unit}, and an episode may use {cap}", "cost_exceeded"
                )

    def _key(self, role: Role, call: ModelCall) -> str:
        """No two seeds, repeats or askings of one question share a sample."""
        ticket = self._ticket
        place = [
            ticket.scenario.id,
            ticket.seed,
            ticket.repeat,
            self._chapter,
            role,
            self._terms.max_output_tokens,
        ]
        request = hashlib.sha256(orjson.dumps([place, codec.unstructure(call)], option=orjson.OPT_SORT_KEYS))
        self._asked[request.digest()] += 1
        return f"{request.hexdigest()}-{self._asked[request.digest()]}"

    def _record(self, role: Role, call: ModelCall, paid: Paid, source: str) -> None:
        attempt = paid.attempt
        readable = attempt.result == "answered" and not attempt.streamed
        message = {
            "type": "model_call",
            "role": role,
            "model": str(call.model),
            "api": call.api,
            "request": self._abridger.abridge(call.body),
            "status": attempt.status,
            "response": orjson.loads(attempt.body) if readable else attempt.body,
            "usage": codec.unstructure(attempt.usage),
            "cost_usd": None if paid.cost is None else float(paid.cost),
            "source": source,
        }
        self._trace.add("models", message)


def _guess(call: ModelCall, attempt: Attempt) -> Usage:
    """For the token cap alone, when the provider does not count: about four bytes make a token."""
    return Usage(len(orjson.dumps(call.body)) // 4, len(attempt.body) // 4) if attempt.billed else Usage()
