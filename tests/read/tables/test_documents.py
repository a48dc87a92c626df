"""Cards in YAML and JSON."""

import pytest


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.yaml", "- {name: Ant, count: 2}\n- name: Bee\n"),
        ("c.yml", "cards:\n  - Title: Ant\n    Qty: '2'\n  - title: Bee\n"),
        ("c.yaml", "Ant: {count: 2}\nBee: {}\n"),
        ("c.yaml", "---\nname: Ant\ncount: 2\n---\nname: Bee\n"),
        ("c.yaml", "- &a {name: Ant, count: 2}\n- {<<: *a, name: Bee, count: 1}\n"),
        ("c.json", '[{"name": "Ant", "count": 2.0}, "Bee"]'),
        ("c.json", '{"data": {"cards": [{"name": "Ant", "count": 2}, {"name": "Bee", "count": null},]}} // end'),
        ("c.json", '[{"name": "Ant", "count": 2}, {"name": "Bee", "count": NaN}]'),
        ("c.json", '[{"name": "Ant", "count": 2}, {"name": "Bee"}]'.encode("utf-16")),
        ("c.jsonl", '{"name": "Ant", "count": 2}\n{"name": "Bee"}\n'),
    ],
)
def test_the_shapes_of_a_list(read, name, content):
    found = read(content, name)
    assert (found.cards, found.told) == ([("Ant", 2), ("Bee", 1)], "")


@pytest.mark.parametrize("color", ["rgb(0,0,160)", "rgba(0, 80, 160, 0.5)", "cmyk(0%, 0%, 0%, 100%)"])
@pytest.mark.parametrize(
    "form",
    [
        "- {name: Żuk 炎, ink: @, cost: 2}",
        "- {name: A, cost: 2, ink: @ }",
        "- {name: A, ink: [@, @], cost: 2}",
        "- name: A\n  ink: @\n  cost: 2",
    ],
)
def test_a_colour_with_commas_needs_no_quotes(read, form, color):
    bare, quoted = (read(form.replace("@", each), "c.yaml") for each in (color, f'"{color}"'))
    assert bare.told == "" and [c.fields for c in bare.game.cards] == [c.fields for c in quoted.game.cards]


def test_a_text_that_starts_with_a_colour_stays_whole(read):
    (card,) = read("- name: A\n  text: rgb(1, 2, 3), or so", "c.yaml").game.cards
    assert card.fields["text"] == "rgb(1, 2, 3), or so"


def test_each_list_is_a_deck_and_other_keys_are_told(read):
    found = read("version: 3\nunits: [{name: A}]\nevents: [{name: B}]\n", "c.yaml")
    assert list(found.game.decks) == ["units", "events"]
    assert 'passed over, as no cards: "version"' in found.told


def test_a_value_is_a_number_only_if_it_prints_back_as_typed(read):
    found = read("- {name: A, x: [no, 007, 08, 1.10, 1:30, 2025-01-02, 1e3, 3, 1.5, true, '3']}", "c.yaml")
    assert found.fields[0]["x"] == ["no", "007", "08", "1.10", "1:30", "2025-01-02", "1e3", 3, 1.5, True, "3"]


@pytest.mark.parametrize("end", ["\r", "\r\n", "\r\r\n"])
def test_blank_lines_survive_any_line_end(read, end):
    assert read("- name: A\n  text: |-\n    a\n\n    b\n".replace("\n", end), "c.yaml").fields[0]["text"] == "a\n\nb"


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        (
            "c.yaml",
            "- name: A\n  name: B\n",
            'error[duplicate-key] 2:3 "name" is given twice; it is first given on line 1',
        ),
        ("c.json", '[{"name": "A",\n "name": "B"}]', "error[duplicate-key] 2:2"),
        ("c.yaml", "- name: A\n  text: Rule: draw\n", "put text that holds a colon and a space in quotes"),
        ("c.yaml", "- name: A\n  text: {{ name }}\n", "error[syntax] 2:10"),
        ("c.yaml", "- name: A\n\ttext: b\n", "indent with spaces"),
        ("c.yaml", "- name: A\n  count:\xa02\n  text: b\n", "line 2 has a no-break or wide space"),
        ("c.yaml", "- name:\xa0A\n", "no-break or wide space"),
        ("c.yaml", "cards:\n\xa0\xa0name: A\n", "no-break or wide space"),
        ("c.yaml", "- !!python/object/apply:len [a]\n", "is not allowed"),
        ("c.yaml", "- &a [*a]\n", "has no finished anchor"),
        ("c.yaml", "- name: Zażółć 炎\n  text: Take card #3\n", 'warning[cut-text] 2:9 "#3" starts a comment'),
        ("c.yaml", "- name: A\n  color: #c03020\n", 'warning[cut-text] 2:9 "#c03020"'),
        ("c.yaml", "- {name: A, text: Draw one, then pass}\n", 'the comma before "then pass" ends the text'),
        ("c.yaml", '- text: Draw {{ n | plural(one="a # card") }}\n', "a # starts a comment inside this {{"),
        ("c.json", '```json\n["A"]\n```\n', "error[syntax] 1:1 this file starts with a Markdown code fence"),
        ("c.json", '[\n {"name": "A"}\n {"name": "B"}]', "error[syntax] 3:2 this is not valid JSON: expected a comma"),
        ("c.json", "[{'name': 'A'}]", "straight double quotes"),
        ("c.json", '["\\ud800"]', "an escape stands for no character"),
        ("c.json", '[{"name": {"en": "A"}}]', "error[bad-value] 1:11 name must be text"),
        ("c.json", "3", "a card file holds a list of cards"),
    ],
)
def test_a_fault_is_named_with_its_place(read, name, content, told):
    assert told in read(content, name).told


def test_an_escaped_accent_joins_its_letter(read):
    assert read('["e\\u0301"]', "c.json").cards == [("é", 1)]


def test_comments_and_french_spaces_are_no_faults(read):
    assert read("- name: A  # the 1st\n  text: Effet:\xa0piochez  #todo\n  x: 'a #3'\n", "c.yaml").told == ""
