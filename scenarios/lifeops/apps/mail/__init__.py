"""The mail app."""

from lifekernel.scenarios.lifeops.apps.mail import tools
from lifekernel.scenarios.lifeops.apps.mail.mailbox import Mail
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Mail"]

APP = App(
    "mail",
    records=(Mail,),
    reads=(tools.search_mail, tools.get_mail, tools.get_thread),
    writes=(
        tools.send_mail,
        tools.reply_to_mail,
        tools.forward_mail,
        tools.update_draft,
        tools.send_draft,
        tools.update_mail,
        tools.delete_mail,
    ),
)
