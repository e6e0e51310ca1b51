"""The short form of `make chaos`."""

import os
import subprocess
import sys

from support.commands import ROOT, needs_bubblewrap


def chaos(*faults: str, flags: str) -> list[str]:
    """The lines of its tally."""
    path = [str(ROOT / "benchmarks"), str(ROOT / "tests"), *filter(None, [os.environ.get("PYTHONPATH")])]
    words = [*flags.split(), *(f"--fault={fault}" for fault in faults)]
    done = subprocess.run(
        [sys.executable, "-m", "chaos", *words],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return [line.strip() for line in done.stdout.splitlines()]


@needs_bubblewrap
def test_lives_survive_one_fault_after_another() -> None:
    faults = ("kill the kernel", "fill the disk", "kill an agent", "resume twice", "stall the provider")
    assert {f"1 {fault}" for fault in faults} <= set(chaos(*faults, flags="--play lives --size 2"))
