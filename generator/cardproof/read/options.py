"""How one deck is read: the keys of its entry in `game.yaml`, or the flags of a bare file."""

from typing import NamedTuple

from cardproof.model.located import Map

NO_COLUMN = "none"
NOTES = "notes"
"""The one role that several columns can have."""


class ReadOptions(NamedTuple):
    deck: str
    columns: Map = Map()
    """By role: a header, a column's number from 1, or `none`."""
    header: bool = True
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    bare: bool = False
    engine: bool = False
    language: str = "en"
    """The game's own, which decides between columns such as `name_en` and `name_de`."""
    plain: bool = True
    """Whether the deck prints as the plain card."""
    markup: bool | None = None
    """Whether other tools' tags in cells are markup. None if the user has not said."""

    def hint(self, key: str, value: object = "") -> str:
        """An option as this user would write it. `key` is an option of the deck, or a role."""
        if key == "header":
            return "give --no-header" if self.bare else 'add "header: false" to the deck'
        if key == "markup":
            flag = "--markup" if value else "--no-markup"
            return f"give {flag}" if self.bare else f'add "markup: {str(value).lower()}" to the deck in game.yaml'
        if key == "sheet":
            return f'give --sheet "{value}"' if self.bare else f'add "sheet: {value}" to the deck'
        if not self.bare:
            return f'add "columns: {{{key}: {value}}}" to the deck'
        return f'give --{key}-column "{value}"' if key in ("name", "count") else f'give --column "{key}={value}"'
