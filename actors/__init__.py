"""The actors: generic hosts for the objects of a suite."""
