"""The `lifekernel` command, with ten times the records in every world."""

from functools import cache

from attrs import evolve

from lifekernel.kernel.cli import main
from lifekernel.scenarios.lifeops import background
from lifekernel.scenarios.lifeops.world.state import Snapshot

COPIES = 10

_generate = background.generate


@cache
def generate(persona: str, size: str, seed: int) -> Snapshot:
    """Copies of the usual records, since the fillers would run out of names and of free hours."""
    usual = _generate(persona, size, seed)
    records = [record for table in usual.tables.values() for record in table.rows]
    copies = [evolve(each, id=f"{each.id}{n}") for n in range(1, COPIES) for each in records]
    return Snapshot(usual.owner, usual.clock, records + copies)


background.generate = generate
main()
