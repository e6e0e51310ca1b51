"""The script that starts a Python agent: `boot.py file PATH` or `boot.py module NAME [FOLDER]`.

The interpreter may have no Lifekernel, or another version of it, so this makes a `lifekernel` package
that holds this folder and nothing else. A multiprocessing child runs it again, and so gets one too.
With `warm DESCRIPTOR` before its arguments it first becomes a slot's parent, and goes on in each fork.
"""

import os
import sys


def _package(name: str, *folders: str) -> dict[str, object]:
    module = sys.modules[name] = type(sys)(name)
    module.__path__ = list(folders)
    return vars(module)


def _run(*arguments: object, **options: object) -> None:
    raise RuntimeError("an agent cannot start a run: put lifekernel.run() under `if __name__ == '__main__':`")


def _on_demand(name: str) -> object:
    """The memory loop brings an HTTP client with it, which most agents would import for nothing."""
    if name not in ("Memory", "MemoryAgent"):
        raise AttributeError(f"inside the sandbox, module 'lifekernel' has no attribute '{name}'")
    from lifekernel.agents_sandbox.memory import loop

    return getattr(loop, name)


def _install() -> None:
    here = os.path.dirname(__file__)  # noqa: PTH120 - pathlib is slow to import
    sys.path[:] = [folder for folder in sys.path if folder != here]
    top = _package("lifekernel")
    _package("lifekernel.agents_sandbox", here)

    from lifekernel.agents_sandbox import sdk

    top.update({name: getattr(sdk, name) for name in sdk.__all__})
    top.update(__getattr__=_on_demand, run=_run, agents_sandbox=sys.modules["lifekernel.agents_sandbox"])


def _play_warm(descriptor: str, kind: str, *target: str) -> None:
    import typing  # noqa: F401 - nearly every agent imports it, which costs more than the fork

    from lifekernel.agents_sandbox import host, puppet

    if kind == "module" and target[0].startswith("lifekernel.agents_sandbox.adapters."):
        # Our own adapters hold no state, and their HTTP client costs ten times as much as the fork.
        for name in (target[0].partition(":")[0], "encodings.idna"):
            __import__(name)
    before = set(sys.modules)
    from lifekernel.agents_sandbox.warm import Parent

    # An agent may have a resource.py of its own, and must find it as it would after a cold start.
    for name in sys.modules.keys() - before:
        if not name.startswith(("_", "lifekernel")) and name not in sys.builtin_module_names:
            del sys.modules[name]
    parent = Parent(int(descriptor))
    parent.serve()
    if kind == "puppet":
        puppet.main()
        os._exit(0)
    parent.exit(host.main(kind, *target))


if __name__ in ("__main__", "__mp_main__"):
    _install()
if __name__ == "__main__":
    from lifekernel.agents_sandbox.host import main

    if sys.argv[1] == "warm":
        _play_warm(*sys.argv[2:])
    sys.exit(main(*sys.argv[1:]))
