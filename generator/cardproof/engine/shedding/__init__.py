"""Shedding games: be the first to play all of your cards."""
