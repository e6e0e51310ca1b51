"""`lifekernel view`, without a browser."""

import re
import signal
from contextlib import closing
from http.client import HTTPConnection

import pytest

from lifekernel.kernel.viewer.export import export
from lifekernel.kernel.viewer.library import Library
from support.browser import ids
from support.commands import LIFEKERNEL, cli, finish, started


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def test_it_serves_on_loopback_until_it_is_interrupted(runs):
    with started(*LIFEKERNEL, "view", runs) as process:
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        status, headers, _ = get(port, "/")
        process.send_signal(signal.SIGINT)
        done = finish(process)
    assert (status, done.returncode, done.stderr) == (200, 0, "")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9000", 200),
        ("127.0.0.1", 200),
        ("other.example", 403),
        ("localhost.example:80", 403),
        ("", 403),
    ],
)
def test_it_answers_only_to_loopback_names(server, host, status):
    assert get(server.server_address[1], "/data/index", Host=host)[0] == status


@pytest.mark.parametrize(
    "path",
    ["/../server.py", "/life", "/data/runs/nothing", "/data/runs/{errands}/99", "/data/runs/{errands}/x"],
)
def test_anything_else_is_not_found(server, path):
    assert get(server.server_address[1], path.format_map(ids(server)))[0] == 404


def test_bad_input_is_explained(runs, server, tmp_path):
    (tmp_path / "broken").mkdir()
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken/run.db").write_text("not a database, though long enough to be read as one")
    for words, reason in [
        ([tmp_path / "missing"], "no such folder"),
        ([tmp_path / "empty"], "there is no run in"),
        ([tmp_path / "broken"], "cannot use"),
        ([runs, "--port", server.server_address[1]], "choose another --port"),
        ([runs / "errands", "--export", tmp_path / "missing/out.html"], "cannot write"),
    ]:
        result = cli("view", *words)
        assert (result.exit_code, reason in result.stderr) == (2, True), result.stderr


def test_an_export_that_must_leave_traces_out_keeps_the_failures(runs, tmp_path):
    library, file = Library([runs / "errands"]), tmp_path / "out.html"
    limit = export(library, file, 10**7).size - 1
    written = export(library, file, limit)
    kept = {int(number) for number in re.findall(r'id="data/runs/\w+/(\d+)"', file.read_text())}
    [run] = library.refresh()
    assert (written.left_out, file.stat().st_size <= limit) == (1, True)
    assert [row.outcome.passed for number, row in run.rows.items() if number not in kept] == [True]


def test_a_run_ends_by_saying_how_to_view_it(tmp_path):
    result = cli(
        "run", "--agent", "perfect", "--domain", "reminders", "--limit", 1, "--out", tmp_path / "my run"
    )
    assert result.stdout.endswith(f"lifekernel view '{tmp_path}/my run'\n")
