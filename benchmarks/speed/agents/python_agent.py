"""The errand, as a Python agent."""

import os

from errand import REPLY, steps

from lifekernel import Agent


class Runner(Agent):
    def act(self, observation: object) -> str:
        for name, arguments in steps(int(os.environ["CALLS"])):
            self.call(name, arguments)
        return REPLY
