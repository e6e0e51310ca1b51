"""The faults. Each is given a run in play, and says whether it struck."""

from collections.abc import Callable
from functools import partial
from random import Random

from chaos.disk import filled
from chaos.processes import happens, kill, playing
from chaos.trial import Breach, Trial

Fault = Callable[[Trial, Random], bool]

_REFUSALS = {"another process is playing", "already holds a run"}


def kill_one(part: str, trial: Trial, chance: Random) -> bool:
    assert trial.kernel is not None
    victims = playing(part, trial.kernel.pid)
    if not (victims and kill(victims[int(chance.random() * len(victims))])):
        return False
    if part == "agent":
        trial.agents_killed += 1
        # If it was the first, the kernel cannot tell it from a mistake in the command.
        trial.excuses |= {"before it was ready", "the sandbox cannot show"}
    return True


def kill_kernel(trial: Trial, _: Random) -> bool:
    assert trial.kernel is not None
    trial.kernel.kill()
    return trial.kernel.wait() < 0


def fill_disk(trial: Trial, chance: Random) -> bool:
    """It stays full until the kernel gives up, and half of the time for a resume as well."""
    trial.excuses |= {"disk is full", "disk I/O error", "No space left"}
    with filled(trial.disk, room=chance.choice([0, 4096, 65536])):
        for resumed in range(chance.randint(1, 2)):
            if resumed:
                assert trial.kernel is not None
                trial.check_exit(trial.kernel)
                trial.kernel = trial.start()
            if not happens(lambda: not trial.running):
                raise Breach("hung on a full disk")
    return True


def stall_provider(trial: Trial, chance: Random) -> bool:
    """It charges for the next few calls, and never answers them."""
    trial.provider.mishaps.extend(["hang"] * chance.randint(1, 4))
    trial.await_calls(1)
    return True


def resume_twice(trial: Trial, chance: Random) -> bool:
    """Both start at once, with no wait for what the killed kernel had started."""
    assert trial.kernel is not None
    kill_kernel(trial, chance)
    trial.check_exit(trial.kernel)
    trial.excuses |= _REFUSALS
    rivals = [trial.start(), trial.start()]
    if not happens(lambda: any(each.poll() is not None for each in rivals)):
        raise Breach("hung: neither of two resumes ended")
    ended, trial.kernel = sorted(rivals, key=lambda each: each.poll() is None)
    trial.check_exit(ended)
    return True


KILLS: dict[str, Fault] = {
    "kill an agent": partial(kill_one, "agent"),
    "kill an actor": partial(kill_one, "actor"),
    "kill a worker": partial(kill_one, "worker"),
    "kill the kernel": kill_kernel,
}
FAULTS: dict[str, Fault] = KILLS | {
    "fill the disk": fill_disk,
    "stall the provider": stall_provider,
    "resume twice": resume_twice,
}
