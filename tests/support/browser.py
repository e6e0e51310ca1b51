"""Real Chromium on the viewer. A page that logs an error or asks another host for anything fails its test."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

from lifekernel.kernel.viewer.library import Library
from lifekernel.kernel.viewer.server import Server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP, PHONE = {"width": 1366, "height": 800}, {"width": 390, "height": 800}
PATIENCE_MS = 120_000
MARKUP = "</script><img src=x onerror=alert(1)><marquee>hi</marquee>"

# The last leaves the browser itself unable to look up any host. Playwright adds the rest of the usual flags.
_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def open_browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def open_page(browser: Browser, url: str, **options: Any) -> Iterator[Page]:
    """Motion is reduced unless `options` say otherwise, so that a life waits to be played."""
    own = (url.partition("#")[0], "data:")
    problems: list[str] = []
    with browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce"} | options) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(error.stack or error.message))
        page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
        page.goto(url)
        try:
            yield page
        finally:
            assert problems == [], problems


@contextmanager
def serve(*folders: Path) -> Iterator[Server]:
    with Server(Library(folders), 0) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def ids(server: Server) -> dict[str, str]:
    """The id of each run, by the name of its folder."""
    return {run.folder.name: run.id for run in server.library.refresh()}


def unfold(page: Page) -> None:
    """Open every disclosure, and those that opening them makes."""
    while page.locator("details:not([open])").count():
        page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
        expect(page.locator("[open] > .fold-body:empty")).to_have_count(0)


def assert_markup_is_text(page: Page, selector: str) -> None:
    expect(page.locator(selector).filter(has_text=MARKUP).first).to_be_attached()
    assert page.locator("img, marquee").count() == 0


def assert_fits(page: Page) -> None:
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
