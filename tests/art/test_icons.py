"""Sets of icons, their credits, and badges."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardproof import api
from cardproof.art.icon_sets import IconifyFile
from cardproof.files import Folder
from cardproof.problems import Place, Refusal
from support.cards import RED, WHITE, lay, placed_runs
from support.pdf import scene_text

ICON = 'elements: [{icon: "{{ icon }}", box: [10, 10, 40, 40], color: red}]'
LEFT_HALF = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">%s<path d="M0 0h4v8H0z" %s/></svg>'
SET = {
    "info": {"name": "Signs", "author": {"name": "The Studio"}, "license": {"title": "CC BY 4.0"}},
    "width": 8,
    "height": 8,
    "icons": {"left-half": {"body": '<path fill="currentColor" d="M0 0h4v8H0z"/>'}},
    "aliases": {
        "right": {"parent": "left-half", "hFlip": True},
        "bottom": {"parent": "right", "rotate": 1},
        "loop": {"parent": "loop"},
    },
}


def with_icon(folder, name, icons, files, **game):
    return lay(folder, ICON, [{"name": "Ace", "icon": name}], files=files, game={"icons": icons, **game})


@pytest.mark.parametrize(
    "drawing", [("", ""), ("", 'fill="currentColor"'), ('<path d="M0 0h8v8H0z"/>', 'fill="#fff"')], ids=str
)
def test_a_folder_gives_icons_that_take_the_colour(tmp_path, drawing):
    laid = with_icon(tmp_path, "Left Half", "art", {"art/deep/left_half.svg": LEFT_HALF % drawing})
    assert (laid.problems, laid.shot[15, 30], laid.shot[45, 30]) == ([], RED, WHITE)


@pytest.mark.parametrize(
    ("name", "inked", "bare"),
    [("signs:left-half", (15, 30), (45, 30)), ("right", (45, 30), (15, 30)), ("bottom", (30, 45), (30, 15))],
)
def test_an_iconify_set_gives_icons_and_aliases(tmp_path, name, inked, bare):
    laid = with_icon(tmp_path, name, "set.json", {"set.json": json.dumps(SET)})
    assert (laid.problems, laid.shot[inked], laid.shot[bare]) == ([], RED, WHITE)


@pytest.mark.parametrize(
    ("icons", "files", "credit"),
    [
        ("s.json", {"s.json": json.dumps(SET)}, "Signs · The Studio · CC BY 4.0"),
        ("s.json", {"s.json": json.dumps(SET | {"info": 0}), "info.json": json.dumps(SET["info"])}, "The Studio"),
        ([{"from": "s.json", "credit": "Drawn by us"}], {"s.json": json.dumps(SET)}, "Drawn by us"),
        (
            "art",
            {
                "art/license.txt": "game-icons.net",
                **{f"art/{at}.svg": LEFT_HALF % ("", "") for at in ("one/right", "two/x")},
            },
            "Icons made by One · game-icons.net",
        ),
    ],
)
def test_the_credit_prints_on_the_sheets_and_in_the_rulebook(tmp_path, icons, files, credit):
    laid = with_icon(tmp_path, "right", icons, files | {"rules.md": "# Rules\n\nPlay."}, rulebook="rules.md")
    parts = laid.game.builder().assemble(["cards", "rules"]).parts
    for part in ("cards", "rules"):
        assert credit in scene_text(parts[part].sheets[0].front.scene)


@pytest.mark.parametrize(
    ("name", "icons", "words"),
    [
        ("heart", "gone.json", 'no file "gone.json"'),
        ("heart", "a" * 300, "there is no folder"),
        ("heart", "../up", "outside"),
        ("heart", "bad.json", "is not JSON"),
        ("heart", "game.yaml", "neither a folder"),
        ("loop", "set.json", "has no body"),
        ("left-hafl", "set.json", '"left-half"?'),
    ],
)
def test_a_bad_set_or_name_is_reported(tmp_path, name, icons, words):
    problem = with_icon(tmp_path, name, icons, {"set.json": json.dumps(SET), "bad.json": "{"}).problems[0]
    assert words in problem.message + problem.hint


_ANY = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(["a", "<g/>", "8"]),
    lambda inner: st.dictionaries(st.sampled_from(["a", "body", "parent", "width", "rotate", "name", "author"]), inner),
    max_leaves=8,
)


@settings(max_examples=60)
@given(st.fixed_dictionaries(dict.fromkeys(("icons", "aliases", "info", "height"), _ANY)))
def test_any_json_gives_an_icon_or_a_refusal(tmp_path_factory, content):
    folder = tmp_path_factory.mktemp("set")
    (folder / "s.json").write_text(json.dumps(content))
    try:
        found = IconifyFile(Folder(folder), "s.json", Place("game.yaml"))
        assert all(found.svg(key).startswith(b"<svg") for key in found.icons)
    except Refusal as refusal:
        assert "s.json" in refusal.problem.message


TEXT = 'elements: [{text: "{{ text }}", inset: 5}]'
TAGS = {"colors": {"fire": "red"}, "badges": {"coin": {"color": "gold"}}}


def test_declared_tags_colour_words_and_put_numbers_in_icons(tmp_path):
    cards = [{"name": "Ace", "cost": 12, "text": "Pay :coin({{ cost }}): to <fire>burn **all**</fire> <b>now."}]
    laid = lay(tmp_path, TEXT, cards, game=TAGS)
    runs = {run.text.strip(): run for run, *_ in placed_runs(laid.fronts[0])}
    assert not laid.problems
    assert [text for text, run in runs.items() if run.fill[:3] == (1, 0, 0)] == ["burn", "all"]
    assert {"12", "<b>now."} <= set(runs)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Deal <fire>2</fire>.", "Deal 2."),
        ("<fire>Fire</fire> 2", "Fire 2 (Burns 2.)"),
        ("Fire <fire>3</fire>", "Fire 3 (Burns 3.)"),
        ("Fire :coin(4):", "(Burns 4.)"),
    ],
)
def test_a_tag_is_no_keyword_and_hides_no_number(tmp_path, text, printed):
    laid = lay(tmp_path, TEXT, [{"name": "Ace", "text": text}], game=TAGS | {"keywords": {"Fire": "Burns {{ n }}."}})
    words = " ".join("".join(run.text for run, *_ in placed_runs(laid.fronts[0])).split())
    assert words.endswith(printed) and not laid.problems


@pytest.mark.parametrize(("case", "word"), [("upper", "BURN"), ("title", "Burn")])
def test_a_change_of_case_keeps_tags_and_badges(tmp_path, case, word):
    cards = [{"name": "Ace", "text": "<fire>burn</fire> :coin(2):"}]
    laid = lay(tmp_path, TEXT.replace("text }}", f"text | {case} }}}}"), cards, game=TAGS)
    runs = {run.text.strip(): run for run, *_ in placed_runs(laid.fronts[0])}
    assert (runs[word].fill[:3], "2" in runs, laid.problems) == ((1, 0, 0), True, [])


def test_a_badge_with_a_space_is_a_warning(tmp_path):
    assert lay(tmp_path, TEXT, [{"name": "Ace", "text": "Pay :coin (3):"}], game=TAGS).problem.code == "unknown-tag"


@pytest.mark.parametrize(
    ("translation", "codes"),
    [
        ("Zahle :coin(3): für <fire>Holz</fire>.", []),
        ("Zahle :coin(3): für <feuer>Holz</feuer>.", ["translation-markup"]),
        ("Zahle 3 für <fire>Holz</fire>.", ["translation-icon"]),
    ],
)
def test_a_translation_keeps_tags_and_badges(tmp_path, translation, codes):
    source = "Pay :coin(3): for <fire>wood</fire>."
    files = {"locales/de.po": f'msgid "{source}"\nmsgstr "{translation}"\n\nmsgid "Fire"\nmsgstr "Feuer"\n'}
    game = TAGS | {"keywords": {"Fire": "Burns."}}
    laid = lay(tmp_path, TEXT, [{"name": "Ace", "text": source}], game=game, files=files, language="de")
    assert [problem.code for problem in laid.problems if problem.code.startswith("translation-")] == codes
    api.translate(tmp_path, "de")
    notes = (tmp_path / "locales/de.po").read_text("utf-8")
    assert "#. Keep <fire> and </fire>" in notes and "#. Keep :coin(…):" in notes


def test_tags_print_as_typed_in_a_game_that_declares_none(tmp_path):
    text = ":coin(3): <fire>a</fire>"
    assert lay(tmp_path, TEXT, [{"name": "Ace", "text": text}]).texts == [text]


@pytest.mark.parametrize("text", ["<fire>burn", "burn</fire>"])
def test_a_tag_without_its_partner_is_a_warning(tmp_path, text):
    assert lay(tmp_path, TEXT, [{"name": "Ace", "text": text}], game=TAGS).problem.code == "unpaired-tag"


def test_an_export_carries_the_credit_and_spells_badges_and_mats(write, tmp_path):
    write("g/set.json", json.dumps(SET))
    write("g/mat.yaml", "elements: [{shape: rect, fill: navy}]")
    game = """
        format: 1
        icons: set.json
        badges: {coin: {color: gold}}
        decks: {main: {cards: [{name: Ace, text: "Pay :coin(3): :left-half:"}]}}
        boards: {mats: {size: 60x40mm, each: {player: [Red, Blue]}, title: Mat, layout: mat.yaml}}
    """
    [folder] = api.export(write("g/game.yaml", game), "tts", tmp_path / "out").folders
    card, *mats = json.loads((folder / "g.tts.json").read_text())["ObjectStates"]
    assert (folder / "credits.txt").read_text("utf-8") == "Signs · The Studio · CC BY 4.0\n"
    assert card["Description"] == "Pay (coin 3) (left-half)"
    assert [mat["Nickname"] for mat in mats] == ["Mat · Red", "Mat · Blue"]


def test_a_misspelt_folder_of_icons_gets_its_name(tmp_path):
    laid = lay(tmp_path, "elements: []", game={"icons": "art/icon"}, files={"art/icons/a.svg": LEFT_HALF % ("", "")})
    assert (laid.problem.message, laid.problem.hint) == ('there is no folder "art/icon"', 'did you mean "icons"?')


def test_a_badge_without_its_number_says_how_to_write_one(tmp_path):
    laid = lay(
        tmp_path, 'elements: [{text: "Pay :coin:", box: [5, 5, 40, 9]}]', game={"badges": {"coin": {"icon": "circle"}}}
    )
    assert laid.problem.hint == "a badge holds a number, as in :coin(3):"
