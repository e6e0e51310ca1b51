"""From the flags of `generate` to what is asked of each family."""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle

from lifekernel.kernel.drafting.prompts import Wish
from lifekernel.kernel.drafting.shelf import Family
from lifekernel.kernel.runs.options import Options
from lifekernel.kernel.trajectories.chats import Chat
from lifekernel.protocol.errors import InputError, suggest
from lifekernel.scenarios.lifeops.apps import APPS
from lifekernel.scenarios.lifeops.families.family import CAPABILITIES


def wishes(options: Options, about: str, chats: Sequence[Chat], known: Sequence[Family]) -> Iterator[Wish]:
    """Endless. Domains, areas and chats take turns. With nothing to go on, the thinnest domain is first."""
    domains = _among([app.name for app in APPS], options.domain, "domain")
    areas = _among(CAPABILITIES, options.capability, "capability area")
    if not (domains or areas or about or chats):
        domains = [name for name, _ in reversed(Counter(family.domain for family in known).most_common())]
    mode = "" if options.mode in (None, "all") else str(options.mode)
    drawn: Sequence[Chat | None] = random.Random(options.seed).sample(chats, len(chats))
    turns = zip(cycle(domains or [""]), cycle(areas or [""]), cycle(drawn or [None]))
    return (Wish(about, domain, mode, options.difficulty or "", area, chat) for domain, area, chat in turns)


def _among(known: Collection[str], given: Sequence[str], what: str) -> list[str]:
    names = [name.strip().lower() for value in given for name in value.split(",")]
    for name in names:
        if name not in known:
            raise InputError(f"unknown {what} '{name}'; {suggest(name, known)}")
    return names
