"""The ways in which set text can fail to say what was typed."""

import unicodedata
from collections.abc import Iterator

from cardproof.problems import Code, Place, Problem, Severity, suggest
from cardproof.scene import MM
from cardproof.typeset.block import TextBlock
from cardproof.typeset.typesetter import Typesetter

OVERFLOW = Code(
    "text-overflow",
    Severity.ERROR,
    """A text does not fit its box, even at its smallest size.

    Text shrinks as far as `min_size`, which is 7pt unless the layout says otherwise, and is never cut off. Shorten
    it, give it a larger box or card, or lower `min_size`. `build --keep-going` prints a draft with the box marked.""",
)
MISSING_GLYPH = Code(
    "missing-glyph",
    Severity.ERROR,
    """No font has a character of a text, so it would print as an empty box.

    Replace the character, or add a font that has it under `fonts` in game.yaml.""",
)
UNKNOWN_ICON = Code(
    "unknown-icon",
    Severity.WARNING,
    """An icon's name is neither one of Font Awesome Free's solid icons nor listed under `icons` in game.yaml.

    In a text, `:name:` then prints as typed. An `icon` element leaves a marked gap.""",
)


def faults_of(
    block: TextBlock,
    typesetter: Typesetter,
    width: float,
    height: float | None,
    place: Place | None,
    subject: str,
    what: str,
) -> Iterator[Problem]:
    if block.overflow:
        room = f"{width / MM:.0f} mm" if height is None else f"{width / MM:.0f} x {height / MM:.0f} mm"
        hint = "shorten it, or give it more room"
        if block.excess > 0.5 * MM:
            hint = f"it needs {block.excess / MM:.0f} mm more in height: {hint}"
        yield OVERFLOW(f"{what} does not fit in {room} at {block.size:.3g}pt", place, hint=hint, subject=subject)
    if block.missing:
        letters = ", ".join(map(_described, sorted(set("".join(block.missing)))[:5]))
        hint = "replace it, or add a font that has it under fonts in game.yaml"
        yield MISSING_GLYPH(f"no font has {letters}, in {what}", place, hint=hint, subject=subject)
    for name in block.unknown_icons:
        is_badge = typesetter.has_icon(f"{name}(1)")
        hint = f"a badge holds a number, as in :{name}(3):" if is_badge else icon_hint(name, typesetter)
        yield UNKNOWN_ICON(f'there is no icon "{name}", in {what}', place, hint=hint, subject=subject)


def icon_hint(name: str, typesetter: Typesetter) -> str:
    """Among a thousand names, some name is always a little like the wrong one: "worm" is like "sword"."""
    from difflib import get_close_matches

    near = get_close_matches(name[:100].lower(), typesetter.icon_names(), n=1, cutoff=0.75)
    return suggest(name, near) or "use a name from Font Awesome Free, or list your own file under icons in game.yaml"


def _described(letter: str) -> str:
    code = f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()
    return f'"{letter}" ({code})' if letter.isprintable() else code
