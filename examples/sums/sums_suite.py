"""A whole suite: the user asks for the sum of some cards, which only a tool can show."""

import hashlib
from random import Random

from lifekernel.protocol.messages import CallError, Observation, Result, Tool
from lifekernel.protocol.suite import (
    Cast,
    Check,
    Judge,
    Report,
    Scenario,
    Script,
    Source,
    Speech,
    Suite,
    User,
    Verdict,
    World,
)

READ_CARDS = Tool("read_cards", "The numbers on the cards.", {"type": "object", "properties": {}})


class Hand(Script):
    def __init__(self, size):
        self.size = size

    @property
    def scenario(self):
        return Scenario(f"sums.cards.{self.size}", "sums.cards", "sums", about=f"Add {self.size} numbers.")

    def cast(self, seed):
        """Each actor gets its own part, as JSON, and the agent gets none of them."""
        cards = Random(f"{seed}/{self.size}").sample(range(1000), self.size)
        return Cast(
            brief="Reply with a number and nothing else.",
            persona={},
            tools=(READ_CARDS,),
            world={"cards": cards},
            user={"request": "What do my cards add up to?"},
            judge={"sum": sum(cards)},
        )


class Table(World):
    def __init__(self, cards):
        self.cards = cards

    def call(self, call, exchange):
        if call.name != READ_CARDS.name:
            return Result(call.id, False, error=CallError("unknown_tool", "the only tool is read_cards"))
        return Result(call.id, True, self.cards)

    def report(self):
        return Report(hashlib.sha256(repr(self.cards).encode()).hexdigest(), effects={})


class Asker(User):
    def __init__(self, request):
        self.request = request

    def open(self):
        return Speech(Observation(self.request))

    def hear(self, reply):
        return Speech(None)


class Marker(Judge):
    def __init__(self, total):
        self.expected = str(total)

    def rule(self, report, dialogue):
        reply = dialogue[-1].reply.strip()
        right = reply == self.expected
        return Verdict(right, float(right), (Check("the sum", right, self.expected, reply),))


class Sums(Suite):
    version = "1"

    def sources(self, path):
        """A run stores its sources, and is resumed only if they are unchanged. This suite reads no files."""
        return [] if path else [Source("sums/sizes", "2 5")]

    def load(self, source):
        return [Hand(int(size)) for size in source.text.split()]

    def world(self, part):
        return Table(part["cards"])

    def user(self, part):
        return Asker(part["request"])

    def judge(self, part):
        return Marker(part["sum"])
