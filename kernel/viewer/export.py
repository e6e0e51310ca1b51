"""The viewer and its documents as one HTML file."""

import base64
import gzip
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path

import orjson
from attrs import frozen

from lifekernel.kernel.viewer.library import Library, Run
from lifekernel.kernel.viewer.page import standalone
from lifekernel.protocol.errors import InputError


@frozen
class Exported:
    size: int
    episodes: int
    left_out: int
    """Episodes that are listed, and count on the board, but whose traces had no room."""


def export(library: Library, file: Path, max_bytes: int) -> Exported:
    runs = library.refresh()
    blocks = [_block(library, name) for name in ("index", "board", *(f"runs/{run.id}" for run in runs))]
    room = max_bytes - len(standalone("".join(blocks)).encode())
    names = list(_by_interest(runs))
    kept = 0
    for name in names:
        block = _block(library, name)
        room -= len(block)
        if room < 0:
            break
        blocks.append(block)
        kept += 1
    try:
        size = file.write_bytes(standalone("".join(blocks)).encode())
    except OSError as error:
        raise InputError(f"cannot write {file}: {error.strerror}") from None
    return Exported(size, len(names), len(names) - kept)


def _by_interest(runs: Sequence[Run]) -> Iterator[str]:
    """Failures, then passes, then the unscored. The runs take turns, so that a large one crowds out none."""
    for passed in (False, True, None):
        queues = [
            [f"runs/{run.id}/{number}" for number, row in run.rows.items() if row.outcome.passed is passed]
            for run in runs
        ]
        yield from filter(None, chain.from_iterable(zip_longest(*queues)))


def _block(library: Library, name: str) -> str:
    """Base64 can't close the element, whatever an agent wrote, and only what is opened gets unpacked."""
    packed = base64.b64encode(gzip.compress(orjson.dumps(library.document(name)), 6, mtime=0)).decode()
    return f'<script type="application/gzip" id="data/{name}">{packed}</script>\n'
