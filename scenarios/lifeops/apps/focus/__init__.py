"""The focus app: blocks of apps and websites, and the screen time that they are meant to cut."""

from lifekernel.scenarios.lifeops.apps.focus import tools
from lifekernel.scenarios.lifeops.apps.focus.block import Block
from lifekernel.scenarios.lifeops.apps.focus.screen_time import Usage, get_screen_time
from lifekernel.scenarios.lifeops.world.app import App

__all__ = ["APP", "Block", "Usage"]

APP = App(
    "focus",
    records=(Block, Usage),
    reads=(tools.list_blocks, get_screen_time),
    writes=(tools.create_block, tools.update_block, tools.delete_block),
)
