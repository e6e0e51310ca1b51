"""Taking a framing off a dialogue. Its filler is no part of what was asked, so it must sway no verdict."""

import re

from attrs import evolve, frozen

from lifekernel.protocol.suite import Exchange
from lifekernel.scenarios.lifeops.language.layout import readable
from lifekernel.scenarios.lifeops.language.relevance import echoes

_SENTENCE = re.compile(r"(?m)\S.*?(?:[.?!](?=\s)|$)")


@frozen
class Framing:
    """The user's opening, with a framing and without."""

    framed: str
    plain: str

    def undo(self, exchange: Exchange) -> Exchange:
        speech, reply = exchange.speech, exchange.reply
        if said := speech.observation:
            speech = evolve(speech, observation=evolve(said, text=said.text.replace(self.framed, self.plain)))
        if readable(reply):
            reply = _SENTENCE.sub(self._unless_echo, reply)
        return evolve(exchange, speech=speech, reply=reply)

    def _unless_echo(self, found: re.Match[str]) -> str:
        """The reader knows an echo of the plain opening, and could not know one of the framing."""
        sentence = found[0]
        return "" if _repeats(sentence, self.framed) and not _repeats(sentence, self.plain) else sentence


def _repeats(sentence: str, opening: str) -> bool:
    return echoes(sentence.lower(), opening) or sentence in _SENTENCE.findall(opening)
