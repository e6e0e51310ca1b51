"""The files that an agent is made of, as far as can be told without running it."""

import ast
import hashlib
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

_SCRIPTS = (".js", ".mjs", ".cjs", ".ts")
_RELATIVE_IMPORT = re.compile(r"""(?:from|import|require)\s*\(?\s*["'](\.{1,2}/[^"']+)["']""")


def of_python(path: Path) -> dict[str, str]:
    """A file, and the modules beside it that it imports, directly or not."""
    root = path.resolve().parent
    return _digests([path], lambda file: _python_imports(file, root))


def of_module(name: str) -> dict[str, str]:
    """An installed module, found without importing its package: that would run agent code unconfined."""
    top, *inner = name.partition(":")[0].split(".")
    spec = find_spec(top)
    roots = [Path(root, *inner) for root in (spec and spec.submodule_search_locations) or ()]
    files = [file for root in roots for file in (root.with_suffix(".py"), root / "__init__.py")]
    return _digests(files or [Path(spec.origin)] if spec and spec.origin else files, lambda _: ())


def of_command(line: str, folder: Path) -> dict[str, str]:
    """The files that a command names, and what those that are Python or JavaScript import locally."""
    words = shlex.split(line)
    modules = [module.replace(".", "/") for flag, module in pairwise(words) if flag == "-m"]
    names = [*words, *(f"{module}{end}" for module in modules for end in (".py", "/__main__.py"))]
    found: dict[str, str] = {}
    for file in (folder / name for name in names):
        found |= of_python(file) if file.suffix == ".py" else _digests([file], _script_imports)
    return found


def of_files(files: Iterable[Path]) -> dict[str, str]:
    """The files, and what those that are JavaScript import locally."""
    return _digests(files, _script_imports)


def _digests(files: Iterable[Path], imports: Callable[[Path], Iterable[Path]]) -> dict[str, str]:
    digests: dict[str, str] = {}
    pending = list(files)
    while pending:
        with suppress(OSError, ValueError):
            file = pending.pop().resolve()
            if str(file) not in digests and file.is_file():
                with file.open("rb") as stream:
                    digests[str(file)] = hashlib.file_digest(stream, "sha256").hexdigest()
                pending += imports(file)
    return digests


def _python_imports(file: Path, root: Path) -> Iterator[Path]:
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                start, names = root, [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                start = file.parents[min(node.level, len(file.parents)) - 1] if node.level else root
                names = [f"{node.module or ''}.{alias.name}" for alias in node.names]
            else:
                continue
            for parts in (name.strip(".").split(".") for name in names):
                for depth in range(1, len(parts) + 1):
                    module = start.joinpath(*parts[:depth])
                    yield from (module.with_suffix(".py"), module / "__init__.py")


def _script_imports(file: Path) -> Iterator[Path]:
    if file.suffix in _SCRIPTS:
        for name in _RELATIVE_IMPORT.findall(file.read_text(errors="replace")):
            yield from (file.parent / f"{name}{end}" for end in ("", *_SCRIPTS, "/index.js"))
