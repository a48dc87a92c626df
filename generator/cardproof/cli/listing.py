"""`cardproof list`."""

import typer

from cardproof.cli.common import Format, FormatOption, GameArgument, emit_json, report, say, with_table_options
from cardproof.cli.tables import aligned
from cardproof.model.game import TableOptions


@with_table_options
def listing(game: GameArgument, output: FormatOption = Format.TEXT, *, table: TableOptions) -> None:
    """List the cards as they were read. JSON has every field."""
    from cardproof.tasks.listing import list_cards

    cards, problems = list_cards(game, table=table)
    report(problems)
    if cards and output is Format.JSON:
        emit_json({"cards": [vars(card) for card in cards]})
    elif cards:
        rows = [(card.deck, card.count, card.name, card.id) for card in cards]
        say("\n".join(aligned([("deck", "count", "name", "id"), *rows])))
    raise typer.Exit(int(problems.fails()))
