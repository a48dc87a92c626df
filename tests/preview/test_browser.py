"""The page, in a real Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed, so the preview's page is not tested")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser, preview):
    """A script error, a refused resource or a request to anywhere else fails the test."""
    page, faults = browser.new_page(viewport={"width": 1400, "height": 900}), []

    def visit(game):
        address = preview(game).address
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address)
        expect(page.locator(".exhibit").first).to_be_visible()
        return page

    yield visit
    page.close()
    assert not faults


def test_a_save_shows_its_problem_on_the_card_and_a_broken_file_keeps_the_picture(visit, copy_game):
    game = copy_game("tides")
    page, source = visit(game), (game / "cards.yaml").read_text()
    expect(page.get_by_role("status")).to_have_text("No problems")
    storm = page.locator("#exhibits .exhibit", has=page.get_by_alt_text("Storm, front")).first
    first = storm.locator("img").first.get_attribute("src")

    (game / "cards.yaml").write_text(source.replace("two cards", "nine cards"))
    expect(storm).to_contain_text("error[text-number]")
    expect(storm.locator(".problems code").first).to_contain_text("cards.yaml:")
    second = storm.locator("img").first.get_attribute("src")
    assert second != first

    (game / "cards.yaml").write_text(source + "\n- [")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(storm.locator("img").first).to_have_attribute("src", second)
    storm.scroll_into_view_if_needed()
    assert storm.locator("img").first.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_everything_works_by_keyboard(visit, copy_game):
    page = visit(copy_game("tides"))
    press = page.keyboard.press
    expect(page.get_by_role("status")).to_have_text("No problems")
    press("/")
    page.keyboard.type("kraken")
    expect(page.locator("#exhibits .exhibit")).to_have_count(1)
    press("Enter")
    expect(page.locator("#exhibits .sides")).to_be_focused()
    press("Enter")
    expect(page.get_by_role("dialog").get_by_alt_text("Kraken, front")).to_be_visible()
    press("Escape")
    expect(page.locator("#exhibits .sides")).to_be_focused()

    for key, overlay in (("t", ".trim"), ("s", ".safe")):
        expect(page.locator(f"#exhibits {overlay}").first).to_be_hidden()
        press(key)
        expect(page.locator(f"#exhibits {overlay}").first).to_be_visible()
    expect(page.locator("#exhibits svg").first).to_have_attribute("viewBox", "-9 -9 198 270")

    press("l")
    press("End")
    expect(page.locator("#exhibits .caption b")).not_to_have_text("Kraken")
    press("Escape")
    press("3")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    press("4")
    expect(page.get_by_alt_text("Cards, sheet 1 of").first).to_be_visible()


def test_three_thousand_cards_come_a_page_at_a_time_and_names_stay_text(visit, write):
    hostile = "<img src=x onerror=alert(1)>"
    page = visit(write("many.csv", f"name\n{hostile}\n" + "".join(f"Card {n}\n" for n in range(1, 3000))))
    captions = page.locator("#exhibits .caption b")
    expect(captions.first).to_have_text(hostile)
    expect(page.locator("#position")).to_have_text("Page 1 of 50")
    page.keyboard.press("n")
    expect(captions.first).to_have_text("Card 60")
    for key in ("ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#exhibits .sides").last.get_by_alt_text("Card 59")).to_be_visible()
    expect(page.locator("#exhibits .sides").last).to_be_focused()
    assert page.locator("img").count() == 60
    page.evaluate("for (let turn = 0; turn < 5; turn++) document.querySelector('#next').click()")
    expect(page.locator("#position")).to_have_text("Page 6 of 50")
    page.get_by_label("Search").fill("2999")
    expect(captions).to_have_text(["Card 2999"])
