"""The apps of the world. A new domain is one more module, and one more entry in `APPS`."""

from lifekernel.scenarios.lifeops.apps import (
    calendar,
    contacts,
    finance,
    focus,
    health,
    mail,
    messages,
    notes,
    reminders,
    sleep,
    tasks,
    travel,
)
from lifekernel.scenarios.lifeops.world.records import Record
from lifekernel.scenarios.lifeops.world.toolbox import Toolbox

APPS = (
    calendar.APP,
    mail.APP,
    reminders.APP,
    contacts.APP,
    messages.APP,
    finance.APP,
    travel.APP,
    health.APP,
    sleep.APP,
    focus.APP,
    notes.APP,
    tasks.APP,
)
KINDS: dict[str, type[Record]] = {kind.kind: kind for app in APPS for kind in app.records}
TOOLBOX = Toolbox(APPS)
