"""One episode's use of models: each call is recalled or bought, counted against the agent, and traced."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

import orjson
import trio
from attrs import evolve

from lifekernel.kernel.buyer import Buyer, Metering
from lifekernel.kernel.deadline import Deadline
from lifekernel.kernel.journal import Answers, Journal, Paid
from lifekernel.kernel.supervisor import Supervisor
from lifekernel.kernel.trace import Trace
from lifekernel.protocol import codec
from lifekernel.protocol.errors import AgentFault, ProviderFault
from lifekernel.protocol.models import shaping
from lifekernel.protocol.models.calls import Attempt, ModelCall, Refusal, Role, Usage
from lifekernel.protocol.models.history import Abridger
from lifekernel.protocol.outcome import Ticket

MAX_STORED_BYTES = 128 << 20
"""Of the agent's requests in one episode, less what each repeats. The kernel holds them until the end."""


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
        """Of the answers that the agent got, like `tokens`, whether they were bought now or before."""
        self.tokens = 0
        self.models = terms.models
        self._terms, self._ticket, self._trace, self._deadline = terms, ticket, trace, deadline
        self._buyer = Buyer(terms, actors, journal, ticket.number, trace)
        self._stores: dict[str, Answers] = {"replay": journal}
        if terms.cache:
            self._stores["cache"] = terms.cache
        self._responses: dict[str, int] = {}
        self._consulted: list[str] = []
        self._stored_bytes = 0
        self._one_at_a_time = trio.Lock()
        self.begin_chapter(0)

    @property
    def open(self) -> bool:
        return self._buyer.open

    def close(self) -> None:
        """The episode is over: calls in flight are still settled, and no others are made."""
        self._buyer.close()

    def begin_chapter(self, number: int) -> None:
        """A life may be resumed from any restart, so nothing stored after one depends on what came before."""
        self._chapter, self._asked, self._abridger = number, Counter[str](), Abridger()

    async def call(self, role: Role, call: ModelCall) -> Attempt:
        """The provider's answer, or its refusal. Raises `Refusal`, or whatever is to end the episode."""
        shaping.check(call)
        capped = (self._terms.max_episode_cost, self._terms.max_episode_tokens) != (None, None)
        with self._deadline.held():
            if role != "agent" or not capped:
                return await self._answer(role, call)
            # The agent's caps are on what it really uses, which is known only after each call.
            async with self._one_at_a_time:
                self._check_caps(about_to_call=True)
                answer = await self._answer(role, call)
                self._check_caps(about_to_call=False)
                return answer

    def check_outage(self) -> None:
        """The agent has stopped. If it was waiting for a provider that was failing, that is why."""
        for problem in self._buyer.setbacks.values():
            raise ProviderFault(f"the agent gave up waiting for {problem}")

    @contextmanager
    def consultation(self) -> Iterator[None]:
        """If the user's or judge's model makes no sense, a later attempt must not get the same answers."""
        self._consulted.clear()
        try:
            yield
        except ProviderFault:
            for store in self._stores.values():
                for key in self._consulted:
                    store.forget(key)
            raise

    async def _answer(self, role: Role, call: ModelCall) -> Attempt:
        earlier, key = self._builds_on(call), self._key(role, call)
        source, paid = self._recall(key, call) or ("provider", await self._buy(role, call, key, earlier))
        attempt, usage = paid.attempt, paid.attempt.usage or _guess(call, paid.attempt)
        self._responses[attempt.response_id] = usage.input + usage.output
        if role == "agent":
            self.tokens += usage.input + usage.output
            self.cost = None if self.cost is None or paid.cost is None else self.cost + paid.cost
        else:
            self._consulted.append(key)
        self._record(role, call, paid, source)
        return attempt

    def _recall(self, key: str, call: ModelCall) -> tuple[str, Paid] | None:
        price = self._terms.prices.get(call.model)
        for source, store in self._stores.items():
            if paid := store.recall(key):
                usage = paid.attempt.usage
                return source, evolve(paid, cost=price(usage)) if price and usage else paid
        return None

    async def _buy(self, role: Role, call: ModelCall, key: str, earlier: int) -> Paid:
        paid, began = await self._buyer.buy(role, call, earlier)
        if role == "agent":
            self._deadline.charge(began)
        if paid.attempt.result == "answered":
            for store in self._stores.values():
                store.remember(key, self._ticket.number, paid)
        return paid

    def _builds_on(self, call: ModelCall) -> int:
        """The tokens behind the stored response that a request names. Another episode's is out of reach."""
        previous = call.body.get("previous_response_id")
        if previous and not (isinstance(previous, str) and previous in self._responses):
            raise Refusal("'previous_response_id' must name a response from this episode")
        return self._responses[previous] if previous else 0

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
        place = [ticket.scenario.id, ticket.seed, ticket.repeat, self._chapter, role]
        request = [place, self._terms.max_output_tokens, codec.unstructure(call)]
        digest = hashlib.sha256(orjson.dumps(request, option=orjson.OPT_SORT_KEYS)).hexdigest()
        self._asked[digest] += 1
        return f"{digest}-{self._asked[digest]}"

    def _record(self, role: Role, call: ModelCall, paid: Paid, source: str) -> None:
        request = self._abridger.abridge(call.body)
        message = {
            "type": "model_call",
            "role": role,
            "model": str(call.model),
            "api": call.api,
            "request": request,
            "status": paid.attempt.status,
            "response": _readable(paid.attempt),
            "usage": codec.unstructure(paid.attempt.usage),
            "cost_usd": None if paid.cost is None else float(paid.cost),
            "source": source,
        }
        self._trace.add("models", message)
        if role == "agent":
            self._stored_bytes += len(orjson.dumps(request))
            if self._stored_bytes > MAX_STORED_BYTES:
                raise AgentFault(f"the agent sent models more than {MAX_STORED_BYTES >> 20} MiB of new text")


def _readable(attempt: Attempt) -> object:
    if attempt.result != "answered" or attempt.streamed:
        return attempt.body
    data = orjson.loads(attempt.body)
    return attempt.body if codec.depth_exceeds(data, codec.MAX_DEPTH) else data


def _guess(call: ModelCall, attempt: Attempt) -> Usage:
    """For the token cap, when the provider does not count: about four bytes make a token."""
    return Usage(len(orjson.dumps(call.body)) // 4, len(attempt.body) // 4) if attempt.billed else Usage()
