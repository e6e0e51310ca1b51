"""The director builds each episode from its scenario and seed, and hosts the solvers."""

from lifekernel.actors.episodes import Episodes
from lifekernel.actors.suites import load_suite
from lifekernel.protocol.requests import Build, Forget, Setup, Solve
from lifekernel.protocol.suite import Script, Solver


class Director:
    def __init__(self, setup: Setup) -> None:
        self._suite = load_suite(setup.suite)
        self._sources = {source.name: source for source in setup.sources}
        self._scripts: dict[str, Script] = {}
        self._solvers: Episodes[Solver] = Episodes()

    def __call__(self, request: Build | Solve | Forget) -> object:
        match request:
            case Build(episode, source, scenario, seed, solver):
                if scenario not in self._scripts:
                    self._scripts |= {
                        each.scenario.id: each for each in self._suite.load(self._sources[source])
                    }
                if solver is not None:
                    self._solvers[episode] = self._scripts[scenario].solver(solver, seed)
                return self._scripts[scenario].cast(seed)
            case Solve(episode, prompt):
                return self._solvers[episode].move(prompt)
            case Forget(episode):
                self._solvers.pop(episode, None)
                return None
