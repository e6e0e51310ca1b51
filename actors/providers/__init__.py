"""Reaching model providers. Keys are read here, and never leave."""
