"""What has to be the same before the numbers of two runs may be pooled, ranked or paired."""

from pathlib import Path

import orjson
from attrs import asdict, frozen

from lifekernel.kernel.store.folder import read_run
from lifekernel.kernel.store.scores import Score, digest
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.messages import JsonObject

SHORT_DIGEST = 12


@frozen
class ScoredRun:
    folder: Path
    settings: Settings
    scores: list[Score]

    @classmethod
    def read(cls, folder: Path) -> "ScoredRun":
        with read_run(folder) as db:
            return cls(folder, codec.structure(db.settings(), Settings), db.scores.planned())

    def conditions(self, mode: str) -> JsonObject:
        """How it played its scenarios of that mode."""
        settings, options = self.settings, self.settings.options
        limits = asdict(settings.limits)
        del limits["max_log_bytes"]
        return {
            "suite_version": settings.suite_version,
            "judge_version": settings.rejudged_by or settings.suite_version,
            **settings.players(mode),
            "persona": (options.persona or "").strip().lower() or None,
            "immortal": options.immortal,
            "restart_every": options.restart_every,
            # Elsewhere a split only selects scenarios, and each is played as it is without one.
            "split": options.split if settings.own_figures else None,
            "limits": limits
            | {
                "max_episode_cost_usd": options.max_episode_cost_usd,
                "max_episode_tokens": options.max_episode_tokens,
            },
        }

    @property
    def agent_version(self) -> str:
        """Tells apart agents that share a name: by their files, and by the flags that set them up."""
        settings, options = self.settings, self.settings.options
        # Nothing is known of an agent that connects from outside, so no two of its runs are taken for one.
        unknown = [settings.created, options.out] if settings.sandbox == "none" else []
        made_of = [
            sorted(settings.agent_files.values()),
            sorted(options.env),
            sorted(options.allow_model),
            options.max_output_tokens,
            unknown,
        ]
        return digest(orjson.dumps(made_of).decode())[:SHORT_DIGEST]

    @property
    def marks(self) -> set[str]:
        """What a reader should know before trusting its numbers."""
        settings, options = self.settings, self.settings.options
        opened = options.allow_read or options.allow_write or options.allow_port or options.allow_network
        applies = {
            "privileged": settings.privileged,
            "weak sandbox": not settings.privileged and (settings.sandbox != "bubblewrap" or opened),
            "unmetered": settings.unmetered,
            "rejudged": settings.rejudged_by,
        }
        return {mark for mark, found in applies.items() if found}
