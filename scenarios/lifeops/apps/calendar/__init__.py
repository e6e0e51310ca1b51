"""The calendar app."""

from lifekernel.scenarios.lifeops.apps.calendar.agenda import free_slots, occurrences, vacate
from lifekernel.scenarios.lifeops.apps.calendar.event import Event
from lifekernel.scenarios.lifeops.apps.calendar.reading import find_free_time, get_event, search_events
from lifekernel.scenarios.lifeops.apps.calendar.scheduling import (
    create_event,
    delete_event,
    respond_to_event,
    update_event,
)
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Event", "free_slots", "occurrences", "vacate"]

APP = App(
    "calendar",
    records=(Event,),
    reads=(search_events, get_event, find_free_time),
    writes=(create_event, update_event, delete_event, respond_to_event),
)
