"""From options to a run folder with a plan in it, and from a run folder back to what it needs."""

from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from lifekernel.agents_sandbox.launcher import choose_tier
from lifekernel.kernel.runs.agents import Contestant, resolve, with_room_for_agent
from lifekernel.kernel.runs.catalogue import DEFAULT_SUITE, Catalogue, select
from lifekernel.kernel.runs.models import Casting, cast_models, with_default_players
from lifekernel.kernel.runs.options import MAX_EPISODES, RULES, SCRIPTED, Options
from lifekernel.kernel.store.database import Database
from lifekernel.kernel.store.folder import create_run, fresh_name
from lifekernel.kernel.store.scores import digest, joint_digest
from lifekernel.kernel.store.settings import Settings
from lifekernel.protocol import codec
from lifekernel.protocol.errors import InputError, RunHalted
from lifekernel.protocol.messages import Limits
from lifekernel.protocol.outcome import Ticket

NO_SANDBOX = "none"


@frozen
class Run:
    folder: Path
    settings: Settings
    catalogue: Catalogue
    contestant: Contestant
    casting: Casting
    hidden: tuple[Path, ...] = ()
    """For a worker, which has read no scenario file: what the coordinator would hide from the agent."""

    @property
    def limits(self) -> Limits:
        return self.settings.options.limits(self.catalogue.suite.limits)


def begin(options: Options) -> Run:
    base = Path.cwd()
    if options.debug:
        options = evolve(options, limit=1, seeds=1, repeats=1, framings=False)
    options = with_default_players(with_room_for_agent(options), base)
    plain = not (options.scenario or options.subset or options.mode) and options.suite in (
        None,
        DEFAULT_SUITE,
    )
    if plain and (options.user_model, options.judge_model) == (SCRIPTED, RULES):
        options = evolve(options, mode="static")
    catalogue = select(options, base)
    if all(entry.scenario.mode != "live" for entry in catalogue.entries):
        judge = options.judge_model if options.check_facts else None
        options = evolve(options, user_model=None, judge_model=judge)
    contestant = resolve(options, catalogue.suite, base)
    casting = cast_models(options, base)
    sources = {entry.source for entry in catalogue.entries}
    settings = Settings(
        options=options,
        base=str(base),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        lifekernel=version("lifekernel"),
        suite=catalogue.name,
        suite_version=catalogue.suite.version,
        scenario_hash=joint_digest(digest(source.text) for source in sources),
        corpus_hash=catalogue.corpus_hash,
        own_figures=bool(catalogue.suite.summarise([])),
        limits=options.limits(catalogue.suite.limits),
        agent=contestant.name,
        agent_files=contestant.files,
        models=_names(casting),
        privileged=contestant.solver is not None,
        sandbox=choose_tier(options.sandbox) if contestant.program and not contestant.is_link else NO_SANDBOX,
    )
    folder = fresh_name() if options.out is None else Path(options.out).expanduser()
    create_run(folder, codec.unstructure(settings), sources, _tickets(options, catalogue))
    return Run(folder, settings, catalogue, contestant, casting)


def _names(casting: Casting) -> dict[str, str]:
    return {role: str(model) for role, model in casting.roles.items()}


def _tickets(options: Options, catalogue: Catalogue) -> list[Ticket]:
    """Seed by seed, so that a world is generated once, and a run cut short still covers every scenario."""
    if (total := options.seeds * options.repeats * len(catalogue.entries)) > MAX_EPISODES:
        raise InputError(f"that would be {total} episodes, and a run holds at most {MAX_EPISODES}")
    plan = product(
        range(options.seed, options.seed + options.seeds), range(options.repeats), catalogue.entries
    )
    return [
        Ticket(number, entry.scenario, entry.source.name, seed, repeat)
        for number, (seed, repeat, entry) in enumerate(plan)
    ]


def reopen(folder: Path, db: Database, changes: Mapping[str, Any]) -> Run:
    """Raises `InputError`, saying what differs, if the rest of the run would not be like the start of it."""
    settings = codec.structure(db.settings(), Settings)
    if changes.keys() & {"workers", "cluster"}:
        changes = {"workers": None, "cluster": None, **changes}
    settings = evolve(settings, options=evolve(settings.options, **changes))
    base = Path(settings.base)
    casting = cast_models(settings.options, base)
    catalogue = select(evolve(settings.options, suite=settings.suite, limit=None), base)
    contestant = resolve(settings.options, catalogue.suite, base)
    now = {entry.source.name: entry.source.text for entry in catalogue.entries}
    then = {source.name: source.text for source in db.sources()}
    differences = [
        *_changes("the agent's file", settings.agent_files, contestant.files),
        *_changes("the scenario file", then, {name: text for name, text in now.items() if name in then}),
    ]
    for role, model in _names(casting).items():
        if model != settings.models.get(role):
            differences.append(f"the {role}'s model was {settings.models.get(role)}, and is {model}")
    if catalogue.suite.version != settings.suite_version:
        differences.append(
            f"{settings.suite} was version {settings.suite_version}, and is {catalogue.suite.version}"
        )
    if differences:
        listed = "".join(f"\n  {difference}" for difference in differences)
        raise InputError(
            f"cannot resume {folder}, because:{listed}\nRestore it as it was, or start a new run."
        )
    if "max_cost_usd" in changes:
        try:
            db.set_setting("options", db.settings()["options"] | {"max_cost_usd": changes["max_cost_usd"]})
        except RunHalted as error:
            raise InputError(f"cannot resume {folder}: {error}") from None
    return Run(folder, settings, catalogue, contestant, casting)


def _changes(what: str, then: dict[str, str], now: dict[str, str]) -> list[str]:
    return [
        f"{what} {name} {'is gone' if name not in now else 'has changed' if name in then else 'is new'}"
        for name in sorted(then | now)
        if then.get(name) != now.get(name)
    ]
