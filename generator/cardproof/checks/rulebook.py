"""The rulebook's prose, as the word checks read it."""

from collections.abc import Iterator
from typing import NamedTuple

from cardproof.checks.prose import Prose, begins
from cardproof.model.game import Game
from cardproof.problems import Problems
from cardproof.words.blocks import Heading, Image, Paragraph, parse_blocks, walk

_CONTENTS = r"(?:game |box )?(?:components?|contents?|materials?)|(?:what(?:'s| is) )?in the box|the (?:cards|deck)"


class Passage(NamedTuple):
    prose: Prose
    is_heading: bool
    lists_contents: bool
    """Whether it stands under a heading such as "Components"."""


def passages(game: Game) -> Iterator[Passage]:
    """Each heading, paragraph, table cell and caption. Placeholders are right by construction, and are blanked."""
    if game.rulebook is None:
        return
    lists_contents = False
    # What is wrong with the Markdown itself is reported when the rulebook is laid out.
    for block in walk(parse_blocks(game.rulebook, Problems())):
        if isinstance(block, Heading):
            lists_contents = begins(_CONTENTS, block.text)
        if isinstance(block, Heading | Paragraph | Image):
            text = block.caption if isinstance(block, Image) else block.text
            yield Passage(Prose(text, block.place, game.language), isinstance(block, Heading), lists_contents)
