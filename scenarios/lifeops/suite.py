"""The lifeops suite, as the kernel sees it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import evolve, frozen

from lifekernel.protocol.errors import FileError, InputError, Problem, suggest
from lifekernel.protocol.messages import JsonObject
from lifekernel.protocol.suite import (
    Cast,
    Judge,
    Scenario,
    Script,
    Source,
    Starter,
    StarterFile,
    Suite,
    User,
    Variant,
)
from lifekernel.scenarios.documents import try_source
from lifekernel.scenarios.gathering import Findings
from lifekernel.scenarios.lifeops import parts
from lifekernel.scenarios.lifeops.apps import APPS, TOOLBOX
from lifekernel.scenarios.lifeops.background import PERSONAS
from lifekernel.scenarios.lifeops.brief import brief, introduce
from lifekernel.scenarios.lifeops.families.family import Case, read_family
from lifekernel.scenarios.lifeops.families.schema import family_schema
from lifekernel.scenarios.lifeops.families.staging import AS_WRITTEN, stage
from lifekernel.scenarios.lifeops.judging.expectation import Expectation
from lifekernel.scenarios.lifeops.judging.judge import RuleJudge
from lifekernel.scenarios.lifeops.judging.modelled import ModelJudge
from lifekernel.scenarios.lifeops.plot import LifePlot, Schedule
from lifekernel.scenarios.lifeops.proving.duplicates import duplicates
from lifekernel.scenarios.lifeops.proving.misspellings import note_misspellings
from lifekernel.scenarios.lifeops.proving.proof import Proof
from lifekernel.scenarios.lifeops.proving.rehearsal import rehearse
from lifekernel.scenarios.lifeops.proving.shortcuts import SHORTCUTS, silent
from lifekernel.scenarios.lifeops.proving.steps import StepSolver
from lifekernel.scenarios.lifeops.proving.variations import solution
from lifekernel.scenarios.lifeops.users.modelled import ModelUser
from lifekernel.scenarios.lifeops.users.scripted import FactSheet, ScriptedUser
from lifekernel.scenarios.lifeops.world.play import LifeWorld, Setting

CORPUS = Path(__file__).parent / "corpus"
STARTER = Path(__file__).parent / "starter.yaml"

_SUFFIXES = (".yaml", ".yml")
_SOLVERS = {"perfect": solution} | {shortcut.__name__.replace("_", "-"): shortcut for shortcut in SHORTCUTS}


@frozen
class CaseScript(Script):
    case: Case
    variant: Variant = AS_WRITTEN

    @property
    def scenario(self) -> Scenario:
        return self.case.scenario

    def vary(self, variant: Variant) -> "CaseScript":
        if variant.immortal:
            raise InputError("--immortal is for lives, such as --scenario venice_1340")
        if variant.persona and variant.persona not in PERSONAS:
            raise InputError(
                f"lifeops has no persona '{variant.persona}'; {suggest(variant.persona, PERSONAS)}"
            )
        return evolve(self, variant=variant)

    def cast(self, seed: int) -> Cast:
        staging = stage(self.case, seed, self.variant)
        owner = staging.scope.state.owner
        return Cast(
            brief=brief(owner, staging.schedule.clock),
            persona=introduce(owner),
            tools=TOOLBOX.tools,
            world=parts.encode(staging.setting),
            user=parts.encode(staging.sheet),
            judge=parts.encode(staging.expectation),
            plot=parts.encode(staging.schedule) if staging.schedule.disruptions else None,
        )

    def solver(self, name: str, seed: int) -> StepSolver:
        """The seed picks among a shortcut's lines of play. Where it has none, it stays silent."""
        play = rehearse(stage(self.case, seed, self.variant))
        lines = list(_SOLVERS[name](play)) or list(silent(play))
        return StepSolver(play.staging.scope.stream("solver").choice(lines), strict=name == "perfect")

    def validate(self, seed: int) -> Sequence[Problem]:
        findings = Findings()
        try:
            findings.note(*Proof(rehearse(stage(self.case, seed, self.variant))).problems())
        except FileError as error:
            findings.note(*error.problems)
            note_misspellings(self.case, findings)
        name = "@".join(filter(None, [self.scenario.id, self.variant.framing]))
        return [evolve(each, message=f"{name}, seed {seed}: {each.message}") for each in findings.problems]


class LifeOps(Suite):
    version = "3"

    @property
    def solvers(self) -> Mapping[str, str]:
        return {name: solver.__doc__ or "" for name, solver in _SOLVERS.items()}

    def sources(self, path: Path | None) -> Sequence[Source]:
        if path is None:
            return [
                try_source(file, f"lifeops/{file.relative_to(CORPUS).as_posix()}") for file in _files(CORPUS)
            ]
        return [try_source(file, str(file)) for file in (_files(path) if path.is_dir() else [path])]

    def load(self, source: Source) -> Sequence[CaseScript]:
        return [CaseScript(case) for case in read_family(source, [app.name for app in APPS])]

    def duplicates(self, scripts: Sequence[Script]) -> Sequence[Problem]:
        return list(duplicates(script.case for script in scripts if isinstance(script, CaseScript)))

    def starter(self, name: str) -> Starter:
        """The family is named after its file, so that two in one folder do not clash."""
        file = name if name.lower().endswith(_SUFFIXES) else f"{name}.yaml"
        words = "_".join(re.findall("[a-z0-9]+", Path(file).stem.lower()))
        task = words if words[:1].isalpha() else f"task_{words}"
        text = STARTER.read_text("utf-8").replace("reminders.starter", f"reminders.{task}")
        return Starter(file, (StarterFile("", text, "family"),))

    def schemas(self) -> Mapping[str, JsonObject]:
        return {"family": family_schema()}

    def world(self, part: JsonObject) -> LifeWorld:
        return LifeWorld(parts.decode(part, Setting))

    def user(self, part: JsonObject) -> User:
        sheet = parts.decode(part, FactSheet)
        return ModelUser(sheet) if sheet.manner else ScriptedUser(sheet)

    def judge(self, part: JsonObject) -> Judge:
        expectation = parts.decode(part, Expectation)
        return ModelJudge(expectation) if expectation.modelled else RuleJudge(expectation)

    def plot(self, part: JsonObject) -> LifePlot:
        return LifePlot(parts.decode(part, Schedule))


def _files(folder: Path) -> list[Path]:
    """The YAML files below a folder, less those in hidden folders and editors' hidden copies."""
    found = (file for file in folder.rglob("*") if file.suffix.lower() in _SUFFIXES and not file.is_dir())
    return sorted(
        file for file in found if not any(p.startswith(".") for p in file.relative_to(folder).parts)
    )
