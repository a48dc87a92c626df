"""Pipeline games: a team moves work down a track, and invests to shorten it."""
