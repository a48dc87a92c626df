"""Ways in and out: `translate --from`, `--to` and `--proof`, and language columns."""

import json
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

from cardproof import api
from cardproof.i18n.language_columns import language_columns
from cardproof.i18n.po import read_entries, write_entries
from cardproof.problems import Refusal
from cardproof.tasks import translate as task

CARDS = "id,name,text\nstorm,Storm,Draw 2 cards.\nfog,Fog,Skip a turn.\nsum,Sum,=1+1 gold\n"
RULES = """# Ferry

Cross the bay.

## Set-up

- Deal 5 cards.
- Shuffle the rest.

Pick a first player.

Give them 3 coins.

Then begin.

## End

| Card | Points |
|---|---|
| Storm | 2 |
"""
REGELN = (
    RULES.replace("Ferry", "Fähre").replace("Cross the bay.", "Überquert die Bucht.").replace("Set-up", "Aufbau")
    .replace("Deal 5 cards.", "Gebt 5 Karten.").replace("Shuffle the rest.", "Mischt den Rest.")
    .replace("Pick a first player.", "Wählt, wer beginnt.").replace("Give them 3 coins.", "Gebt 3 Münzen.")
    .replace("Then begin.", "Dann los.").replace("End", "Ende").replace("Card | Points", "Karte | Punkte")
    .replace("Storm", "Sturm")
)  # fmt: skip


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, "utf-8")
    return name


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("g/game.yaml", "format: 1\ntitle: Ferry\ndecks:\n  main: {cards: cards.csv}\n")
    write("g/cards.csv", CARDS)


@pytest.fixture
def rulebook():
    write("g/game.yaml", Path("g/game.yaml").read_text() + "rulebook: rules.md\n")
    write("g/rules.md", RULES)


def entries():
    saved = read_entries(Path("g/locales/de.po").read_bytes(), "po")
    return {entry.source: entry for entry in reversed(saved) if entry.source}


def done():
    return {source: e.translation for source, e in entries().items() if e.translation and not e.obsolete}


def work_on(source, translation):
    saved = read_entries(Path("g/locales/de.po").read_bytes(), "po")
    entry = next(entry for entry in saved if entry.source == source)
    entry.translation, entry.flags = translation, []
    Path("g/locales/de.po").write_bytes(write_entries(saved))


def codes(result):
    return [problem.code for problem in result.problems]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,name,text,name_de,text_de\nstorm,Storm,Draw 2 cards.,Sturm,Zieh 2 Karten.\n"),
        ("a.csv", "Name;Text;Name (DE);Text (DE);Name (FR)\nStorm;Draw 2 cards.;Sturm;Zieh 2 Karten.;Orage\n"),
        ("a.csv", "name_en,name_de,German text\nStorm,Sturm,Zieh 2 Karten.\n"),
        ("a.csv", "id,name_de,text_de\nstorm,Sturm,Zieh 2 Karten.\n"),
        ("a.csv", "ID,Titel,Kartentext,Anzahl\nstorm,Sturm,Zieh 2 Karten.,4\n"),
        ("a.json", '[{"id": "storm", "name": "Sturm", "text": "Zieh 2 Karten.", "art": "storm.png"}]'),
        ("a.yaml", "storm: {name: Sturm, text: Zieh 2 Karten.}\n"),
        ("a.csv", "English,German\nStorm,Sturm\nDraw 2 cards.,Zieh 2 Karten.\n"),
        ("a.po", 'msgid "Storm"\nmsgstr "Sturm"\n\nmsgid "Draw 2 cards."\nmsgstr "Zieh 2 Karten."\n'),
    ],
)
def test_each_kind_of_file_is_taken_in(name, content):
    result = api.translate("g", "de", from_file=write(name, content))
    assert (result.matched, codes(result)) == (2, [])
    assert done() == {"Storm": "Sturm", "Draw 2 cards.": "Zieh 2 Karten."}


def test_rows_that_match_nothing_are_counted_and_listed(run):
    result = run("translate", "g", "de", "--from", write("a.csv", "id,name\nstorm,Sturm\nghost,Geist\n,Nebel\n"))
    assert "a.csv: 1 matched, 2 not matched" in result.stdout
    assert all(part in result.stderr for part in ('no card has the id "ghost"', "a.csv:3", '"Nebel" has no id'))


@pytest.mark.parametrize("content", [CARDS, "name,name_fr\nStorm,Orage\n"])
def test_a_file_with_no_such_translation_is_refused(content):
    with pytest.raises(Refusal, match="holds no German translation"):
        api.translate("g", "de", from_file=write("a.csv", content))


