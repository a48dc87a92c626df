"""The rulebook: Markdown blocks become slices (`compose`), and slices fill pages (`breaks`, `book`)."""

from cardproof.layout.rulebook.book import lay_out_rulebook

__all__ = ["lay_out_rulebook"]
