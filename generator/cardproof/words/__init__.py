"""Inline markup, templates, catalogues and plurals."""
