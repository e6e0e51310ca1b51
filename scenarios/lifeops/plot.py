"""The director's part: disruptions, and when each one strikes."""

from datetime import datetime

from attrs import evolve, frozen

from lifekernel.protocol.messages import Observation
from lifekernel.protocol.suite import Speech, Twist
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.brief import clock_data
from lifekernel.scenarios.lifeops.world.clock import Clock
from lifekernel.scenarios.lifeops.world.play import Disturbance

START, REPLY = "start", "reply"


@frozen
class Disruption:
    name: str
    when: str
    """`start`, `reply` for the agent's first, or a fact, for when the user gives it."""
    notice: str
    disturbance: Disturbance


@frozen
class Schedule:
    disruptions: tuple[Disruption, ...]
    clock: Clock


class LifePlot:
    """Disruptions strike between turns, so an agent always hears of one before its next call."""

    def __init__(self, schedule: Schedule) -> None:
        self._waiting = list(schedule.disruptions)
        self._clock = schedule.clock
        self._opened = False

    def advance(self, speech: Speech) -> Twist:
        assert speech.observation is not None
        cues = [REPLY, *speech.notes.get("facts", ())] if self._opened else [START]
        self._opened = True
        due = [each for each in self._waiting if each.when in cues]
        self._waiting = [each for each in self._waiting if each not in due]
        for each in due:
            later: datetime = self._clock.now + each.disturbance.wait
            self._clock = evolve(self._clock, now=self._clock.local(later))
        notices = [each.notice for each in due if each.notice]
        text = "\n\n".join([speech.observation.text, *(f"[Notification] {notice}" for notice in notices)])
        data = clock_data(self._clock) | ({"notifications": notices} if notices else {})
        return Twist(Observation(text, data), tuple(parts.encode(each.disturbance) for each in due))
