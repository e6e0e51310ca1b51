"""What an actor holds for the episodes in play."""

from typing import NoReturn, TypeVar

from lifekernel.protocol.errors import HarnessFault

T = TypeVar("T")


class Episodes(dict[str, T]):
    def __missing__(self, episode: str) -> NoReturn:
        raise HarnessFault("it was restarted in the middle of the episode")
