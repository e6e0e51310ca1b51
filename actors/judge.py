"""The judge actor rules on finished episodes."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.requests import Advise, Forget, Rule, Setup
from lifekernel.protocol.suite import Judge


class JudgeActor:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._judges: Episodes[Judge] = Episodes()

    def __call__(self, request: Rule | Advise | Forget) -> object:
        match request:
            case Rule(episode, part, report, dialogue):
                self._judges[episode] = self._suite.judge(part)
                return self._judges[episode].rule(report, dialogue)
            case Advise(episode, text):
                return self._judges[episode].advised(text)
            case Forget(episode):
                self._judges.pop(episode, None)
                return None
