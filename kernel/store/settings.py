"""How a run was made: enough to resume it, and to tell what its numbers can be compared with."""

from attrs import frozen

from lifekernel.kernel.runs.options import RULES, SCRIPTED, Options
from lifekernel.protocol.messages import Limits
from lifekernel.protocol.suite import Variant


@frozen(kw_only=True)
class Settings:
    options: Options
    base: str
    """The working folder, which the paths in `options` are relative to."""
    created: str
    lifekernel: str
    suite: str
    suite_version: str
    scenario_hash: str
    """The SHA-256 of the contents of the sources that it plays."""
    corpus_hash: str | None = None
    """The same of all the suite's built-in sources, if it plays any."""
    own_figures: bool
    """Whether the suite sums a run up in figures of its own, and not by what passed."""
    limits: Limits
    rejudged_by: str | None = None
    """The suite's version when the episodes were last graded again, if they ever were."""
    agent: str
    agent_files: dict[str, str]
    models: dict[str, str]
    """The model of each role that has one."""
    privileged: bool
    """Whether the agent is a solver, which knows the answers."""
    sandbox: str
    """The tier, or `none` for an agent that connects from outside."""

    def players(self, mode: str) -> dict[str, str]:
        """Who played the user and the judge in scenarios of that mode."""
        models = self.models if mode == "live" else {}
        judge = f"{self.models['judge']}+facts" if self.options.check_facts else models.get("judge", RULES)
        return {"user": models.get("user", SCRIPTED), "judge": judge}

    @property
    def variant(self) -> Variant:
        return Variant(
            persona=(self.options.persona or "").lower(),
            immortal=self.options.immortal,
            model_user="user" in self.models,
            model_judge="judge" in self.models,
            split=self.options.split or "",
            check_facts=self.options.check_facts,
        )

    @property
    def unmetered(self) -> bool:
        """Whether the agent could have reached a model without passing the gateway."""
        # Not Landlock, whose rules name a port and no host: the gateway's is open on every machine.
        sealed = self.sandbox == "bubblewrap" and not (self.options.allow_network or self.options.allow_port)
        return not (sealed or self.privileged)
