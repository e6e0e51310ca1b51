"""The board and the episodes, in Chromium: served, exported, and while a run is played."""

import re

from playwright.sync_api import expect

from lifekernel.kernel.store.folder import create_run, hold_run, read_run
from support.browser import PHONE, assert_fits, assert_markup_is_text, ids, open_page, serve, unfold
from support.commands import cli


def test_the_board_shows_the_leaderboards_figures_and_leads_to_each_run(visit, server):
    page = visit("")
    boards = server.library.document("board")["boards"]
    [runner] = [row for board in boards for row in board["rows"] if row["agent"].endswith("runner.py")]
    low, high = runner["ci95"]["pass_at_1"]
    row = page.locator(".leaders tr", has_text="runner.py")
    expect(row.locator(".headline")).to_have_text(f"0.33{low:.2f} to {high:.2f}")
    expect(row.locator(".chip", has_text="small n")).to_be_visible()
    expect(page.locator(".leaders tr", has_text="perfect")).to_contain_text("privileged")

    def points(title):
        return page.locator(".chart", has_text=title).locator(".point")

    expect(points("pass@1 against cost")).to_have_count(3)
    expect(points("pass^k")).to_have_count(3 * 2)
    expect(points("H against cost")).to_have_count(3)
    expect(points("Memory by delay").and_(page.get_by_title("perfect, 30 years: 1.00"))).to_have_count(1)
    unfold(page)
    expect(page.locator(".breakdown").first).to_contain_text("persona")

    row.get_by_role("link").press("Enter")
    expect(page.locator(".lines a")).to_have_count(6)
    page.get_by_label("Run", exact=True).select_option(label="scribe.py")
    expect(page.locator(".stage")).to_be_visible()
    page.go_back()
    expect(page.locator(".lines a")).to_have_count(6)


def test_episodes_are_filtered_and_stepped_through_from_the_keyboard(visit):
    page = visit("{errands}")
    title, lines = page.locator(".episode h1"), page.locator(".lines a")
    expect(title).to_have_text("reminders.errand.sloppy")
    page.keyboard.press("f")
    expect(lines).to_have_count(4)
    for key, case in [("j", "crash"), ("j", "sloppy"), ("k", "crash")]:
        before = page.locator(".lines [aria-current]").get_attribute("href")
        page.keyboard.press(key)
        expect(page.locator(".lines [aria-current]")).not_to_have_attribute("href", before)
        expect(title).to_contain_text(case)
    page.keyboard.type("f/calm")
    expect(lines).to_have_count(2)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".episode .stamp")).to_have_text("passed")
    expect(page.locator(".change.created")).to_contain_text("Mist the")


def test_a_failure_is_explained_and_an_agents_markup_stays_text(visit):
    page = visit("{errands}")
    failed = page.locator(".checks tr.failed").first
    expect(failed.locator("[data-label=expected]")).to_contain_text(
        re.compile("ferns|orchids|cacti|begonias")
    )
    expect(page.locator(".call .chip")).to_have_text("unknown_tool")
    unfold(page)
    for place in (
        ".speech.agent",
        ".call summary b",
        ".call pre",
        ".aside",
        ".change",
        ".checks",
        ".part > pre",
    ):
        assert_markup_is_text(page, place)
    page.locator(".lines a", has_text="crash").first.click()
    expect(page.locator(".fault")).to_contain_text("The agent's fault")
    assert_markup_is_text(page, ".part > pre")


def test_a_models_prompts_and_replies_are_whole_in_either_api(visit, server):
    page = visit("")
    for name in ("openai", "anthropic"):
        page.goto(f"{server.url}#/{ids(server)[name]}")
        expect(page.locator(".model").first).to_contain_text(f"{name}/mock")
        unfold(page)
        first, second = page.locator(".model").all()
        expect(first.locator(".prompt").last).to_contain_text('create_reminder({"title":')
        # The trace holds this message only in the first request.
        expect(second.locator(".prompt", has_text="remind me to mist")).to_have_count(1)
        expect(second.locator(".prompt").last).to_contain_text("I have added it.")


def test_a_phone_shows_the_list_or_the_episode_in_the_dark_or_the_light(visit):
    page = visit("", viewport=PHONE, color_scheme="dark")
    assert_fits(page)
    page.locator(".run", has_text="runner.py").click()
    page.locator(".lines a", has_text="sloppy").first.click()
    expect(page.locator(".side")).to_be_hidden()
    unfold(page)
    assert_fits(page)
    page.get_by_role("link", name="All episodes").click()
    expect(page.locator(".episode")).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 21, 27)")
    page.get_by_label("Switch between light and dark").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 242, 234)")


def test_the_page_follows_a_run_in_progress(browser, runs, tmp_path):
    with read_run(runs / "errands") as db:
        played = [(row.ticket, row.outcome, db.trace(row.ticket.number)) for row in db.rows()]
        create_run(tmp_path, db.settings(), db.sources(), [ticket for ticket, _, _ in played])
    with hold_run(tmp_path) as db, serve(tmp_path) as server, open_page(browser, server.url) as page:
        expect(page.locator(".leaders")).to_contain_text("0 of 6")
        db.record(*played[3])
        expect(page.locator(".leaders")).to_contain_text("1 of 6")
        page.locator(".run").click()
        expect(page.locator(".episode")).to_contain_text("Not played yet")
        db.record(*played[0])
        expect(page.locator(".episode .speech.agent")).to_contain_text("I have added it.")
        expect(page.get_by_role("status")).to_have_text("4 unscored")


def test_an_exported_file_shows_every_view_by_itself(visit, runs, tmp_path):
    file = tmp_path / "runs.html"
    assert cli("view", runs, "--export", file).exit_code == 0
    page = visit("", base=file.as_uri(), offline=True)
    expect(page.locator(".leaders").first).to_have_css("border-radius", "10px")
    page.locator(".run", has_text="runner.py").click()
    assert_markup_is_text(page, ".speech.agent")
    page.get_by_label("Run", exact=True).select_option(label="scribe.py")
    page.get_by_label("Beside").select_option(index=1)
    expect(page.locator(".stage")).to_have_count(2)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".card")).to_have_count(2)


def test_a_file_with_no_room_for_a_trace_says_so(visit, runs, tmp_path):
    file = tmp_path / "small.html"
    assert (
        "the traces of 6 had no room" in cli("view", runs / "errands", "--export", file, "--max-mb", 0).stdout
    )
    page = visit("{errands}", base=file.as_uri())
    expect(page.locator(".lines a")).to_have_count(6)
    expect(page.locator(".episode")).to_contain_text("left out of this file")
    page.goto(f"{file.as_uri()}#/nothing")
    expect(page.locator("main")).to_contain_text("no such run")
