"""The apps of the world. A new domain is one more module, and one more entry in `APPS`."""

from lifekernel.scenarios.lifeops.apps import calendar, contacts, mail, reminders
from lifekernel.scenarios.lifeops.world.records import Record
from lifekernel.scenarios.lifeops.world.toolbox import Toolbox

APPS = (calendar.APP, mail.APP, reminders.APP, contacts.APP)
KINDS: dict[str, type[Record]] = {kind.kind: kind for app in APPS for kind in app.records}
TOOLBOX = Toolbox(APPS)
