"""A trick-taking engine for cardproof: follow suit, trump, and score for each trick."""

from cardproof_tricks.rules import Tricks

__all__ = ["Tricks"]
