"""Real runs to look at, made once. Their agents write markup wherever an agent can write."""

from collections.abc import Iterator
from contextlib import ExitStack, chdir
from pathlib import Path

import pytest

import lifekernel
from support.browser import CHROMIUM, MARKUP, ids, open_browser, open_page, serve
from support.errand_model import do_the_errand
from support.errands import errands
from support.provider import PRICE, open_provider

ERRAND_RUNNER = f"""
import re
from lifekernel import Agent

MARKUP = {MARKUP!r}

class Runner(Agent):
    def act(self, observation):
        if "crash" in observation.text:
            raise ValueError(MARKUP)
        plant = re.search(r"mist the (\\w+)", observation.text)[1]
        if "calm" in observation.text:
            self.call("create_reminder", title=f"Mist the {{plant}}")
            return "I have added it."
        print(MARKUP)
        self.note(MARKUP, MARKUP, [MARKUP])
        self.call_many([("create_reminder", {{"title": MARKUP}}), (MARKUP, {{MARKUP: MARKUP}})])
        return MARKUP
"""
SCRIBE = f"""
from pathlib import Path
from lifekernel import Agent

MARKUP = {MARKUP!r}

class Scribe(Agent):
    def act(self, observation):
        t = observation.t
        print(MARKUP)
        (Path.home() / "<b>notes").write_text(f"🕯 {{MARKUP}} It is season {{t}}. 🕯")
        talk = [{{"to": each.id, "intent": each.options[0]}} for each in observation.visitors]
        return {{"talk": talk, "diary": MARKUP, "recall": [MARKUP], "eat": "poor" if t > 50 else "plain"}}
"""


@pytest.fixture(scope="session")
def runs(tmp_path_factory) -> Path:
    folder = tmp_path_factory.mktemp("viewer")
    with chdir(folder), pytest.MonkeyPatch.context() as patch, open_provider(do_the_errand) as provider:
        Path("mine").mkdir()
        Path("mine/runner.py").write_text(ERRAND_RUNNER)
        Path("mine/scribe.py").write_text(SCRIBE)
        provider.use(patch, "openai", "anthropic")
        chores = {"scenario": errands("calm", "sloppy", "crash"), "seeds": 2}
        lifekernel.run("mine/runner.py", **chores, out="runs/errands")
        for name in ("openai", "anthropic"):
            lifekernel.run(name, **chores, limit=1, model=f"{name}/mock", price=PRICE, out=f"runs/{name}")
        for name, agent in {"scribe": "mine/scribe.py", "perfect": "perfect", "random": "random"}.items():
            lifekernel.run(agent, scenario="venice_1340", out=f"runs/{name}")
    return folder / "runs"


@pytest.fixture(scope="session")
def server(runs):
    with serve(runs) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """Not kept longer, because Playwright has an asyncio loop running in this thread for as long."""
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH (on Debian: apt-get install chromium)")
    with open_browser() as browser:
        yield browser


@pytest.fixture
def visit(browser, server) -> Iterator:
    """Opens a path such as `{errands}/1`, where a name in braces is a run's."""
    with ExitStack() as stack:

        def visit(path, base=server.url, **options):
            page = stack.enter_context(
                open_page(browser, f"{base}#/{path.format_map(ids(server))}", **options)
            )
            page.wait_for_selector("main > *")
            return page

        yield visit
