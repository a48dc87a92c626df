"""Scenes onto paper."""
