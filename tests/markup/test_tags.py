"""Colour tags and badges, wherever a game's words go."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader

from cardproof import api
from support.cards import WHITE, image_file, lay, placed_runs
from support.pdf import render
from support.rulebooks import Rules, write_game

TAGS = {"colors": {"fire": "red", "ice": "blue"}, "badges": {"coin": {}}}
SETTINGS = "colors: {fire: red}\nbadges: {coin: {}}\n"


def words(front):
    return " ".join("".join(run.text for run, *_ in placed_runs(front)).split())


def test_tags_print_but_are_no_part_of_a_name_or_value(tmp_path):
    cards = [{"name": f"<{tag}>Zebra</{tag}>", "type": f"<{tag}>Beast</{tag}>"} for tag in ("fire", "ice")]
    layout = "elements: [{text: '{{ name }}', inset: 5}]"
    laid = lay(tmp_path, layout, [*cards, {"name": "Ant", "type": "Beast"}], game=TAGS, sort="name")
    deck = laid.game.game.decks["main"]
    assert ([card.id for card in deck.cards], deck.tally("type")) == (["ant", "zebra", "zebra-2"], {"Beast": 3})
    assert api.odds(tmp_path, where=["type=Beast"], hand=1)[0].matching == 3
    assert [next(placed_runs(front))[0].fill[:3] for front in laid.fronts[1:]] == [(1, 0, 0), (0, 0, 1)]


@pytest.mark.parametrize(
    ("text", "change", "printed"),
    [
        ("<fire>ember</fire>", "initial", "E"),
        (":coin(5): purse", "initial", "P"),
        ("<fire>fire</fire> POT", "capitalize", "Fire pot"),
    ],
)
def test_filters_see_the_words_and_not_the_tags(tmp_path, text, change, printed):
    layout = f"elements: [{{text: '{{{{ text | {change} }}}}', inset: 5}}]"
    assert words(lay(tmp_path, layout, [{"name": "A", "text": text}], game=TAGS).fronts[0]) == printed


@pytest.mark.parametrize("name", ["Fire damage", "<fire>Fire</fire> damage"])
@pytest.mark.parametrize("typed", ["Fire damage", "<fire>Fire</fire> damage", "Fire <ice>dam</ice>age"])
def test_a_keyword_is_found_wherever_its_tags_stand(tmp_path, name, typed):
    cards, game = [{"name": "A", "text": f"Deal {typed}.\nDraw."}], TAGS | {"keywords": {name: "Hot."}}
    laid = lay(tmp_path, "elements: [{text: '{{ text }}', inset: 5, size: 8pt}]", cards, game=game)
    bold = "".join(run.text for run, *_ in placed_runs(laid.fronts[0]) if ("wght", 700) in run.face.variations)
    assert (words(laid.fronts[0]), bold) == ("Deal Fire damage. (Fire damage: Hot.)Draw.", "Fire damage")
    assert [problem.code for problem in api.check([tmp_path]).problems] == []


@pytest.mark.parametrize(("verb", "codes"), [("brennt", []), ("raucht", ["translation-keyword"])])
def test_a_translation_is_checked_for_a_keyword_that_has_a_tag(tmp_path, verb, codes):
    entries = {"<fire>Burn</fire>": "<fire>Brennt</fire>", "You <ice>burn</ice>.": f"Er <ice>{verb}</ice>."}
    files = {"locales/de.po": "".join(f'msgid "{key}"\nmsgstr "{value}"\n\n' for key, value in entries.items())}
    cards, game = [{"name": "A", "text": "You <ice>burn</ice>."}], TAGS | {"keywords": {"<fire>Burn</fire>": None}}
    laid = lay(tmp_path, None, cards, game=game, files=files, language="de")
    assert [problem.code for problem in laid.problems if problem.code.startswith("translation-")] == codes


def test_a_badge_or_keyword_needs_nothing_after_its_name(tmp_path):
    cards, game = [{"name": "A", "text": "Flying :coin(3):"}], {"badges": {"coin": None}, "keywords": {"Flying": None}}
    laid = lay(tmp_path, "elements: [{text: '{{ text }}', inset: 5}]", cards, game=game)
    first, *_, last = (run for run, *_ in placed_runs(laid.fronts[0]))
    assert (first.text, dict(first.face.variations)["wght"], last.text, laid.problems) == ("Flying", 700, "3", [])


def test_the_list_of_components_and_bookmarks_take_tags_and_badges(tmp_path):
    supplies = 'supplies: [{name: "<fire>Dice</fire>", count: 2}]'
    book = Rules(write_game(tmp_path / "g", "# T\n\n## Pay :coin(-3): now\n\n{{ components() }}", SETTINGS + supplies))
    assert "2 Dice (your own)" in book.text
    assert "Pay -3 now" in [mark.title for mark in PdfReader(BytesIO(book.pdf)).outline]


def test_a_label_is_translated(tmp_path):
    layout = "elements: [{icon: circle, label: '{{ cost }}', box: [5, 5, 30, 30]}]"
    files = {"locales/de.po": 'msgid "Free"\nmsgstr "Frei"\n'}
    laid = lay(tmp_path, layout, [{"name": "A", "cost": "Free"}], files=files, language="de")
    assert list(placed_runs(laid.fronts[0]))[-1][0].text == "Frei"


def test_a_badge_that_loses_its_sign_in_translation_is_a_warning(tmp_path):
    files = {"locales/de.po": 'msgid "Score :coin(-2): now."\nmsgstr "Werte jetzt :coin(2):."\n'}
    laid = lay(tmp_path, None, [{"name": "A", "text": "Score :coin(-2): now."}], game=TAGS, files=files, language="de")
    assert "translation-icon" in [problem.code for problem in laid.problems]


@pytest.mark.parametrize(
    ("source", "translation", "codes"),
    [
        (":coin(3): for :gem(2):", ":coin(2): für :gem(3):", ["translation-icon"]),
        (":coin(3): for 2", ":coin(2): für 3", ["translation-icon"]),
        (":coin({{ a }}): for :gem({{ b }}):", ":coin({{b}}): für :gem({{a}}):", ["translation-icon"]),
        (":coin({{ a }}): for :gem({{ b }}):", ":gem({{b}}): für :coin({{a}}):", []),
        (":coin(3): for :gem(2):", ":gem(2): für :coin(3):", []),
        (":coin(3): or :coin(3):", ":coin(3): oder 3", ["translation-icon"]),
        (":coin(X): or :gem(+1):", ":coin(): oder :gem(+1):", ["translation-icon"]),
        (":coin(X): or :gem(+1):", ":coin(X): oder :gem(1):", ["translation-icon"]),
        (":coin(d6): or :gem(-1):", ":coin(W6): oder :gem(−1):", []),
        (":coin(3): for :gem(2):", ":coin(4): für :gem(2):", ["translation-number"]),
    ],
)
def test_a_badge_keeps_its_own_number_in_translation(tmp_path, source, translation, codes):
    files = {"locales/de.po": f'msgid "Pay {source}."\nmsgstr "Zahle {translation}."\n'}
    cards, game = [{"name": "A", "text": f"Pay {source}.", "a": 1, "b": 5}], {"badges": {"coin": {}, "gem": {}}}
    laid = lay(tmp_path, "elements: [{text: '{{ text }}', inset: 5}]", cards, game=game, files=files, language="de")
    assert [problem.code for problem in laid.problems if problem.code.startswith("translation-")] == codes


def test_plural_forms_may_repeat_a_badge(tmp_path):
    source = "Pay {{ n | plural(one=':coin(#): once', other=':coin(#): each') }}."
    forms = ", ".join(f"{key}=':coin(#): raz'" for key in ("one", "few", "many", "other"))
    files = {"locales/pl.po": f'msgid "{source}"\nmsgstr "Daj {{{{ n | plural({forms}) }}}}."\n'}
    laid = lay(tmp_path, None, [{"name": "A", "text": source, "n": 2}], game=TAGS, files=files, language="pl")
    assert "raz" in words(laid.fronts[0])
    assert "translation-icon" not in [problem.code for problem in laid.problems]


def test_a_keyword_may_be_partly_bold_in_the_rulebook(tmp_path):
    game = write_game(tmp_path / "g", "# T\n\nUse First\n**Strike** now.", "keywords: {First Strike: }")
    assert "keyword-near-miss" not in [problem.code for problem in api.check([game]).problems]


def test_a_badge_takes_the_games_colours_before_those_of_css(tmp_path):
    game = {"colors": {"gold": "red", "ice": "blue"}, "badges": {"coin": {"color": "gold", "label_color": "ice"}}}
    laid = lay(tmp_path, "elements: [{text: ':coin(3):', inset: 5}]", game=game)
    assert [run.fill[:3] for run, *_ in placed_runs(laid.fronts[0])] == [(1, 0, 0), (0, 0, 1)]


def test_the_games_colour_may_be_one_of_its_named_ones(tmp_path):
    laid = lay(tmp_path, "elements: [{shape: rect, fill: '{{ color }}'}]", game=TAGS | {"color": "fire"})
    assert (laid.problems, laid.shot[30, 40]) == ([], (255, 0, 0))


def test_a_games_colour_that_is_none_is_a_warning_in_its_file(tmp_path):
    (problem,) = lay(tmp_path, "elements: [{text: Ant, inset: 5}]", game=TAGS | {"color": "fier"}).problems
    assert (problem.place.file[-9:], problem.severity, problem.hint) == ("game.yaml", "warning", 'did you mean "fire"?')


def test_a_translators_slip_in_a_tag_is_reported_at_the_entry(tmp_path):
    files = {"locales/de.po": 'msgid "Deal <fire>heat</fire>."\nmsgstr "Gib <fire>Hitze."\n'}
    laid = lay(
        tmp_path, None, [{"name": "A", "text": "Deal <fire>heat</fire>."}], game=TAGS, files=files, language="de"
    )
    assert [each.place.file[-5:] for each in laid.problems if each.code == "unpaired-tag"] == ["de.po"]


def test_a_pale_word_on_the_plain_card_is_reported_in_the_games_own_file(tmp_path):
    cards = [{"name": "A", "text": "Gain <sun>light</sun>."}]
    (problem,) = lay(tmp_path, None, cards, game={"colors": {"sun": "#FFF8B0"}}).problems
    assert problem.code == "low-contrast" and problem.place.file.endswith("game.yaml")


def test_low_ink_gives_a_white_badge_a_line(tmp_path):
    layout = "elements: [{shape: rect, fill: navy}, {icon: circle, color: white, label: 1, box: [10, 10, 40, 40]}]"
    shot = lay(tmp_path, layout, ink="low").shot
    assert shot[13, 30] == WHITE and min(max(shot[x / 5, 30]) for x in range(45, 55)) < 150


def test_exports_name_badges_and_describe_each_copy(write, tmp_path):
    decks = """
