"""The focus app."""

from lifekernel.scenarios.lifeops.world.app import App

APP = App("focus", (), (), ())
