"""Following a client's memory files, so that the trace shows what it wrote down and when."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from lifekernel.agents_sandbox.clients.client import Note

_SHOWN_CHARACTERS = 50_000
_MAX_FILES = 200


class Diary:
    """It starts from nothing, so the first notes after a restart show all that was kept."""

    def __init__(self, home: Path, patterns: Sequence[str]) -> None:
        self._home, self._patterns = home, patterns
        self._seen: dict[str, Counter[str]] = {}

    def changes(self) -> Iterator[Note]:
        before, self._seen = self._seen, dict(self._read())
        for name in sorted(before | self._seen):
            old, new = before.get(name, Counter()), self._seen.get(name, Counter())
            if old != new:
                yield Note(_shown(new - old), "memory", {"file": name, "removed": _shown(old - new)})

    def _read(self) -> Iterator[tuple[str, Counter[str]]]:
        paths = [path for pattern in self._patterns for path in sorted(self._home.glob(pattern))]
        for path in filter(Path.is_file, paths[:_MAX_FILES]):
            with suppress(OSError):
                lines = path.read_text(errors="replace").splitlines()
                yield str(path.relative_to(self._home)), Counter(filter(str.strip, lines))


def _shown(lines: Counter[str]) -> str:
    return "\n".join(lines.elements())[:_SHOWN_CHARACTERS]
