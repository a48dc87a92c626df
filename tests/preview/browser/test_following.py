"""The page follows the files, and marks the right cards."""

import shutil

import pytest
from playwright.sync_api import expect

from support.browser import captions, card, edit, settled

pytestmark = pytest.mark.external

LONG = "ein Wort " * 450


@pytest.fixture
def game(write):
    write("g/cards.csv", "name,cost,text,flavor\nRat,1,Bites.,Small and grey.\nCog,2,Turns.,\nOrb,3,Glows.,\n")
    texts = ("name", 5), ("cost + 1", 15), ("text", 25), ("flavor", 45)
    boxes = "".join(f'  - {{text: "{{{{ {name} }}}}", box: [5, {top}, 50, 10]}}\n' for name, top in texts)
    write("g/front.yaml", f"elements:\n{boxes}")
    write("g/rules.md", "# Rules\n\nThe tallest player shuffles the deck.\n")
    entries = {
        "Bites.": "Beißt.",
        "Small and grey.": "Klein und mausgrau.",
        "The tallest player shuffles the deck.": "Wer am längsten ist, mischt die Karten.",
    }
    po = "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())
    write("g/locales/de.po", f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n{po}')
    decks = "decks:\n  main: {cards: cards.csv, front: front.yaml}\n"
    return write("g/game.yaml", f"format: 1\nlanguage: en\nrulebook: rules.md\n{decks}").parent


@pytest.mark.parametrize("width", [360, 1280])
def test_the_banner_is_seen_wherever_the_page_is_scrolled(visit, copy_game, width):
    game = copy_game("tides")
    page = visit(game, width=width, height=600)
    settled(page)
    page.locator("#exhibits .exhibit").last.scroll_into_view_if_needed()
    edit(game / "game.yaml", "decks:", "decks: ]")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("status")).to_have_text("1 error")
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") > 500


def test_a_game_that_is_broken_at_the_start_says_so_and_appears_once_mended(visit, game):
    edit(game / "game.yaml", "decks:", "decks: ]")
    page = visit(game)
    expect(page.locator("#empty")).to_contain_text("cannot be read")
    expect(page.locator("#problem-list code")).to_contain_text(f"{game}/game.yaml:4")
    expect(page.locator("#lang")).to_be_hidden()
    edit(game / "game.yaml", "decks: ]", "decks:")
    expect(captions(page)).to_have_text(["Rat", "Cog", "Orb"])
    expect(page.get_by_role("button", name="Print")).to_be_enabled()


def test_a_card_keeps_its_picture_until_the_new_one_has_arrived(visit, game):
    page = visit(game)
    settled(page)
    picture = card(page, "Rat").locator("img")
    old = picture.get_attribute("src")
    known = page.locator("main img").evaluate_all("images => images.map(image => image.src)")

    def is_new(url):
        return "/picture/" in url and url not in known

    page.route(is_new, lambda route: None)
    with page.expect_request(lambda request: is_new(request.url)):
        edit(game / "cards.csv", "Bites.", "Gnaws.")
    assert picture.get_attribute("src") == old
    page.unroute_all()
    expect(picture).not_to_have_attribute("src", old)
    assert picture.evaluate("image => image.naturalWidth")


def test_the_page_follows_the_games_language(visit, game):
    page = visit(game)
    for language in ("de", "en"):
        page.locator("#lang").select_option(language)
    edit(game / "game.yaml", "language: en", "language: fr")
    expect(page.locator("#lang")).to_have_value("fr")
    expect(page.locator("#lang option")).to_have_text(["French", "German", "Pseudo (40% longer)"])
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_page_still_follows_after_an_answer_came_too_late(visit, game):
    page, held = visit(game), []
    settled(page)
    page.route("**/view?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/view?*"):
        edit(game / "cards.csv", "Rat", "Owl")
    with page.expect_response("**/view?*lang=de*") as later:
        page.locator("#lang").select_option("de")
    later.value.finished()
    page.wait_for_timeout(200)
    held[0].continue_()
    edit(game / "game.yaml", "language: en", "language: fr")
    expect(page.locator("#lang option")).to_have_text(["French", "German", "Pseudo (40% longer)"])


