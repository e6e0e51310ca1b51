"""The example suite, with an actor that fails. FRAGILE is `ACTOR HOW TIMES`, and the file `falls` counts."""

import os
import signal
from pathlib import Path

from sums_suite import Hand, Sums


def stumble(actor):
    wanted, how, times = os.environ.get("FRAGILE", "nobody raises 0").split()
    falls = Path("falls")
    before = falls.read_text() if falls.exists() else ""
    if actor == wanted and len(before) < int(times):
        falls.write_text(before + "x")
        if how == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        raise SystemExit(9) if how == "exits" else ZeroDivisionError("on purpose")


class FragileHand(Hand):
    def cast(self, seed):
        stumble("director")
        return super().cast(seed)


class Fragile(Sums):
    def load(self, source):
        return [FragileHand(hand.size) for hand in super().load(source)]

    def world(self, part):
        world = super().world(part)
        call = world.call
        world.call = lambda *arguments: stumble("world") or call(*arguments)
        return world

    def user(self, part):
        return stumble("user") or super().user(part)

    def judge(self, part):
        return stumble("judge") or super().judge(part)
