"""Links, page references, contents, the glossary and the index, read back from rules.pdf."""

import pytest

from cardproof.layout.rulebook.keywords import mentions
from support.rulebooks import FILLER, Rules, write_game
from support.tags import links, structure

KEYWORDS = """
keywords:
  Swift: {text: It sails at once., icon: wind}
  Anchor: It stays put.
"""


@pytest.fixture
def rules(tmp_path):
    def rules(markdown, settings="", de=None, **options):
        translations = {"de": de} if de else {}
        return Rules(write_game(tmp_path / "ferry", markdown, settings, **translations), **options)

    return rules


def test_the_contents_give_and_lead_to_the_page_of_each_heading(rules):
    names = ["Alpha", "Bravo", "Charlie", "Delta", "Echo"]
    sections = "".join(f"## {name}\n\nAbout {name}. {FILLER * 22}\n\n### Detail\n\nMore.\n\n" for name in names)
    book = rules(f"# Ferry\n\n## Contents\n\n{{{{ contents() }}}}\n\n{sections}")
    pages = [book.page_of(f"About {name}") for name in names]
    assert len(set(pages)) > 1
    entries = [f"{name} {page}" for name, page in zip(names, pages, strict=True)]
    assert [entry.text for entry in structure(book.pdf).all("TOCI")] == entries
    assert [target for _, _, target in links(book.pdf)] == pages


def test_the_contents_go_as_deep_as_asked(rules):
    book = rules("# Ferry\n\n{{ contents(3) }}\n\n## Play\n\n### Ties\n\n#### Rare\n\nText.")
    assert [entry.text for entry in structure(book.pdf).all("TOCI")] == ["Play 1", "Ties 1"]
    assert rules("{{ contents(deep) }}\n\n## Play").codes == ["rulebook-call"]


def test_a_colour_tag_is_no_part_of_a_headings_name(rules):
    book = rules("# Ferry\n\nSee [it](#your-turn).\n\n## Your <fire>turn</fire>\n\nSail.", "colors: {fire: red}")
    assert (book.codes, len(links(book.pdf))) == ([], 1)


def test_a_card_whose_count_is_zero_is_neither_pictured_nor_listed(rules):
    book = rules(
        "# Ferry\n\n{{ components() }}\n\n{{ reference(spare) }}",
        "  spare: {cards: [{name: Wreck, count: 0}, Buoy]}\ncolor: teal",
    )
    assert "Buoy" in book.text and "Wreck" not in book.text


LINKED = "# Ferry\n\nGo to [Scoring](#scoring).\n\n\\newpage\n\n## Scoring\n\nEach boat is a point."


def test_a_link_prints_its_page_and_leads_there(rules):
    book = rules(LINKED)
    assert "Go to Scoring (page 2)." in book.text
    assert links(book.pdf) == [(1, "Scoring (page 2)", 2)]


@pytest.mark.parametrize(
    "entry",
    [
        ("Go to [Scoring](#scoring).", "Geht zur [Wertung](#scoring)."),
        ("Go to [Scoring](#scoring).", "Geht zur [Wertung](#wertung)."),
        ("Go to Scoring.", "Geht weiter."),
    ],
)
def test_a_translation_leads_where_its_source_does(rules, entry):
    book = rules(LINKED, de=dict([entry, ("Scoring", "Wertung")]), lang="de")
    assert "Geht" in book.text
    assert links(book.pdf) == [(1, "Wertung (Seite 2)", 2)]


def test_a_booklet_refers_to_its_pages_and_links_to_their_sheets(rules):
    book = rules(LINKED + "\n\n\\newpage\n\n## End\n\nFin.", "print: {booklet: true}")
    assert links(book.pdf) == [(1, "Scoring (page 2)", book.page_of("Each boat"))]
    assert [heading.text for heading in structure(book.pdf).all("H1", "H2")] == ["Ferry", "Scoring", "End"]


def test_a_link_to_no_heading_is_a_warning_at_its_place(rules):
    book = rules("# Ferry\n\nSee [Ties](#tie).\n\n## Ties")
    (problem,) = book.problems
    assert (problem.code, problem.place.line, problem.place.column) == ("rulebook-link", 3, 12)
    assert "#ties" in problem.hint
    assert "See Ties." in book.text
    assert links(book.pdf) == []


def test_only_a_web_or_mail_address_is_a_link(rules):
    book = rules("# Ferry\n\nSee [this](https://example.org/faq) and [that](javascript:alert(1)).")
    assert "See this (https://example.org/faq) and that (javascript:alert(1))." in book.text
    assert [target for _, _, target in links(book.pdf)] == ["https://example.org/faq"]


def test_a_long_address_breaks_to_fit_its_column(rules):
    address = f"https://example.org/d/{'1aB2cD3eF4' * 8}/edit"
    book = rules(f"# Ferry\n\n::: columns 3\n[Errata]({address})\n\n---\n\n<{address}>\n\n---\n\nText.\n:::")
    assert book.codes == []
    assert book.text.replace(" ", "").replace("\u200b", "").count(address) == 2
    assert {target for _, _, target in links(book.pdf)} == {address}


