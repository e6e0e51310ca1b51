"""The messages app."""

from lifekernel.scenarios.lifeops.world.app import App

APP = App("messages", (), (), ())
