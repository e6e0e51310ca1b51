"""A life, and two side by side, in Chromium."""

from playwright.sync_api import expect

from lifekernel.kernel.journal import Checkpoint
from lifekernel.kernel.store.folder import create_run, hold_run, read_run
from lifekernel.protocol.outcome import Outcome
from support.browser import MARKUP, PHONE, assert_fits, assert_markup_is_text, open_page, serve
from support.commands import rows

PLAGUE, WAR, PEACE = 33, 45, 65
"""Summers, so that only history tells them apart."""

_SETTLED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_COLOURS = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = { sails: 0, lagoon: 0, sum: 0 };
    for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
        found.sails += red === 194 && green === 53 && blue === 43;
        found.lagoon += blue > red + 60 && green > red + 60;
        found.sum = (found.sum * 31 + red + green + blue) % 1000000007;
    }
    return found;
}"""


def moments(folder):
    return [row["message"] for row in rows(folder, "--traces") if row["message"]["type"] == "moment"]


def picture(page):
    page.evaluate(_SETTLED)
    return page.locator("canvas").first.evaluate(_COLOURS)


def season(page):
    page.evaluate(_SETTLED)
    return int(page.get_by_role("slider").get_attribute("aria-valuenow"))


def test_the_arrows_go_from_knock_to_knock_and_each_card_has_its_stamp(visit, runs):
    page, known = visit("{scribe}"), moments(runs / "scribe")
    stamps = set()
    for t in sorted({moment["payoff"]["t"] for moment in known})[:9]:
        page.keyboard.press("ArrowRight")
        assert season(page) == t
        due = [moment for moment in known if moment["payoff"]["t"] == t]
        for moment, card in zip(due, page.locator(".card").all_text_contents(), strict=True):
            told = [moment["verdict"], moment["payoff"]["says"], *(fact["text"] for fact in moment["plant"])]
            assert all(text in card for text in told)
            stamps.add(moment["verdict"])
    assert {"remembered", "confabulated"} <= stamps
    assert_markup_is_text(page, ".recalled")
    expect(page.locator(".tracks .dot:not(.unfaced)")).to_have_count(len(known))
    page.keyboard.press("ArrowLeft")
    earlier = season(page)
    assert earlier < t
    page.reload()
    page.wait_for_selector(".card")
    assert season(page) == earlier


def test_a_life_plays_at_three_speeds_until_it_ends(visit):
    page = visit("{random}", reduced_motion="no-preference")
    page.keyboard.press("Space")
    expect(page.get_by_label("Play", exact=True)).to_be_visible()
    for key in "213":
        page.keyboard.press(key)
        expect(page.get_by_label(f"Speed {key}")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Space")
    expect(page.locator(".caption")).to_contain_text("Marco died of")
    expect(page.locator(".labels .health b")).to_have_text("0")
    expect(page.get_by_label("Play", exact=True)).to_be_visible()
    last = season(page)
    for key, t in [("Home", 0), (".", 1), (".", 2), (",", 1), ("End", last)]:
        page.keyboard.press(key)
        assert season(page) == t


def test_the_camera_answers_keys_and_the_mouse_and_tab_traps_nobody(visit):
    page = visit("{perfect}")
    seen = [picture(page)["sum"]]
    for key in ["a", "w", "+", "d", "s", "Tab", "-"]:
        page.keyboard.press(key)
        seen.append(picture(page)["sum"])
    page.mouse.move(400, 300)
    page.mouse.down()
    page.mouse.move(480, 330)
    page.mouse.up()
    seen.append(picture(page)["sum"])
    assert len(set(seen)) == len(seen)

    follow = page.get_by_role("button", name="Follow")
    expect(follow).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Play", exact=True)).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(follow).to_have_attribute("aria-pressed", "false")


def test_plague_and_war_show_in_the_town(visit):
    page, looks = visit("{perfect}"), {}
    box = page.get_by_role("slider").bounding_box()
    for t, chips in [(PEACE, []), (WAR, ["war"]), (PLAGUE, ["plague"])]:
        page.mouse.click(box["x"] + box["width"] * (t + 0.5) / 160, box["y"] + 60)
        assert season(page) == t
        expect(page.locator(".hud .chip")).to_have_text(chips)
        looks[t] = picture(page)
    assert looks[WAR]["sails"] > looks[PEACE]["sails"] + 200
    assert looks[PLAGUE]["lagoon"] < looks[PEACE]["lagoon"] / 10


def test_clicking_a_person_shows_who_they_are(visit, runs):
    page, visitor = visit("{perfect}"), moments(runs / "perfect")[0]["payoff"]
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Tab")
    page.evaluate(_SETTLED)
    # The camera has the agent just below the middle, and a visitor stands three quarters of a tile east.
    box = page.locator("canvas").bounding_box()
    tile = box["height"] / 8
    page.locator("canvas").click(
        position={"x": box["width"] / 2 + 0.75 * tile, "y": box["height"] * 0.55 - 20}
    )
    expect(page.locator(".page h3").first).to_have_text(visitor["name"])
    expect(page.locator(".page")).to_contain_text("at the door")
    page.get_by_role("button", name="Everyone").click()
    page.get_by_role("button", name="Piero Zorzi").press("Enter")
    expect(page.locator(".page")).to_contain_text("the lanes of Castello → the Arsenal → the Sturgeon inn")


def test_each_tab_shows_its_season_with_the_agents_markup_as_text(visit):
    page = visit("{scribe}/0/12", viewport=PHONE, color_scheme="dark")
    for tab, text, marked_up in [
        ("Season", "be made foreman", None),
        ("Raw", "Spring 1343. You are 21", ".page pre"),
        ("Score", "Memory by delay", ".page pre"),
        ("Memory", "It is season 12. 🕯", ".page li"),
    ]:
        page.get_by_role("button", name=tab, exact=True).click()
        expect(page.locator(".page")).to_contain_text(text)
        assert_fits(page)
        if marked_up:
            assert_markup_is_text(page, marked_up)
    expect(page.locator(".file")).to_have_text("<b>notes")
    expect(page.locator("mark")).to_have_text("2")


def test_two_agents_stand_at_the_same_knock(visit, runs):
    page, first = visit("{perfect}"), moments(runs / "perfect")[0]
    page.keyboard.press("ArrowRight")
    rival = page.get_by_label("Beside").locator("option", has_text="scribe.py").get_attribute("value")
    page.get_by_label("Beside").select_option(rival)
    expect(page.locator(".hud .who")).to_have_text(["perfect", "scribe.py"])
    expect(page.locator(".card blockquote")).to_have_text([f"“{first['payoff']['says']}”"] * 2)
    expect(page.locator(".card .stamp")).to_have_text(
        [first["verdict"], moments(runs / "scribe")[0]["verdict"]]
    )
    page.set_viewport_size(PHONE)
    assert_fits(page)


def test_a_life_in_progress_shows_up_to_its_last_restart_and_then_how_it_ended(browser, runs, tmp_path):
    with read_run(runs / "perfect") as db:
        [row], trace = db.rows(), db.trace(0)
        create_run(tmp_path, db.settings(), db.sources(), [row.ticket])
    with hold_run(tmp_path) as db, serve(tmp_path) as server, open_page(browser, server.url) as page:
        page.get_by_role("link", name="Watch").click()
        expect(page.locator("main")).to_contain_text("Not played yet")
        db.journal.save(0, Checkpoint("id", b"", 0, 0, 0, None), trace[:9])
        page.get_by_role("slider").press("End")
        expect(page.locator(".caption")).to_have_text("This life is still being played.")
        db.record(row.ticket, Outcome(passed=False, score=0, fault="agent", detail=MARKUP), trace[:9])
        expect(page.locator(".caption")).to_contain_text("The agent's fault ended this life")
        page.get_by_role("button", name="Score").click()
        assert_markup_is_text(page, ".fault")
