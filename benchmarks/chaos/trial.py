"""One run, from its first start to its completion, checked after every fault."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain
from pathlib import Path

from chaos import checks
from chaos.processes import PATIENCE_S, bury_orphans, descendants, happens, kill
from lifekernel.kernel.store.folder import DATABASE
from support.provider import Provider

LINGER_S = 30.0


class Breach(Exception):
    """A promise was broken."""


class Kernel(subprocess.Popen[bytes]):
    def __init__(self, words: Sequence[object], variables: dict[str, str]) -> None:
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        argv = [sys.executable, "-m", "lifekernel", *map(str, words)]
        streams = {"stdin": subprocess.DEVNULL, "stdout": self._output, "stderr": self._output}
        super().__init__(argv, env=os.environ | variables, **streams)

    def last_words(self) -> str:
        with self._output as output:
            output.seek(0)
            return output.read().decode(errors="replace")


class Trial:
    def __init__(
        self, flags: Sequence[object], provider: Provider, cap: Decimal, calm: checks.Ledger | None
    ) -> None:
        """`calm` is the same run with no faults, if it has been played."""
        self.provider, self.cap = provider, cap
        self.disk, self._temporary = Path("disk").absolute(), Path("tmp").absolute()
        self.folder = self.disk / "run"
        self.kernel: Kernel | None = None
        self.ledger = checks.Ledger()
        self.agents_killed = self.caps_met = 0
        self.excuses: set[str] = set()
        """The errors with which the present kernel may refuse to go on, given what was done to it."""
        self._flags, self._calm, self._asked_before = flags, calm, 0

    @property
    def complete(self) -> bool:
        return self.kernel is None and 0 < len(self.ledger.finished) == len(self.ledger.planned)

    @property
    def calls(self) -> int:
        """How many the provider has had since the latest start."""
        return len(self.provider.requests) - self._asked_before

    @property
    def running(self) -> bool:
        return self.kernel is not None and self.kernel.poll() is None

    def start(self) -> Kernel:
        begun = (self.folder / DATABASE).exists()
        words = ("resume", self.folder) if begun else ("run", *self._flags, "--out", self.folder)
        variables = self.provider.env("openai") | {"TMPDIR": str(self._temporary)}
        self._asked_before = len(self.provider.requests)
        return Kernel((*words, "--max-cost-usd", self.cap), variables)

    def await_calls(self, count: int) -> None:
        """Moments are counted in calls, so that a slow machine gets the same spread of them."""
        goal = self.calls + count
        if not happens(lambda: self.calls >= goal or not self.running):
            raise Breach(f"hung: no call of the model in {PATIENCE_S:g} s")

    def check(self) -> None:
        charged = self.provider.spent
        before, self.ledger = self.ledger, checks.read_ledger(self.folder)
        _require(
            chain(
                checks.episodes_are_kept(before, self.ledger),
                checks.money_is_held(charged, self.cap, self.ledger),
                checks.results_match(self._calm or self.ledger, self.ledger, self.agents_killed),
            )
        )

    def see_out(self) -> None:
        """Wait for the kernel's end, check what it left, and raise the cap if that is what stopped it."""
        assert self.kernel is not None
        if not happens(lambda: not self.running):
            raise Breach(f"hung: the kernel did not end in {PATIENCE_S:g} s")
        _require(checks.nothing_is_left(self._temporary, os.getpid(), LINGER_S))
        bury_orphans()
        kernel, self.kernel = self.kernel, None
        said = self.check_exit(kernel)
        self.excuses.clear()
        self.check()
        if kernel.returncode == 0 and not self.complete:
            raise Breach("status 0, with episodes unscored")
        if kernel.returncode == 3 and "--max-cost-usd" in said:
            self.caps_met += 1
            self.cap *= 2

    def check_exit(self, kernel: Kernel) -> str:
        said, status = kernel.last_words(), kernel.returncode
        excused = status == 2 and any(excuse in said for excuse in self.excuses)
        if (
            not (excused or status in (0, 3, -signal.SIGKILL))
            or "Traceback" in said
            or "internal err" in said
        ):
            raise Breach(f"a bad end, with status {status}:\n{said[-3000:]}")
        return said

    def finish(self) -> None:
        """With no more faults, a few resumes must be enough."""
        self.provider.mishaps.clear()
        for _ in range(8):
            if not self.complete:
                self.kernel = self.kernel or self.start()
                self.see_out()
        if not self.complete:
            raise Breach("the run cannot be finished")

    def close(self) -> None:
        while left := descendants(os.getpid()):
            for process in left:
                kill(process)
        bury_orphans()
        for folder in (self.folder, self._temporary):
            shutil.rmtree(folder, ignore_errors=True)
        self._temporary.mkdir()


def _require(breaches: Iterable[str]) -> None:
    if found := list(breaches):
        raise Breach("\n".join(found))
