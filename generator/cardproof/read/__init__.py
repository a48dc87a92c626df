"""Files to a Game. Every value keeps its file, line and column."""

from cardproof.read.documents import read_document
from cardproof.read.game import bundled_games, read_game

__all__ = ["bundled_games", "read_document", "read_game"]
