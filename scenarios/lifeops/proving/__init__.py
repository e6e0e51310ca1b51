"""Proving a scenario fair: its solution, the honest variations of it, and the shortcuts."""
