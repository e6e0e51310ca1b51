"""The notes app."""

from lifekernel.scenarios.lifeops.world.app import App

APP = App("notes", (), (), ())
