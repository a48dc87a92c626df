"""`export --to html`, read as files and used in a browser."""

import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest

from cardproof import api
from support.renderers import CHROMIUM, program
from support.rulebooks import write_game

HARBOUR = Path(__file__).parents[3] / "examples" / "harbour"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, of=None):
        return [found[attribute] for tag, found in self.tags if attribute in found and of in (None, tag)]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    assert list(api.export(HARBOUR, "html", out, lang="all").problems) == []
    return out / "harbour"


def test_the_card_list_calls_the_main_deck_cards(write, tmp_path):
    game = write("g/game.yaml", "format: 1\ndecks: {main: {cards: [Ant]}, spare: {cards: [Bee]}}").parent
    (folder,) = api.export(game, "html", tmp_path / "out").folders
    assert re.findall(r"<h2[^>]*>(\w+)", (folder / "index.html").read_text("utf-8")) == ["Cards", "spare"]


def test_a_heading_can_be_reached_by_the_name_that_it_was_given(tmp_path):
    game = write_game(tmp_path / "g", "# T\n\n[Go](#end)\n\n## Last round {#end}\n\nA.\n\n## Ties {#end}\n\nB.")
    (folder,) = api.export(game, "html", tmp_path / "out").folders
    assert Page(folder / "index.html").values("id") == ["t", "last-round", "end", "ties"]


def test_numbered_copies_are_one_entry(write, tmp_path):
    write("g/front.yaml", "elements: [{text: '{{ name }} {{ copy }}', inset: 5}]")
    game = write("g/game.yaml", "format: 1\ndecks: {d: {front: front.yaml, cards: [{name: Camel, count: 4}]}}").parent
    (folder,) = api.export(game, "html", tmp_path / "out").folders
    assert Page(folder / "index.html").text.count("Camel ×4") == 1


def test_every_link_and_picture_leads_to_something_in_the_folder(site):
    paths = sorted(site.glob("*/html/*.html"))
    assert len(paths) == 6
    for path in paths:
        page = Page(path)
        assert len(set(page.values("id"))) == len(page.values("id"))
        for address in {*page.values("href"), *page.values("src")} - {"data:,"}:
            assert address[1:] in page.values("id") if address[0] == "#" else (path.parent / unquote(address)).is_file()
        assert len(page.values("alt", "img")) == len(page.values("src", "img"))


def test_a_page_has_its_language_and_links_the_others(site):
    page = Page(site / "ar/html/cards.html")
    assert (page.values("lang", "html"), page.values("dir", "html")) == (["ar"], ["rtl"])
    assert page.values("hreflang") == ["ar", "en", "ja"]
    assert "../../ja/html/cards.html" in page.values("href")


def test_the_rulebook_has_no_page_numbers_and_its_index_names_sections(site):
    text = Page(site / "en/html/index.html").text
    assert "When the last ship is bought, go to Scoring." in text
    assert "Cost 5 · Hold 3" in text.replace("\xa0", " ")
    assert text.strip().endswith("SwiftYour turnThe fleetGlossary")


def test_the_card_list_has_the_cards_and_no_boards(site):
    text = Page(site / "en/html/cards.html").text
    assert re.findall(r"([A-Z][a-z]+) ×(\d)", text) == [
        ("Ferry", "6"),
        ("Cutter", "4"),
        ("Barge", "4"),
        ("Galleon", "2"),
    ]
    assert "Player mats" not in text


def test_a_designers_text_stays_text(tmp_path):
    script = "<script>alert(1)</script>"
    markdown = f'# Ferry\n\n{script} [a](javascript:alert(1)) <b onclick="alert(1)">b</b>'
    game = write_game(tmp_path / "ferry", markdown, f"  more:\n    cards: [{{name: '{script}'}}]\nmarkdown: github")
    api.export(game, "html", tmp_path)
    for name, scripts in (("index.html", []), ("cards.html", [{"src": "search.js", "defer": None}])):
        page = Page(tmp_path / "ferry/en/html" / name)
        assert script in page.text
        assert [attributes for tag, attributes in page.tags if tag == "script"] == scripts
        assert page.values("onclick") == []
        assert not any(address.startswith("javascript") for address in page.values("href"))


def test_a_card_file_gets_only_the_card_list_and_keeps_its_notes_private(write, tmp_path):
    api.export(write("deck.csv", "Name,Text,Notes\nBoat,Sail.,Too strong\n"), "html", tmp_path / "out")
    (page,) = (tmp_path / "out").rglob("*.html")
    assert page.name == "index.html"
    assert "Sail." in Page(page).text
    assert "Too strong" not in page.read_text("utf-8")


@pytest.mark.external
def test_a_keywords_icon_stays_on_the_line_of_its_word(site):
    executable = program(*CHROMIUM)
    from playwright.sync_api import sync_playwright

    apart = """icon => [...Array(60).keys()].filter(() => {
        icon.before("i ");
        return icon.nextElementSibling.getClientRects()[0].top > icon.getBoundingClientRect().bottom;
    })"""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable).new_page(viewport={"width": 320, "height": 640})
        page.goto((site / "en/html/cards.html").as_uri())
        assert page.locator(".cards p > :has(+ strong)").first.evaluate(apart) == []


@pytest.mark.external
def test_on_a_phone_without_a_network(site, tmp_path):
    executable = program(*CHROMIUM)
    from playwright.sync_api import sync_playwright

    api.export("continuous-delivery", "html", tmp_path, lang="de")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        page, complaints = browser.new_page(viewport={"width": 320, "height": 640}, offline=True), []
        for event in ("console", "pageerror", "requestfailed"):
            page.on(event, lambda complaint: complaints.append(complaint))
        for path in [*site.rglob("*.html"), *tmp_path.rglob("*.html")]:
            page.goto(path.as_uri(), wait_until="networkidle")
            assert page.evaluate("document.documentElement.scrollWidth") == 320, path

        def found(query):
            page.fill("input[type=search]", query)
            return [name.split()[0] for name in page.locator(".name:visible").all_inner_texts()]

        page.goto((site / "en/html/index.html").as_uri() + "#the-fleet", wait_until="networkidle")
        page.focus(".languages summary")
        assert 48 < page.locator("#the-fleet").bounding_box()["y"] < 100

        page.goto((site / "en/html/cards.html").as_uri())
        assert found("STÖRM sink") == ["Galleon"]
        assert found("kraken") == []
        assert page.is_visible("#no-match")
        assert len(found("")) == 4
        page.click(".languages summary")
        page.click("a[hreflang=ja]")
        page.wait_for_url("**/ja/html/cards.html")
        assert found("木箱") == ["はしけ"]
        assert complaints == []
