"""Right-to-left text: the levels of the Unicode bidirectional algorithm, and the order that they give a line."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypeVar

from cardproof.patterns import lazy_pattern
from cardproof.typeset.language import LanguageRules

T = TypeVar("T")

_RIGHT_TO_LEFT = lazy_pattern(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# The standard algorithm prints +2 as 2+ and 3–5 as 5–3. A hyphen after a letter joins a prefix, and is not a sign.
_FIGURE = lazy_pattern(r"(?:[+−±×]|(?<!\w)[-–])?\d+(?:[-–−+×/:]\d+)*(?:\+(?!\w))?")
# Arabic, unlike Hebrew and Persian, reads a range from the right.
_RANGE_DASH = lazy_pattern(r"(?<=\d)–(?=\d)")
# It also reverses C++ and +X.
_SIGN_OF_LETTER = lazy_pattern(r"(?<=[A-Za-z])[+#]+|(?<!\w)[+−](?=[A-Za-z])")
# Unicode mirrors brackets, but no arrows.
_ARROWS = dict(zip("→⇒⇨↪➡⮕➔➜➝➞▶►▷▸", "←⇐⇦↩⬅⬅←←←←◀◀◁◀", strict=True))
LEFT_ARROW = lazy_pattern(f"[{''.join(_ARROWS.values())}]")


def mirrored_arrows(text: str, levels: Sequence[int]) -> str:
    """Each arrow to the right points to the left where the text around it runs that way."""
    return "".join(_ARROWS.get(each, each) if level % 2 else each for each, level in zip(text, levels, strict=True))


def direction(text: str, language: LanguageRules) -> tuple[bool, list[int] | None]:
    """Whether a paragraph runs from the right, and each character's level. No levels if all runs from the left."""
    mixed = not text.isascii() and _RIGHT_TO_LEFT.search(text)
    if not mixed and not language.rtl:
        return False, None
    first = next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), None)
    if not mixed and first == "L":
        return False, None
    rtl = language.rtl or first in ("R", "AL")
    if language.code == "ar":
        text = _RANGE_DASH.sub("\u200f", text)
    text = _FIGURE.sub(lambda figure: "0" * len(figure[0]), text)
    return rtl, levels(_SIGN_OF_LETTER.sub(lambda signs: "a" * len(signs[0]), text), rtl)


def levels(text: str, rtl: bool) -> list[int]:
    from bidi import get_display

    # python-bidi gives levels only in its debugging text, and there one for each byte of UTF-8.
    report = str(get_display(text, base_dir="R" if rtl else "L", debug=True))
    by_byte = re.findall(r"Level\(\n *(\d+)", report)
    return [int(by_byte[end - 1]) for end in accumulate(len(character.encode()) for character in text)]


def reorder(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """From reading order to left-to-right order (rule L2)."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        stretches = [(deep, list(run)) for deep, run in groupby(order, lambda index: levels[index] >= level)]  # noqa: B023
        order = [index for deep, run in stretches for index in (reversed(run) if deep else run)]
    return [items[index] for index in order]