@pytest.mark.parametrize("how", ["moved", "deleted", "deleted, and gone for a while"])
def test_the_page_follows_a_folder_that_is_replaced(visit, game, tmp_path, monkeypatch, how):
    monkeypatch.chdir(game)
    page = visit(".")
    settled(page)
    new = shutil.copytree(game, tmp_path / "new")
    edit(new / "cards.csv", "Rat", "Owl")
    if how == "moved":
        game.rename(tmp_path / "old")
    else:
        shutil.rmtree(game)
    if "while" in how:
        expect(page.get_by_role("alert")).to_be_visible()
    shutil.copytree(new, game)
    expect(captions(page)).to_have_text(["Owl", "Cog", "Orb"])
    settled(page)
    edit(game / "cards.csv", "Orb", "Gem")
    expect(captions(page)).to_have_text(["Owl", "Cog", "Gem"])
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("fault", ["Cog,X,Turns.", "Cog,2,{{ nope }}", "Cog,2,Turns :nope:"])
def test_a_card_with_an_error_is_marked_and_the_others_keep_updating(visit, game, fault):
    page = visit(game)
    settled(page)
    edit(game / "cards.csv", "Rat,1,Bites.,Small and grey.\nCog,2,Turns.", f"Ant,0,Digs.,\nRat,1,Bites.,\n{fault}")
    expect(captions(page)).to_have_text(["Ant", "Rat", "Cog", "Orb"])
    marked = page.locator("#exhibits .exhibit:is(.error, .warning) .caption b")
    expect(marked).to_have_text(["Cog"])
    edit(game / "cards.csv", "Orb", "Gem")
    expect(captions(page)).to_have_text(["Ant", "Rat", "Cog", "Gem"])
    settled(page)
    expect(marked).to_have_text(["Cog"])
    expect(page.get_by_role("alert")).to_be_hidden()


def test_only_cards_with_problems_are_all_that_a_problem_names(visit, write):
    rows = "".join(f"Lost {n},art/{n}.png,Fine.\n" for n in range(8)) + "".join(f"Long {n},,{LONG}\n" for n in range(5))
    page = visit(write("c.csv", f"name,art,text\nFine,,Fine.\n{rows}"))
    settled(page)
    page.get_by_label("With problems only").check()
    expect(captions(page)).to_have_text([*(f"Lost {n}" for n in range(8)), *(f"Long {n}" for n in range(5))])


def test_a_translation_that_is_too_long_is_reported_at_its_entry(visit, game):
    page = visit(game, "lang=de")
    edit(game / "locales/de.po", "Beißt.", LONG)
    problem = page.locator("#problem-list li", has_text="text-overflow")
    expect(problem.locator("code")).to_contain_text("locales/de.po:5")
    problem.get_by_role("button").click()
    expect(problem.locator("pre")).to_contain_text("ein Wort ein")
    expect(card(page, "Rat")).to_contain_class("visited")


@pytest.mark.parametrize("language", ["en", "de"])
def test_search_finds_the_rulebooks_body_and_translations(visit, game, language):
    page = visit(game, f"lang={language}")
    settled(page)
    page.get_by_label("Search").fill("mausgrau")
    expect(captions(page)).to_have_text(["Rat"])
    page.get_by_label("Search").fill("shuffles")
    page.get_by_role("button", name="1 found in the rulebook").click()
    expect(captions(page)).to_have_text(["Page 1"])
    for word, pages in (("zebra", []), ("LANGSTEN", ["Page 1"])):
        page.get_by_label("Search").fill(word)
        expect(captions(page)).to_have_text(pages)
