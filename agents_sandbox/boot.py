"""The script that starts a Python agent: `boot.py file PATH` or `boot.py module NAME [FOLDER]`.

The interpreter may have no Lifekernel, or another version of it, so this makes a `lifekernel` package
that holds this folder and nothing else. A multiprocessing child runs it again, and so gets one too.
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


if __name__ in ("__main__", "__mp_main__"):
    _install()
if __name__ == "__main__":
    from lifekernel.agents_sandbox.host import main

    sys.exit(main(*sys.argv[1:]))