def test_a_translation_of_an_older_wording_is_fuzzy():
    api.translate("g", "de", from_file=write("a.csv", "id,text,text_de\nstorm,Draw 3 cards.,Zieh 3 Karten.\n"))
    assert entries()["Draw 2 cards."].fuzzy


def test_a_different_translation_is_never_overwritten_in_silence():
    api.translate("g", "de", from_file=write("a.csv", "id,name\nstorm,Sturm\n"))
    other = write("b.csv", "id,name\nstorm,Orkan\n")
    assert codes(api.translate("g", "de", from_file=other)) == ["conflicting-translation"]
    assert (entries()["Storm"].translation, entries()["Storm"].comments) == ("Sturm", ["Not taken: Orkan"])
    assert codes(api.translate("g", "de", from_file=other, overwrite=True)) == ["replaced-translation"]
    assert entries()["Storm"].translation == "Orkan"
    assert "Replaced: Sturm" in entries()["Storm"].comments


def test_a_rulebook_is_matched_by_its_structure(rulebook):
    assert codes(api.translate("g", "de", from_file=write("de.md", REGELN))) == []
    assert done().items() >= {"Set-up": "Aufbau", "Then begin.": "Dann los.", "Points": "Punkte"}.items()


@pytest.mark.parametrize(
    ("lost", "missing"),
    [
        ("Wählt, wer beginnt.\n\n", {"Pick a first player."}),
        ("- Gebt 5 Karten.\n", {"Deal 5 cards.", "Shuffle the rest."}),
        (REGELN[REGELN.index("## Aufbau") : REGELN.index("## Ende")], {"Set-up", "Then begin."}),
    ],
)
def test_a_lost_paragraph_shifts_no_other(rulebook, lost, missing):
    api.translate("g", "de", from_file=write("de.md", REGELN.replace(lost, "")))
    partly = done()
    Path("g/locales/de.po").unlink()
    api.translate("g", "de", from_file=write("de.md", REGELN))
    assert partly.items() <= done().items()
    assert missing.isdisjoint(partly)
    assert {"Cross the bay.", "Points"} <= partly.keys()


def edit_sheet(changes):
    book = openpyxl.load_workbook("de.xlsx")
    for source, translation, *_ in book.active.iter_rows():
        translation.value = changes.get(source.value, translation.value)
    book.save("de.xlsx")


def test_a_sheet_holds_text_and_comes_back():
    api.translate("g", "de", to="de.xlsx")
    header, *rows = openpyxl.load_workbook("de.xlsx").active.iter_rows()
    assert [cell.value for cell in header[:4]] == ["Source", "Translation", "Context", "Room"]
    row = next(row for row in rows if row[0].value == "=1+1 gold")
    assert (row[0].data_type, row[0].number_format, row[2].value) == ("s", "@", 'text of "sum" in main')
    assert "mm" in row[3].value
    edit_sheet({"Storm": "Sturm", "Skip a turn.": "Setze\neinmal aus."})
    assert api.translate("g", "de", from_file="de.xlsx").matched == 2
    assert done() == {"Storm": "Sturm", "Skip a turn.": "Setze\neinmal aus."}


def test_a_sheet_replaces_only_what_its_translator_saw_and_edited():
    cards = write("a.csv", "id,name\nstorm,Sturm\nfog,Nebel\nsum,Summe\n")
    api.translate("g", "de", from_file=cards, to="de.xlsx")
    work_on("Fog", "Dunst")
    work_on("Sum", "Betrag")
    edit_sheet({"Storm": "Orkan", "Sum": "Menge"})
    with pytest.raises(Refusal, match="has translations that the PO file lacks"):
        api.translate("g", "de", to="de.xlsx")
    result = api.translate("g", "de", from_file="de.xlsx")
    assert codes(result) == ["replaced-translation", "conflicting-translation"]
    assert done() == {"Storm": "Orkan", "Fog": "Dunst", "Sum": "Betrag"}
    with pytest.raises(Refusal, match="this sheet is for German"):
        api.translate("g", "fr", from_file="de.xlsx")


@pytest.mark.parametrize("moment", ["_print_everything", "write_entries"])
def test_a_file_that_is_saved_while_translate_runs_is_kept(monkeypatch, moment):
    api.translate("g", "de")
    write("g/cards.csv", CARDS + "new,Calm,Rest.\n")
    original = getattr(task, moment)

    def saving(*arguments):
        work_on("Fog", "Nebel")
        return original(*arguments)

    monkeypatch.setattr(task, moment, saving)
    api.translate("g", "de")
    assert done() == {"Fog": "Nebel"}
    assert "Calm" in entries()


