"""The judge actor rules on finished episodes. It keeps nothing between them."""

from lifekernel.actors.suites import load_suite
from lifekernel.protocol.requests import Rule, Setup
from lifekernel.protocol.suite import Verdict


class JudgeActor:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)

    def __call__(self, request: Rule) -> Verdict:
        return self._suite.judge(request.part).rule(request.report, request.dialogue)
