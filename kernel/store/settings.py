"""How a run was made: enough to resume it, and to tell what its numbers can be compared with."""

from attrs import frozen

from lifekernel.kernel.runs.options import Options


@frozen(kw_only=True)
class Settings:
    options: Options
    base: str
    """The working folder, which the paths in `options` are relative to."""
    created: str
    lifekernel: str
    suite: str
    suite_version: str
    agent: str
    agent_files: dict[str, str]
    privileged: bool
    """Whether the agent is a solver, which knows the answers."""
    sandbox: str
    """The tier, or `none` for an agent that connects from outside."""
