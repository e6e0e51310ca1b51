"""The scenario format: reading a family from YAML, and building one of its cases from a seed."""
