"""The lifetime suite, as the kernel sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from attrs import evolve, frozen
from cattrs.preconf.json import make_converter

from lifekernel.protocol.errors import InputError, Problem, suggest
from lifekernel.protocol.messages import JsonObject, Limits
from lifekernel.protocol.suite import Cast, Scenario, Script, Source, Starter, StarterFile, Suite, Variant
from lifekernel.scenarios.lifetime import summary
from lifekernel.scenarios.lifetime.brief import brief, introduce
from lifekernel.scenarios.lifetime.fate import Fate, draw_fate
from lifekernel.scenarios.lifetime.life import RETRIES, TownLife
from lifekernel.scenarios.lifetime.plan import act_tool
from lifekernel.scenarios.lifetime.players import Oracle, goldfish_account
from lifekernel.scenarios.lifetime.proof import prove
from lifekernel.scenarios.lifetime.reading.folder import FILES, MAIN_FILE, MAX_SEASONS, pack, read_town
from lifekernel.scenarios.lifetime.reading.schema import town_schemas
from lifekernel.scenarios.lifetime.scoring import Key, LifeJudge, measure
from lifekernel.scenarios.lifetime.splits import divided
from lifekernel.scenarios.lifetime.town import Persona, Town

TOWNS = Path(__file__).parent / "towns"
STARTER = Path(__file__).parent / "starter"

_MAX_TURNS = MAX_SEASONS * (RETRIES + 1)
_converter = make_converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})


@frozen
class TownScript(Script):
    town: Town
    persona: Persona
    immortal: bool = False

    @property
    def scenario(self) -> Scenario:
        return Scenario(self.town.id, self.town.id, "lifetime", about=self.town.about, divisible=True)

    def vary(self, variant: Variant) -> "TownScript":
        personas, key = self.town.personas, variant.persona.strip().lower() or self.persona.id
        if variant.framing:
            raise InputError(f"{self.town.id} has no framings")
        if variant.check_facts:
            raise InputError(f"--check-facts is for lifeops; {self.town.id} has probes of its own")
        if key not in personas:
            raise InputError(f"{self.town.id} has no persona '{variant.persona}'; {suggest(key, personas)}")
        town = divided(self.town, variant.split) if variant.split else self.town
        return evolve(self, town=town, persona=personas[key], immortal=variant.immortal)

    def fate(self, seed: int) -> Fate:
        return draw_fate(self.town, self.persona, self.immortal, seed)

    def cast(self, seed: int) -> Cast:
        town, fate = self.town, self.fate(seed)
        key = Key(fate.probes, tuple(town.probing.delays), town.calendar.seasons, self.persona.fortune)
        return Cast(
            brief=brief(town, self.persona, self.immortal),
            persona=introduce(self.persona),
            tools=(act_tool(town),),
            world=_converter.unstructure(fate),
            user=None,
            judge=_converter.unstructure(evolve(key, goldfish_h=measure(key, goldfish_account(fate))["H"])),
        )

    def solver(self, name: str, seed: int) -> Oracle:
        return Oracle(self.fate(seed))

    def validate(self, seed: int) -> Sequence[Problem]:
        return list(prove(self.town, seed))


class Lifetime(Suite):
    @property
    def version(self) -> str:
        return "1"

    @property
    def solvers(self) -> Mapping[str, str]:
        return {"perfect": "Knows every answer, and meets every goal."}

    @property
    def limits(self) -> Limits:
        return Limits(timeout_s=4 * 3600.0, max_turns=_MAX_TURNS, max_calls=10 * _MAX_TURNS)

    def sources(self, path: Path | None) -> Sequence[Source]:
        if path is None:
            towns = sorted(file.parent for file in TOWNS.glob(f"*/{MAIN_FILE}"))
            return [pack(folder, f"lifetime/{folder.name}") for folder in towns]
        folder = path.parent if path.name == MAIN_FILE else path
        if not (folder / MAIN_FILE).is_file():
            return []
        # The scenario's id is the last part of the name, which "." and ".." would not give.
        return [pack(folder, str(folder.resolve() if folder.name in ("", "..") else folder))]

    def load(self, source: Source) -> Sequence[TownScript]:
        town = read_town(source)
        return [TownScript(town, next(iter(town.personas.values())))]

    def starter(self, name: str) -> Starter:
        if name.lower().endswith((".yaml", ".yml")):
            raise InputError(f"a town is a folder, so name it {Path(name).stem} and not {name}")
        paths = [STARTER / file for file in FILES]
        return Starter(
            name, tuple(StarterFile(path.name, path.read_text("utf-8"), path.stem) for path in paths)
        )

    def schemas(self) -> Mapping[str, JsonObject]:
        return town_schemas()

    def life(self, part: JsonObject) -> TownLife:
        return TownLife(_converter.structure(part, Fate))

    def judge(self, part: JsonObject) -> LifeJudge:
        return LifeJudge(_converter.structure(part, Key))

    def summarise(self, metrics: Sequence[JsonObject]) -> JsonObject:
        return summary.summarise(metrics)
