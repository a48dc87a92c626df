"""What `game.yaml` may hold. The reader checks against it, and the JSON Schema is made from it."""

import re
from typing import Any

from cardproof.limits import MAX_CARDS, MAX_PLAYERS
from cardproof.model.measures import Colour
from cardproof.model.printing import PRINT
from cardproof.model.schema import (
    Anything,
    Choice,
    Either,
    Flag,
    Key,
    ListOf,
    Number,
    Record,
    Schema,
    Text,
    as_text,
    map_of,
    whole,
)
from cardproof.model.sizes import TrimSize
from cardproof.read.columns.headers import ROLES
from cardproof.read.decoding import known_encoding

FORMAT = 1


class Players(Schema):
    wants = f"a number or a range such as 2-5, from 1 to {MAX_PLAYERS}"

    def convert(self, value: Any) -> range | None:
        if not (found := re.fullmatch(r"([0-9]{1,3})(?: ?(?:-|–|\.\.|to) ?([0-9]{1,3}))?", as_text(value).strip())):
            return None
        least, most = int(found[1]), int(found[2] or found[1])
        return range(least, most + 1) if 1 <= least <= most <= MAX_PLAYERS else None

    def json(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "examples": ["2-5"]}


class CardRange(Schema):
    wants = "a number of cards, a range such as 12-20, or a least number such as 12+"

    def convert(self, value: Any) -> range | None:
        found = re.fullmatch(r"([0-9]{1,6})(?: ?(?:-|–|\.\.|to) ?([0-9]{1,6})|(\+))?", as_text(value).strip())
        return found and (range(int(found[1]), (MAX_CARDS if found[3] else int(found[2] or found[1])) + 1) or None)

    def json(self) -> dict[str, Any]:
        return {"type": ["string", "integer"], "examples": ["12-20"]}


class Language(Text):
    wants = "a language code such as en, de or pt-BR"

    def convert(self, value: Any) -> str | None:
        found = re.fullmatch(r"([A-Za-z]{2,3})((?:[-_][A-Za-z0-9]{2,8}){0,2})", as_text(value))
        return found[1].lower() + found[2] if found and isinstance(value, str) else None


class Encoding(Text):
    wants = "an encoding such as utf-8, windows-1252 or shift_jis"

    def convert(self, value: Any) -> str | None:
        return value if isinstance(value, str) and known_encoding(value) else None


class Separator(Text):
    wants = 'one character such as ";", or tab'

    def convert(self, value: Any) -> str | None:
        mark = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "space": " "}.get(as_text(value), value)
        return mark if isinstance(mark, str) and len(mark) == 1 and mark not in '"\r\n' else None


class Unchecked(Schema):
    """A list whose entries another stage checks, each with its own place."""

    wants = "a list"

    def convert(self, value: Any) -> Any:
        return value if isinstance(value, list) else None

    def json(self) -> dict[str, Any]:
        return {"type": "array"}


class Open(Unchecked):
    """A mapping whose keys another stage checks."""

    wants = "a mapping"

    def convert(self, value: Any) -> Any:
        return value if isinstance(value, dict) else None

    def json(self) -> dict[str, Any]:
        return {"type": "object"}