def test_a_removed_card_gets_its_translation_back_after_a_similar_one_borrowed_it():
    api.translate("g", "de", from_file=write("a.csv", "id,text\nstorm,Zieh 2 Karten.\n"))
    write("g/cards.csv", CARDS.replace("storm,Storm,Draw 2", "gale,Gale,Draw 3"))
    api.translate("g", "de")
    assert entries()["Draw 3 cards."].fuzzy
    work_on("Draw 3 cards.", "Zieh 3 Karten.")
    write("g/cards.csv", CARDS + "gale,Gale,Draw 3 cards.\n")
    assert api.translate("g", "de").fuzzy == 0
    assert done() == {"Draw 2 cards.": "Zieh 2 Karten.", "Draw 3 cards.": "Zieh 3 Karten."}


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize("header", ["name,text,name_de,text_de", "Name (EN),Text (EN),Name (DE),Text (DE)"])
def test_a_bare_file_prints_one_language_at_a_time(run, header):
    write("bare/c.csv", f"{header}\nStorm,Draw 2 cards.,Sturm,Zieh 2 Karten.\nFog,Skip a turn.,Nebel,Setze aus.\n")
    assert run("build", "bare/c.csv", "--lang", "en,de").exit_code == 0
    english, german = (text_of(next(Path("output").rglob(f"{code}/cards.pdf"))) for code in ("en", "de"))
    assert ("Draw 2 cards." in english, "Sturm" in english, "Zieh" in english) == (True, False, False)
    assert ("Zieh 2 Karten." in german, "Sturm" in german, "Storm" in german) == (True, True, False)


def test_a_mistake_in_a_column_is_reported_at_its_cell():
    write("bare/c.csv", "name,text,name_de,text_de\nStorm,Draw 2 cards.,Sturm,Zieh 3 Karten.\n")
    (problem,) = (problem for problem in api.check(["bare/c.csv"]).problems if problem.severity != "note")
    assert (problem.code, problem.place.file, problem.place.line) == ("translation-number", "bare/c.csv", 2)


def test_only_a_header_with_a_partner_and_a_language_is_a_language_column():
    others = ["card", "card_id", "name_id", "cost", "cost_lv", "art", "art_by", "rules_de", "set", "set_no"]
    found = language_columns(["name", "nameFr", "name_pt-BR", "Name [zh_Hant]", "jp name", *others])
    assert [column.language for column in found.values()] == ["fr", "pt-BR", "zh-Hant", "ja"]


def test_a_translation_that_is_too_long_is_reported_at_its_entry(run):
    api.translate("g", "de")
    work_on("Skip a turn.", "Setze eine sehr lange Runde aus. " * 80)
    problems = json.loads(run("check", "g", "--format", "json").stdout)["problems"]
    (found,) = [problem for problem in problems if problem["code"] == "text-overflow"]
    assert (found["file"], found["line"]) == ("g/locales/de.po", entries()["Skip a turn."].place.line)
    assert found["subject"] == "fog"


def test_the_proof_has_each_card_twice_and_the_findings_beside_it(rulebook):
    api.translate("g", "de", from_file=write("de.md", REGELN.replace("Gebt 5", "Gebt 6")))
    api.translate("g", "de", from_file=write("a.csv", "id,name,text\nstorm,Sturm,Zieh 3 Karten.\n"), proof="p.pdf")
    text = text_of("p.pdf")
    in_order = ["Draw 2 cards.", "Zieh 3 Karten.", "the source says 2", "Fog", "has no German", "Gebt 6", "says 5"]
    assert sorted(in_order, key=text.index) == in_order


def test_language_columns_are_pointed_to_until_they_are_taken_in():
    write("g/cards.csv", "name,text,text_de\nFog,Skip a turn.,Setze aus.\n")
    (note,) = api.translate("g", "de").problems
    assert (note.code, note.hint) == ("unused-language-columns", "take them in with --from g/cards.csv")
    assert not list(api.translate("g", "de", from_file="g/cards.csv").problems)


def test_the_room_of_a_name_is_its_heading_and_not_its_initial():
    api.translate("g", "de")
    (room,) = (note for note in entries()["Fog"].notes if note.startswith("Room"))
    assert int(room.split()[2]) > 40


def test_the_proof_passes_over_what_the_game_acknowledges_of_other_checks():
    write("g/game.yaml", Path("g/game.yaml").read_text() + "acknowledge: [{code: no-effect, subject: Fog, reason: x}]")
    api.translate("g", "de", proof="p.pdf")
    assert "no-effect" not in text_of("p.pdf")


