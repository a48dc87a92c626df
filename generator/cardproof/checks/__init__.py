"""One check a file: its code, its logic and its explanation."""

from cardproof.checks.acknowledgements import acknowledged
from cardproof.checks.running import check_game

__all__ = ["acknowledged", "check_game"]
