"""Makes single edits to sound games, and counts how many of the harmful ones the checker catches."""
