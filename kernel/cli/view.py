"""`view`."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from lifekernel.kernel.cli.command import Command, say

_MEGABYTE = 1_000_000


@click.command(cls=Command)
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--export", "file", metavar="FILE", type=click.Path(path_type=Path), help="Write one HTML file instead."
)
@click.option(
    "--max-mb",
    metavar="N",
    type=click.FloatRange(0, 500),
    default=20,
    help="Add traces to that file up to this size, failures first.  [default: 20]",
)
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), default=0, help="The port.  [default: a free one]"
)
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
def view(folders: tuple[Path, ...], file: Path | None, max_mb: float, port: int, *, no_open: bool) -> None:
    """Look at the runs below some folders in a browser, even while they are played."""
    from lifekernel.kernel.viewer.export import export
    from lifekernel.kernel.viewer.library import Library
    from lifekernel.kernel.viewer.server import Server

    library = Library(folders)
    if file:
        written = export(library, file, int(max_mb * _MEGABYTE))
        say(f"Wrote {file} ({written.size / _MEGABYTE:.1f} MB).")
        if written.left_out:
            say(
                f"All {written.episodes} episodes are listed, but the traces of {written.left_out} had no"
                " room. Failures went in first. To fit more, raise --max-mb."
            )
        return
    with Server(library, port) as server, suppress(KeyboardInterrupt):
        say(f"The viewer is at {server.url} until you press Ctrl-C.")
        sys.stdout.flush()
        if not no_open and _at_a_desktop():
            click.launch(server.url)
        server.serve_forever()


def _at_a_desktop() -> bool:
    """Elsewhere, a browser would be one that takes over the terminal, or one that nobody is watching."""
    has_screen = sys.platform == "darwin" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return has_screen and sys.stdout.isatty()