def test_an_error_is_reported_at_its_line_in_the_updated_file():
    api.translate("g", "de")
    work_on("Draw 2 cards.", "Zieh 3 Karten.")
    write("g/cards.csv", CARDS.replace("storm,", "calm,Calm,Rest.\nstorm,"))
    (problem,) = api.translate("g", "de").problems
    assert (problem.code, problem.place.line) == ("translation-number", entries()["Draw 2 cards."].place.line)


def test_words_that_only_low_ink_prints_are_entries():
    write("g/game.yaml", "format: 1\ntitle: Ferry\ndecks:\n  main: {cards: cards.csv, front: front.yaml}\n")
    write("g/front.yaml", "elements: [{if: ink == 'low', text: Colour me in}]")
    api.translate("g", "de")
    assert "Colour me in" in entries()


def test_a_rank_of_one_letter_may_be_translated_or_kept():
    write("g/game.yaml", "format: 1\ntitle: '7'\ndecks:\n  main: {cards: cards.csv, front: front.yaml}\n")
    write("g/front.yaml", "elements: [{text: '{{ rank }}', inset: 9}]")
    write("g/cards.csv", "name,rank\n11,J\n13,K\n")
    assert api.translate("g", "de").missing == 0
    work_on("J", "B")
    built = api.build(["g"], "out", lang="de", order=api.Order(only=["cards"]))
    assert not list(built.problems)
    assert {"B", "J", "K"} & {*text_of(built.kits[0].folder / "cards.pdf").split()} == {"B", "K"}


def test_a_file_with_a_gettext_modifier_is_read_and_keeps_its_name():
    write("g/locales/sr@latin.po", 'msgid "Fog"\nmsgstr "Magla"\n')
    result = api.translate("g", "sr-Latn")
    assert (result.path.name, result.translated) == ("sr@latin.po", 1)


def github_rulebook(text):
    write("g/game.yaml", Path("g/game.yaml").read_text() + "rulebook: rules.md\nmarkdown: github\n")
    write("g/rules.md", text)


def edit(name, old, new):
    write(name, Path(name).read_text("utf-8").replace(old, new))


def test_links_escapes_alerts_and_the_words_of_calls_are_taken_in():
    github_rulebook(
        "## **3\\. Score**\n\nSee [it](#3-score) or the [FAQ][faq].\n\n> [!NOTE]\n> Ties count.\n\n"
        "{{ index(ties, see) }}\n\n[faq]: https://example.org/en\n"
    )
    german = (
        "## **3\\. Wertung**\n\nSiehe [dort](#3-wertung) oder die [FAQ][fragen].\n\n> [!NOTE]\n> Remis zählt.\n\n"
        "{{ index(Remis, siehe) }}\n\n[fragen]: https://example.org/de\n"
    )
    assert codes(api.translate("g", "de", from_file=write("de.md", german))) == []
    assert done() == {
        "**3\\. Score**": "**3\\. Wertung**",
        "See [it](#3-score) or the [FAQ][faq].": "Siehe [dort](#3-wertung) oder die [FAQ](<https://example.org/de>).",
        ":circle-info: Ties count.": ":circle-info: Remis zählt.",
        "ties": "Remis",
        "see": "siehe",
    }


def test_a_changed_number_in_a_table_is_named(rulebook):
    (problem,) = api.translate("g", "de", from_file=write("de.md", REGELN.replace("| 2 |", "| 5 |"))).problems
    assert problem.message.startswith('this says "5" where the source says "2"')


@pytest.mark.parametrize("by_sheet", [False, True])
def test_a_renamed_card_and_its_word_in_the_index_each_keep_their_own(by_sheet):
    github_rulebook("A Storm comes.\n\n{{ index(Storm) }}\n")
    po = 'msgctxt "main name"\nmsgid "Storm"\nmsgstr "Der Sturm"\n\nmsgctxt "rulebook"\nmsgid "Storm"\nmsgstr "Sturm"\n'
    api.translate("g", "de", from_file=write("a.po", po), to="de.xlsx")
    if by_sheet:
        book = openpyxl.load_workbook("de.xlsx")
        for row in book.active.iter_rows(min_row=2):
            row[8].value = None
        book.save("de.xlsx")
        Path("g/locales/de.po").unlink()
    edit("g/cards.csv", "Storm", "Gale")
    api.translate("g", "de", from_file="de.xlsx" if by_sheet else None)
    assert done() == {"Gale": "Der Sturm", "Storm": "Sturm"}
    assert (entries()["Gale"].fuzzy, entries()["Storm"].fuzzy) == (True, False)
    edit("g/cards.csv", "Gale", "Storm")
    api.translate("g", "de")
    saved = read_entries(Path("g/locales/de.po").read_bytes(), "po")
    storms = [(entry.context, entry.translation) for entry in saved if entry.source == "Storm"]
    assert storms == [("main name", "Der Sturm"), ("rulebook", "Sturm")]


