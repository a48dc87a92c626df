"""A compiler for tabletop games."""
