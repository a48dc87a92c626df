"""Sheets to files."""