def test_a_reworded_heading_keeps_its_translation_as_fuzzy(rulebook):
    api.translate("g", "de", from_file=write("de.md", REGELN))
    edit("g/rules.md", "Set-up", "Before you play")
    assert api.translate("g", "de").fuzzy == 1
    assert done()["Before you play"] == "Aufbau"


def test_one_of_two_cards_with_one_text_is_reworded():
    write("g/cards.csv", CARDS + "mist,Mist,Skip a turn.\n")
    api.translate("g", "de", from_file=write("a.csv", "id,text\nfog,Setze aus.\n"))
    write("g/cards.csv", CARDS + "mist,Mist,Wait.\n")
    assert api.translate("g", "de").fuzzy == 1
    assert done() == {"Skip a turn.": "Setze aus.", "Wait.": "Setze aus."}


@pytest.mark.parametrize("earlier", ["", "Nimm 2 Karten."])
def test_a_sheet_that_returns_after_its_source_changed_keeps_its_edits_as_fuzzy(earlier):
    cards = write("a.csv", f"id,name,text\nstorm,Sturm,{earlier}\nfog,Nebel,\nsum,Summe,\n")
    api.translate("g", "de", from_file=cards, to="de.xlsx")
    edit_sheet({"Draw 2 cards.": "Zieh 2 Karten."})
    write("g/cards.csv", "id,name,text\nstorm,Storm,Draw 3 cards.\nfog,Haze,Skip a turn.\n")
    assert codes(api.translate("g", "de", from_file="de.xlsx")) == ["replaced-translation"] * bool(earlier)
    entry = entries()["Draw 3 cards."]
    assert (entry.translation, entry.fuzzy, entry.previous) == ("Zieh 2 Karten.", True, ['msgid "Draw 2 cards."'])


@pytest.mark.parametrize("wrong", ["Zieh {{ n }} Karten.", "Zieh 3 Karten."])
def test_an_import_with_an_error_fails_and_its_correction_is_taken(run, wrong):
    def take(text):
        return run("translate", "g", "de", "--from", write("a.csv", f"id,text\nstorm,{text}\n")).exit_code

    assert [take(wrong), take("Zieh 2 Karten."), take(wrong)] == [1, 0, 0]
    assert done() == {"Draw 2 cards.": "Zieh 2 Karten."}


def test_check_counts_as_translate_does_and_its_hints_can_be_followed(rulebook, run):
    api.translate("g", "de", from_file=write("de.md", REGELN))
    edit("g/rules.md", "Then begin.", "Then begin at once.")
    result = api.translate("g", "de")
    checked = run("check", "g").stdout
    assert f"{result.fuzzy + result.missing} of {result.translated + result.fuzzy + result.missing} texts" in checked
    assert ("clear its fuzzy mark" in checked, "cardproof translate" in checked) == (True, False)


@pytest.mark.parametrize(
    ("translation", "warned"),
    [
        ("プレイ_できません_。", True),
        ("プレイ*できません*。", False),
        ("Spiel _nicht_.", False),
        ("[Nicht] (#a).", True),
    ],
)
def test_markup_that_prints_in_the_rulebook_is_reported(translation, warned):
    github_rulebook("You _cannot_ play.\n")
    write("g/locales/ja.po", f'msgid "You _cannot_ play."\nmsgstr "{translation}"\n')
    assert ("translation-markup" in codes(api.check(["g"]))) == warned


def test_a_row_with_no_context_fills_each_use_of_its_word(tmp_path):
    write(tmp_path / "g/game.yaml", "format: 1\ntitle: T\nrulebook: r.md\ndecks: {main: {cards: [Camel]}}")
    write(tmp_path / "g/r.md", "# T\n\nFeed the camel.\n\n{{ index(Camel) }}")
    api.translate(tmp_path / "g", "de", from_file=write(tmp_path / "de.csv", "Source,Translation\nCamel,Kamel\n"))
    entries = read_entries((tmp_path / "g/locales/de.po").read_bytes(), "de.po")
    assert [entry.translation for entry in entries if entry.source == "Camel"] == ["Kamel", "Kamel"]
