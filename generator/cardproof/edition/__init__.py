"""A Game in one language."""
