"""A compiler for tabletop games. The public names are in `cardproof.api` and, for engines, `cardproof.engine`."""
