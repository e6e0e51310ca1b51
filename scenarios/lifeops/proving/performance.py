"""An episode played in this process, with the real world, user and plot, and no kernel between them."""

from collections.abc import Sequence

from attrs import evolve

from lifekernel.protocol.messages import Call, Observation
from lifekernel.protocol.suite import Exchange, Speech
from lifekernel.scenarios.lifeops.families.staging import Staging
from lifekernel.scenarios.lifeops.plot import LifePlot
from lifekernel.scenarios.lifeops.proving.steps import Say, Step, Use, rename
from lifekernel.scenarios.lifeops.users.scripted import ScriptedUser
from lifekernel.scenarios.lifeops.world.play import LifeWorld
from lifekernel.scenarios.lifeops.world.state import SideEffect


class Performance:
    def __init__(self, staging: Staging) -> None:
        self.world = LifeWorld(staging.setting)
        self.dialogue: list[Exchange] = []
        self._user, self._plot = ScriptedUser(staging.sheet), LifePlot(staging.schedule)
        self._speech = self._directed(self._user.open())
        self._renamed: dict[str, str] = {}
        self.opening = self.heard

    @property
    def over(self) -> bool:
        return self._speech.observation is None

    @property
    def heard(self) -> str:
        return (self._speech.observation or Observation("")).text

    def use(self, step: Use) -> Use:
        """The step, with what it returned and wrote."""
        journal = self.world.state.journal
        mark = len(journal)
        call = Call("1", step.tool, rename(step.arguments, self._renamed))
        result = self.world.call(call, len(self.dialogue))
        writes = tuple(write for write in journal[mark:] if not isinstance(write, SideEffect))
        done = evolve(step, result=result, writes=writes)
        if step.made and done.made:
            self._renamed[step.made] = done.made
        return done

    def say(self, step: Say) -> Say:
        """The step, with what the user answered."""
        self.dialogue.append(Exchange(self._speech, step.text))
        self._speech = self._directed(self._user.hear(step.text))
        return evolve(step, heard=self.heard)

    def take(self, step: Step) -> Step:
        return self.use(step) if isinstance(step, Use) else self.say(step)

    def play(self, steps: Sequence[Step]) -> list[Step]:
        """Play until the user leaves, in silence once the steps run out. Returns the steps played."""
        played = [self.take(step) for step in steps if not self.over]
        while not self.over:
            self.say(Say(""))
        return played

    def _directed(self, speech: Speech) -> Speech:
        if speech.observation is None:
            return speech
        twist = self._plot.advance(speech)
        for disturbance in twist.disturbances:
            self.world.disturb(disturbance)
        return evolve(speech, observation=twist.observation)
