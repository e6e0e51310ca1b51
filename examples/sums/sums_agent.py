"""An installed agent, which solves the suite beside it."""

from lifekernel import Agent


class Adder(Agent):
    def act(self, observation):
        return str(sum(self.call("read_cards")))