def test_the_glossary_is_in_the_order_of_its_language_and_can_be_linked(rules):
    markdown = "# Ferry\n\nBe [quick](#swift).\n\n\\newpage\n\n{{ glossary() }}"
    book = rules(markdown, KEYWORDS)
    assert [entry.text for entry in structure(book.pdf).all("LBody")] == ["It stays put.", "It sails at once."]
    assert links(book.pdf) == [(1, "quick (page 2)", 2)]
    german = rules(markdown, KEYWORDS, de={"Swift": "Äußerst schnell", "Anchor": "Boje"}, lang="de")
    assert german.text.index("Äußerst schnell") < german.text.index("Boje")


def test_the_index_lists_the_pages_that_mention_a_word(rules):
    pages = ["{{ contents() }}\n\nSwift ships.", "## Storms\n\nA shipment.", "One ship.\n\n{{ glossary() }}"]
    book = rules("\n\n\\newpage\n\n".join([*pages, "{{ index(Ship, Storm, Kraken) }}"]), KEYWORDS)
    assert book.pages[3].startswith("Anchor 3 Ship 1, 3 Storm 2 Swift 1, 3")
    assert [target for page, _, target in links(book.pdf) if page == 4] == [3, 1, 3, 2, 1, 3]
    assert [problem.message for problem in book.problems if problem.code == "rulebook-index"] == [
        'the rulebook never mentions "Kraken", so the index leaves it out'
    ]


@pytest.mark.parametrize("call", ["contents()", "glossary()", "index()"])
def test_an_empty_list_is_a_warning(rules, call):
    assert rules(f"# Ferry\n\n{{{{ {call} }}}}").codes == ["rulebook-index"]


@pytest.mark.parametrize(
    ("term", "texts", "language", "found"),
    [
        ("Draw pile", ["the draw", "piles", "draw a pile"], "en", [0]),
        ("Flying", ["it flies", "Flying."], "en", [1]),
        ("First Strike", ["You go first. Strike it.", "With first strike."], "en", [1]),
        ("St. Elmo!", ["At St. Elmo we rest"], "en", [0]),
        ("mysz", ["Myszy uciekają.", "Kot śpi."], "pl", [0]),
        ("木箱", ["船と木 箱", "箱"], "ja", [0]),
        ("صندوق", ["الصندوق", "صناديق"], "ar", [0]),
    ],
)
def test_where_a_text_mentions_a_term(term, texts, language, found):
    assert mentions(term, texts, language) == found


@pytest.mark.parametrize(
    ("terms", "texts", "language", "found"),
    [
        (["Strike", "First Strike"], ["First strike.", "Strike first", "first", "strike, strike"], "en", [1, 3]),
        (["Ship", "Ships"], ["One ship", "Two ships"], "en", [0, 1]),
        (["攻撃", "先制攻撃"], ["先制攻撃を持つ", "攻撃する"], "ja", [1]),
    ],
)
def test_a_term_inside_a_longer_one_is_no_mention(terms, texts, language, found):
    assert mentions(terms[0], texts, language, terms) == found


def test_the_index_keeps_a_word_apart_from_a_longer_entry(rules):
    pages = ["It has First Strike.", "You strike.", "{{ index(Strike, First Strike) }}"]
    assert rules("\n\n\\newpage\n\n".join(pages)).pages[2].startswith("First Strike 1 Strike 2")


def test_the_reference_shows_any_columns(rules):
    book = rules("# Ferry\n\n{{ reference(main, COST, hull_points) }}")
    paragraphs = [paragraph.text for paragraph in structure(book.pdf).all("P")]
    assert paragraphs == ["Boat", "Cost 2 · Hull points 3 Cross the bay.", "Raft", "Cost 0"]
    (problem,) = rules("{{ reference(main, cots) }}").problems
    assert (problem.code, problem.place.column) == ("unknown-reference", 20)
    assert "cost" in problem.hint


def test_the_components_start_with_the_boards(rules, write):
    write("ferry/mat.yaml", "elements: [{shape: rect, fill: teal}]")
    boards = """
    boards:
      market: {title: Market, layout: mat.yaml, size: 280x120mm}
      mats: {title: Mats, layout: mat.yaml, size: 380x240mm, count: 2}
    """
    book = rules("# Ferry\n\n{{ components() }}", boards)
    assert [paragraph.text for paragraph in structure(book.pdf).all("P")] == ["Market", "2 Mats", "2 cards"]


@pytest.mark.parametrize("options", [{}, {"paper": "a5", "booklet": True}])
def test_a_wide_card_keeps_its_text_and_count_on_a_narrow_page(tmp_path, options):
    wide = "  wide: {size: 88x50mm, cards: [{name: Ticket, count: 12, text: Board the ferry.}]}"
    game = write_game(tmp_path / "g", '# T\n\n{{ card("Ticket") }}')
    (game / "game.yaml").write_text((game / "game.yaml").read_text("utf-8") + wide, "utf-8")
    assert "Ticket ×12 Board the ferry." in Rules(game, **options).text
