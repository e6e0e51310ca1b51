"""The director builds each episode from its scenario and seed, moves its plot on, and hosts the solvers."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.requests import Advance, Build, Forget, Setup, Solve
from lifekernel.protocol.suite import Cast, Plot, Script, Solver, Variant


class Director:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._sources = {source.name: source for source in setup.sources}
        self._scripts: dict[str, Script] = {}
        self._plots: Episodes[Plot] = Episodes()
        self._solvers: Episodes[Solver] = Episodes()

    def __call__(self, request: Build | Advance | Solve | Forget) -> object:
        match request:
            case Build():
                return self._build(request)
            case Advance(episode, speech):
                return self._plots[episode].advance(speech)
            case Solve(episode, prompt):
                return self._solvers[episode].move(prompt)
            case Forget(episode):
                self._plots.pop(episode, None)
                self._solvers.pop(episode, None)
                return None

    def _build(self, request: Build) -> Cast:
        if request.scenario not in self._scripts:
            self._scripts |= {
                each.scenario.id: each for each in self._suite.load(self._sources[request.source])
            }
        script = self._scripts[request.scenario]
        if request.variant != Variant():
            script = script.vary(request.variant)
        cast = script.cast(request.seed)
        if cast.plot is not None:
            self._plots[request.episode] = self._suite.plot(cast.plot)
        if request.solver is not None:
            self._solvers[request.episode] = script.solver(request.solver, request.seed)
        return cast
