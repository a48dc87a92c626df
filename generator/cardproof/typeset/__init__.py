"""Text to glyph runs."""
