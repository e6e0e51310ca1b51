"""Fuzzing our own parsers. Only `__main__` needs atheris. See docs/faults.md."""
