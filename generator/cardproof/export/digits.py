"""Numbers as PDF and SVG both take them."""

from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=16384)
def number(value: float) -> str:
    """To a thousandth, and without an exponent. Small values may be scales, which need more places."""
    text = (f"{value:.3f}" if abs(value) >= 2 else f"{value:.6f}").rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))
