"""What travels to a worker is what the agent's sandbox would show."""

from pathlib import Path

import pytest

from lifekernel.kernel.shards import parcel
from lifekernel.protocol.errors import InputError


def test_keys_answers_and_history_stay_behind(tmp_path: Path) -> None:
    home, away = tmp_path / "home", tmp_path / "away"
    private = (".env", "lib/prod.env", ".git/config", "old/run.db", "mine.yaml", ".venv/pyvenv.cfg", "../key")
    for name in ("agent.sh", "lib/data.txt", *private):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text("private" if name in private else name)
    (home / "agent.sh").chmod(0o755)
    for name, target in {"data": "lib/data.txt", "settings": ".env", "outside": "../key"}.items():
        (home / name).symlink_to(target)

    parcel.pack(home, [home / "mine.yaml"]).unpack(away)
    arrived = {str(path.relative_to(away)): path.read_text() for path in away.rglob("*") if path.is_file()}
    assert arrived == {"agent.sh": "agent.sh", "lib/data.txt": "lib/data.txt", "data": "lib/data.txt"}
    assert (away / "agent.sh").stat().st_mode & 0o100


def test_a_huge_folder_is_refused(tmp_path: Path) -> None:
    with (tmp_path / "weights").open("wb") as file:
        file.truncate(parcel.MAX_BYTES + 1)
    with pytest.raises(InputError, match="too much to send"):
        parcel.pack(tmp_path, [])
