"""The world actor holds the state of each episode in play, and runs the agent's calls on it."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.messages import Results
from lifekernel.protocol.requests import Account, Act, Disturb, Forget, OpenWorld, Setup
from lifekernel.protocol.suite import World


class WorldActor:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._worlds: Episodes[World] = Episodes()

    def __call__(self, request: OpenWorld | Act | Disturb | Account | Forget) -> object:
        match request:
            case OpenWorld(episode, part):
                self._worlds[episode] = self._suite.world(part)
            case Act(episode, calls, exchange):
                return Results(tuple(self._worlds[episode].call(call, exchange) for call in calls))
            case Disturb(episode, disturbance):
                self._worlds[episode].disturb(disturbance)
            case Account(episode):
                return self._worlds[episode].report()
            case Forget(episode):
                self._worlds.pop(episode, None)
        return None
