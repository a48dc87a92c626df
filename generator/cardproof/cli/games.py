"""`cardproof games`."""

from cardproof.cli.common import Format, FormatOption, emit_json, say
from cardproof.cli.tables import aligned


def games(output: FormatOption = Format.TEXT) -> None:
    """List the bundled games."""
    from cardproof.tasks.games import games

    found = games()
    if output is Format.JSON:
        emit_json({"games": [vars(game) for game in found]})
    else:
        rows = [(g.name, g.title, g.players, g.cards, g.engine or "", " ".join(g.languages)) for g in found]
        say("\n".join(aligned([("name", "title", "players", "cards", "engine", "languages"), *rows])))
