"""A number inside an icon."""

from cardproof.model.measures import readable_on
from cardproof.model.text import Span
from cardproof.scene import Box, Color, Item, Stroke
from cardproof.typeset.style import Style
from cardproof.typeset.typesetter import Typesetter

_LABEL = Style(bold=True, align="center", line_height=1.0, stretch=0.92, max_lines=1, hyphenate=False)


def label_items(typesetter: Typesetter, label: str, box: Box, icon_color: Color, color: Color | None) -> list[Item]:
    """A few characters in the middle of an icon's box, as large as most icons can hold.

    Without a `color` they get an outline in that of the icon, so that they read in a hollow icon too.
    """
    label = " ".join(label.split())
    side = min(box.width, box.height)
    width = typesetter.set((Span(label),), _LABEL._replace(size=1.0), 1e6).width
    if not (size := min(0.64 * side, 0.6 * side / (width or 1.0))):
        return []
    outline = None if color else Stroke(icon_color, 0.1 * size, join="round")
    style = _LABEL._replace(size=size, color=color or readable_on(icon_color), outline=outline)
    block = typesetter.set((Span(label),), style, box.width + size)
    return block.items(box.x - size / 2, box.y + (box.height - block.height) / 2)
