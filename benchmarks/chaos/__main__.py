"""The command. It starts itself again in a scratch folder, with a small disk if bubblewrap can make one."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from chaos.disk import with_small_disk
from chaos.faults import FAULTS
from chaos.processes import adopt_orphans
from chaos.storm import Storm
from lifekernel.agents_sandbox.launcher import bubblewrap_problem


def main() -> int:
    parser = argparse.ArgumentParser("chaos", epilog="Any other flag is passed on to `lifekernel run`.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kills", type=int, default=200, help="go on until this many processes are killed")
    parser.add_argument("--size", type=int, default=6, help="lives in a run; there are 4 times the errands")
    parser.add_argument("--play", choices=("errands", "lives"), default="errands", help="with --fault")
    parser.add_argument("--fault", action="append", choices=FAULTS, help="only these, once each, in turn")
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    given, flags = parser.parse_known_args()
    return _play(given, flags) if given.inside else _start_again()


def _start_again() -> int:
    # Under /tmp, because the kernel puts its sockets elsewhere if the path is long, where none would look.
    with tempfile.TemporaryDirectory(prefix="chaos-", dir="/tmp") as scratch:
        for name in ("disk", "tmp"):
            Path(scratch, name).mkdir()
        command = [sys.executable, "-m", "chaos", *sys.argv[1:], "--inside", scratch]
        if problem := bubblewrap_problem():
            print(f"No disk will be filled: {problem}", flush=True)
        else:
            command = with_small_disk(Path(scratch, "disk"), command)
        return subprocess.call(command)


def _play(given: argparse.Namespace, flags: list[str]) -> int:
    adopt_orphans()
    os.chdir(given.inside)
    storm = Storm(given.seed, given.size, flags)
    if given.fault:
        storm.brush(given.play, given.fault)
    else:
        storm.rage(given.kills)
    for name, number in [*sorted(storm.tally.items()), ("breaches", len(storm.breaches))]:
        print(f"{number:5} {name}")
    return 1 if storm.breaches else 0


if __name__ == "__main__":
    sys.exit(main())
