"""The messages app: several chat services in one inbox."""

from lifekernel.scenarios.lifeops.apps.messages import tools
from lifekernel.scenarios.lifeops.apps.messages.chats import ME, Group, Message, Mute, Service
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "ME", "Group", "Message", "Mute", "Service"]

APP = App(
    "messages",
    records=(Message, Group, Mute),
    reads=(tools.list_chats, tools.read_chat, tools.search_messages),
    writes=(tools.send_message, tools.mark_chats_read, tools.mute_chat),
)