decks: {seats: {cards: [{name: Ticket, count: 2, text: "Seat {{ copy }}"}]}}
tokens: {money: {size: round 25mm, cards: [{name: ":coin(5):"}]}}"""
    write("g/locales/de.po", 'msgid "seats"\nmsgstr "Sitze"\n')
    game = write("g/game.yaml", f"format: 1\n{SETTINGS}{decks}").parent
    (folder,) = api.export(game, "tts", tmp_path / "out", lang="de").folders
    deck, bag = json.loads((folder / "g.tts.json").read_bytes())["ObjectStates"]
    assert [card["Description"] for card in deck["ContainedObjects"]] == ["Seat 1", "Seat 2"]
    assert (deck["Nickname"], bag["ContainedObjects"][0]["Nickname"]) == ("Sitze", "5")


BURN = TAGS | {"keywords": {"<fire>Burn</fire>": "Deal {{ n }}."}}
COLUMN = "elements: [{text: '{{ keywords }}', inset: 5, size: 7pt}]"


@pytest.mark.parametrize(
    ("cell", "printed"),
    [
        ("Burn 2", "Brand 2"),
        ("burn 2", "Brand 2"),
        ("Beast, Burn 2", "Tier, Brand 2"),
        ("Beast;Burn 2", "Tier; Brand 2"),
    ],
)
def test_a_keywords_column_is_translated_word_by_word(tmp_path, cell, printed):
    entries = {"<fire>Burn</fire>": "<fire>Brand</fire>", "Beast": "Tier"}
    files = {"locales/de.po": "".join(f'msgid "{key}"\nmsgstr "{value}"\n\n' for key, value in entries.items())}
    cards = [{"name": "A", "keywords": cell, "text": "Draw."}]
    laid = lay(tmp_path, COLUMN, cards, game=BURN, files=files, language="de")
    assert words(laid.fronts[0]).startswith(f"{printed} (")
    assert next(run for run, *_ in placed_runs(laid.fronts[0]) if "Brand" in run.text).fill[:3] == (1, 0, 0)


@pytest.mark.parametrize(
    ("amount", "n"),
    [
        ("-1", "-1"),
        ("−1", "-1"),
        ("+2", "2"),
        ("(2)", "2"),
        ("(-2)", "-2"),
        *((same, same) for same in ("1,000", "2.5", "1/2", "2-3", "50%")),
    ],
)
def test_a_reminder_has_the_whole_amount_of_its_keyword(tmp_path, amount, n):
    files = {"locales/de.po": 'msgid "<fire>Burn</fire>"\nmsgstr "<fire>Brand</fire>"\n'}
    laid = lay(tmp_path, COLUMN, [{"name": "A", "keywords": f"Burn {amount}"}], game=BURN, files=files, language="de")
    assert words(laid.fronts[0]).replace("−", "-") == f"Brand {amount} (Deal {n}.)".replace("−", "-")


def test_the_keywords_column_goes_with_a_cards_text(write, tmp_path):
    deck = "{cards: [{name: Ant, keywords: Haste, text: Draw.}]}"
    write("g/rules.md", '# T\n\n{{ card("Ant") }}')
    game = write("g/game.yaml", f"format: 1\nrulebook: rules.md\nkeywords: {{Haste: }}\ndecks: {{main: {deck}}}").parent
    (folder,) = api.export(game, "tts", tmp_path / "out").folders
    assert json.loads((folder / "g.tts.json").read_bytes())["ObjectStates"][0]["Description"] == "Haste\nDraw."
    assert "Ant Haste Draw." in Rules(game).text


def test_a_picture_is_tinted_with_a_named_colour(tmp_path):
    files = {"a.png": image_file((600, 800), WHITE)}
    laid = lay(tmp_path, "elements: [{image: a.png, tint: '{{ colors.fire }}'}]", files=files, game=TAGS)
    assert (laid.problems, laid.shot[30, 40]) == ([], (255, 0, 0))


def test_a_tables_header_keeps_its_own_colour(tmp_path):
    table = "# T\n\n| %s | Cost |\n|---|---|\n| Ant | 2 |"
    heads = {"a": "<fire>Fire</fire>", "b": "Fire"}
    tagged, bare = (Rules(write_game(tmp_path / key / "g", table % head, SETTINGS)) for key, head in heads.items())
    assert render(tagged.pdf, 0).tobytes() == render(bare.pdf, 0).tobytes()
