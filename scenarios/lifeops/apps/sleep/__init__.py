"""Sleep: the nights that were slept, the weekly schedule, and alarms."""

from lifekernel.scenarios.lifeops.apps.sleep import alarms, nights, schedule
from lifekernel.scenarios.lifeops.apps.sleep.alarms import Alarm
from lifekernel.scenarios.lifeops.apps.sleep.nights import Sleep
from lifekernel.scenarios.lifeops.apps.sleep.schedule import Bedtime
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Alarm", "Bedtime", "Sleep"]

APP = App(
    "sleep",
    (Sleep, Bedtime, Alarm),
    (nights.search_sleep, schedule.get_sleep_schedule, alarms.list_alarms),
    (
        nights.log_sleep,
        nights.delete_sleep,
        schedule.set_sleep_schedule,
        alarms.set_alarm,
        alarms.delete_alarm,
    ),
)
