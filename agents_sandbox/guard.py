"""A process that cleans up if the kernel is killed: `guard.py SCRATCH_FOLDER`.

The kernel writes each agent's process group to its stdin, and the same number negated once the group is
gone. Stdin closes however the kernel ends.
"""

import os
import sys

_SIGKILL = 9


def main(scratch: str) -> None:
    groups: set[int] = set()
    for number in map(int, sys.stdin.buffer):
        if number > 0:
            groups.add(number)
        else:
            groups.discard(-number)

    import contextlib
    import shutil

    for group in groups:
        with contextlib.suppress(OSError):
            os.killpg(group, _SIGKILL)
    shutil.rmtree(scratch, ignore_errors=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
