"""The user actor speaks for the person in each episode, and decides when it is over."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.requests import Advise, Forget, Hear, OpenUser, Setup
from lifekernel.protocol.suite import User


class UserActor:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._users: Episodes[User] = Episodes()

    def __call__(self, request: OpenUser | Hear | Advise | Forget) -> object:
        match request:
            case OpenUser(episode, part):
                self._users[episode] = self._suite.user(part)
                return self._users[episode].open()
            case Hear(episode, reply):
                return self._users[episode].hear(reply)
            case Advise(episode, text):
                return self._users[episode].advised(text)
            case Forget(episode):
                self._users.pop(episode, None)
                return None
