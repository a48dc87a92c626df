"""The live preview: a local page that follows a game's files."""
