"""A life of six seasons, in the town that docs/towns.md describes."""

import re
from pathlib import Path

from support.commands import ROOT

SEASONS = 6

_SHORTER = {
    "seasons: 40": f"seasons: {SEASONS}",
    "{1_season: 1, 5_years: 20}": "{1_season: 1}",
    "autumn 1605": "autumn 1600",
}


def short_life() -> tuple[str, ...]:
    """Write the town into the working folder, and return the flags that select it."""
    guide, folder = (ROOT / "docs" / "towns.md").read_text("utf-8"), Path("saltby")
    folder.mkdir(exist_ok=True)
    for name, text in re.findall(r"^## (\w+\.yaml)$.*?```yaml\n(.*?)```", guide, re.M | re.S):
        for long, short in _SHORTER.items():
            text = text.replace(long, short)
        (folder / name).write_text(text, "utf-8")
    return ("--suite", "lifetime", "--scenario", str(folder))