EXPECT = Record(
    {
        "total": Key(whole(), "The number of physical cards."),
        "by": Key(map_of(map_of(whole())), "For a field, the number of physical cards with each value."),
    }
)
COLUMNS = Record(
    {role: Key(Text(), "A header, a column's number from 1, or none.") for role in ROLES}
    | {"notes": Key(Either(Text(), ListOf(Text())), "The columns that the plain card leaves off, or none.")}
)
FIELD = Record(
    {
        "required": Key(Flag(), "The cell must not be blank."),
        "min": Key(Number(), "The cell is a number, and at least this."),
        "max": Key(Number(), "The cell is a number, and at most this."),
        "values": Key(ListOf(Text()), "All that the cell may hold. Beside min or max, what it may hold as well."),
        "unique": Key(Flag(), "No two cards have the same value."),
        "names": Key(Text(), "The cell is the name or id of a card in this deck."),
        "separator": Key(Text(), "The cell holds several values, with this between them."),
    }
)
REQUIREMENT = Record(
    {
        "where": Key(Text(), "A condition that chooses the cards. All of them, if not given."),
        "that": Key(Text(), "A condition that each chosen card must meet."),
        "cards": Key(CardRange(), "How many physical cards must be chosen."),
        "reason": Key(Text(), "Why. The error repeats it."),
    }
)
_HOW_TO_READ = {
    "sheet": Key(Text(), "The sheet of a workbook, or the key of a YAML or JSON file, that holds the rows."),
    "encoding": Key(Encoding(), "The encoding of a text file that is not UTF-8."),
    "separator": Key(Separator(), "The character between the cells of a text table."),
    "markup": Key(Flag(), "true reads other tools' tags in cells, such as <b>. false prints them as typed."),
}
TABLE = Record({"file": Key(Text(), "A CSV, TSV, xlsx, ods, YAML or JSON file.", True), **_HOW_TO_READ})
KEYWORD = Record(
    {
        "text": Key(Text(), "What it means: the reminder on cards, and the glossary's entry."),
        "icon": Key(Text(), "An icon that prints in front of it."),
        "reminder": Key(Flag(), "false, to print its text in the glossary alone."),
    }
)
DECK = Record(
    {
        "cards": Key(
            Either(Text(), Unchecked()), "A list of cards, or a CSV, TSV, xlsx, ods, YAML or JSON file.", True
        ),
        "title": Key(Text(), 'What the rulebook calls these pieces, such as "Event cards".'),
        "size": Key(TrimSize(), "A preset (poker, if not given) or a size such as 63x88mm."),
        "front": Key(Text(), "plain, a layout file or a picture. It may be an expression over the card's fields."),
        "back": Key(Text(), "plain, none, a layout file or a picture. It may be an expression over the fields."),
        "expect": Key(EXPECT, "The counts that the deck must have."),
        "columns": Key(COLUMNS, "The column that holds each role, where the headers do not say."),
        "header": Key(Flag(), "false, if the table has no header row."),
        **_HOW_TO_READ,
        "fields": Key(map_of(FIELD), "What each field may hold."),
        "require": Key(ListOf(REQUIREMENT), "Conditions over each card, or over how many cards match."),
        "each": Key(map_of(ListOf(Text())), "Repeat the deck once for each value, with that field. Keys multiply."),
        "sort": Key(Either(Text(), ListOf(Text())), "The fields that order the cards. -cost puts the highest first."),
    }
)
BOARD = Record(
    {
        "layout": Key(Text(), "The board's layout file.", True),
        "size": Key(TrimSize(), "The whole board's size, such as 530x392mm.", True),
    }
)
NAMED_BOARD = Record(
    {
        **BOARD.keys,
        "title": Key(Text(), "Its name, on its sheets and in the rulebook."),
        "count": Key(whole(), "How many to print, where it has no cards."),
        "each": DECK.keys["each"],
        "cards": Key(Either(Text(), Unchecked()), "A list or file with one row for each board of this layout."),
        **_HOW_TO_READ,
    }
)
ACKNOWLEDGEMENT = Record(
    {
        "code": Key(Text(), "The problem's code.", True),
        "subject": Key(Text(), "What the problem is about, mostly a card's id."),
        "reason": Key(Text(), "Why it is meant.", True),
    }
)
SUPPLY = Record(
    {
        "name": Key(Text(), "What players bring, such as dice.", True),
        "count": Key(whole(1), "How many."),
        "icon": Key(Text(), "An icon for the rulebook's list of components."),
    }
)
FONT = Record(
    {
        "regular": Key(Text(), "A TTF or OTF file. A variable font gives the bold as well.", True),
        "bold": Key(Text(), "The bold's file."),
        "italic": Key(Text(), "The italic's file."),
        "bold_italic": Key(Text(), "The bold italic's file."),
    }
)
ICON_SET = Record(
    {
        "from": Key(Text(), "A folder of icons, or an Iconify JSON file.", True),
        "credit": Key(Text(), "The credit to print, in place of the one that the set gives."),
    }
)
BADGE = Record(
    {
        "icon": Key(Text(), "The icon. The default is circle."),
        "color": Key(Colour(), "The icon's colour, or a name from `colors`. The default is that of the text."),
        "label_color": Key(Colour(), "The number's colour. The default is white or ink, whichever reads."),
    }
)
GAME = Record(
    {
        "format": Key(whole(FORMAT, FORMAT), f"The version of this file's format: {FORMAT}.", True),
        "title": Key(Text(), "The game's name. The folder's name, if not given."),
        "language": Key(Language(), "The language that the game is written in.", default="en"),
        "players": Key(Players(), "How many can play: a number, or a range such as 2-5."),
        "engine": Key(Text(), "What plays the game: rules.py, or an engine's name. A game without one still prints."),
        "rules": Key(Open(), "The engine's settings. Texts can use them as {{ rules.NAME }}."),
        "decks": Key(map_of(DECK), "The decks, by name."),
        "tokens": Key(map_of(DECK), "Sets of tokens by name, in the form of decks."),
        "effects": Key(map_of(Text()), "A sentence for each effect. {{ n }} is the number in the card's cell."),
        "keywords": Key(
            Either(Text(), map_of(Either(Text(), KEYWORD), bare_names=True)),
            "Terms by name, or a file that lists them.",
        ),
        "tables": Key(map_of(Either(Text(), TABLE)), "Other sheets by name. A row is found by its first column."),
        "words": Key(ListOf(Text()), "Words that are spelt right, whatever the dictionary says."),
        "board": Key(BOARD, "The board."),
        "boards": Key(map_of(NAMED_BOARD), "Further boards and player mats by name. Each is spread over sheets."),
        "rulebook": Key(Text(), "The rulebook's Markdown file."),
        "markdown": Key(
            Choice("basic", "github"),
            "With github, the rulebook may use _italic_, `code`, footnotes and HTML.",
            default="basic",
        ),
        "examples": Key(Either(Text(), Open()), "Worked examples by name, or the file that holds them."),
        "acknowledge": Key(ListOf(ACKNOWLEDGEMENT), "Findings that are meant."),
        "policies": Key(
            map_of(map_of(Either(ListOf(Text()), Text()))),
            "Ways to play a rules.py, by name. Each has a list for each verb: LABEL, or LABEL if CONDITION.",
        ),
        "balance": Key(Unchecked(), "Bounds on simulated play, for check --balance."),
        "print": Key(PRINT, "The game's defaults for printing."),
        "data": Key(map_of(Anything()), "Your own values, for layouts and the rulebook."),
        "supplies": Key(ListOf(SUPPLY), "What players bring."),
        "color": Key(Text(), "The accent of the rulebook, the box and the plain back."),
        "fonts": Key(map_of(Either(Text(), FONT)), "Your own font families, by name."),
        "missing_art": Key(
            Choice("error", "placeholder"), "What a picture that cannot be read gives.", default="error"
        ),
        "icons": Key(
            Either(Text(), map_of(Text()), ListOf(Either(Text(), ICON_SET))),
            "A folder of icons, an Iconify JSON file, a list of these, or your own icon files by name.",
        ),
        "badges": Key(map_of(BADGE, bare_names=True), "Icons that hold a number, by name. A text writes :NAME(3):."),
        "colors": Key(map_of(Colour()), "Colours for words, by name. A text writes <NAME>words</NAME>."),
    }
)
