"""The world actor holds the state of each episode in play, and runs the agent's moves on it."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.messages import Results
from lifekernel.protocol.requests import (
    Account,
    Act,
    Disturb,
    Forget,
    Live,
    Observe,
    OpenLife,
    OpenWorld,
    Setup,
)
from lifekernel.protocol.suite import Life, World


class WorldActor:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._worlds: Episodes[World] = Episodes()
        self._lives: Episodes[Life] = Episodes()

    def __call__(
        self, request: OpenWorld | Act | Disturb | OpenLife | Observe | Live | Account | Forget
    ) -> object:
        match request:
            case OpenWorld(episode, part):
                self._worlds[episode] = self._suite.world(part)
            case Act(episode, calls, exchange):
                return Results(tuple(self._worlds[episode].call(call, exchange) for call in calls))
            case Disturb(episode, disturbance):
                self._worlds[episode].disturb(disturbance)
            case OpenLife(episode, part):
                self._lives[episode] = self._suite.life(part)
            case Observe(episode):
                return self._lives[episode].observe()
            case Live(episode, move):
                return self._lives[episode].play(move)
            case Account(episode):
                return (self._lives[episode] if episode in self._lives else self._worlds[episode]).report()
            case Forget(episode):
                self._worlds.pop(episode, None)
                self._lives.pop(episode, None)
        return None
