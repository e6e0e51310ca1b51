"""One lifeops case, played in this process through the suite's own interfaces, with the test as the agent."""

import textwrap
from typing import Any

from lifekernel.protocol.messages import Call, Result
from lifekernel.protocol.suite import Exchange, Script, Source, Speech, Verdict
from lifekernel.scenarios.lifeops.suite import LifeOps

_HEAD = """\
family: reminders.bench
about: A test.
world: tiny
persona: oliver
verbatim: true
request: Please see to it.
solution: [reply: Done.]
cases:
  only:
    about: A test.
"""


def script(*parts: str) -> Script:
    """A case, from pieces of its YAML."""
    text = _HEAD + "".join(textwrap.indent(textwrap.dedent(part).strip() + "\n", "    ") for part in parts)
    return LifeOps().load(Source("bench.yaml", text))[0]


class Bench:
    def __init__(self, *parts: str) -> None:
        suite, cast = LifeOps(), script(*parts).cast(0)
        assert cast.user is not None
        self._world, self._user = suite.world(cast.world), suite.user(cast.user)
        self._judge, self._plot = suite.judge(cast.judge), cast.plot and suite.plot(cast.plot)
        self._dialogue: list[Exchange] = []
        self.speech = self._direct(self._user.open())

    def attempt(self, tool: str, /, **arguments: Any) -> Result:
        return self._world.call(Call(1, tool, arguments), len(self._dialogue))

    def call(self, tool: str, /, **arguments: Any) -> Any:
        result = self.attempt(tool, **arguments)
        assert result.ok, result.error
        return result.value

    def find(self, kind: str, query: str) -> str:
        """The id of the one record that a search finds."""
        found = self.call("search_mail" if kind == "mail" else f"search_{kind}s", query=query)
        [record] = found[f"{kind}s"]
        return str(record["id"])

    def say(self, reply: str) -> str | None:
        """What the user answers, or None if they leave."""
        self._dialogue.append(Exchange(self.speech, reply))
        self.speech = self._direct(self._user.hear(reply))
        return self.speech.observation and self.speech.observation.text

    def verdict(self, reply: str = "Done.") -> Verdict:
        self.say(reply)
        return self._judge.rule(self._world.report(), self._dialogue)

    def _direct(self, speech: Speech) -> Speech:
        if not self._plot or speech.observation is None:
            return speech
        twist = self._plot.advance(speech)
        for disturbance in twist.disturbances:
            self._world.disturb(disturbance)
        return Speech(twist.observation, speech.reason, speech.notes)
