"""What the elements that show one value have in common."""

import re

from cardproof.layout.language.node import Kind
from cardproof.layout.language.pen import Job
from cardproof.layout.language.values import Scope, Settings, snake
from cardproof.model.located import Map
from cardproof.problems import Place


class Content(Kind):
    """An element whose own key holds a name or words. Where that comes out empty, it draws nothing."""

    key: str

    def __init__(self, written: Map) -> None:
        self.place = written.at(self.key)
        lone = re.fullmatch(r"""\s*\{\{\s*(?:card\.|auto\.)?(\w+)\s*\}\}\s*""", str(written[self.key]))
        self.field = lone[1] if lone else ""

    def is_empty(self, settings: Settings, scope: Scope) -> bool:
        return not settings.get(self.key)

    def source(self, job: Job) -> tuple[str, Place]:
        """What to call the value and where to mend it: in the card's cell if it is one, or else in the layout."""
        if not (card := job.pen.card):
            return f"this {self.key}", self.place
        deck = job.pen.studio.edition.game.deck_of(card)
        headers = {snake(header): header for header in card.fields}
        header = deck.columns.get(self.field) or (self.field if self.field in card.fields else headers.get(self.field))
        if self.field and header and header in card.fields:
            return f'the {header} of "{card.name}"', card.fields.at(header)
        return f'this {self.key} on "{card.name}"', self.place
