"""Lifekernel: a benchmark for personal agents."""
