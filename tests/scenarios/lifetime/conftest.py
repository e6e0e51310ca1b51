"""These tests run the quick forms of the lifetime benchmarks, which are scripts and not a package."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3] / "benchmarks"))
