"""What people call our keys and values when they come from CSS or another card tool."""

from collections.abc import Collection

from cardproof.problems import suggest

_CALLED = {
    "size": "font_size fontsize text_size dimensions card_size",
    "font": "font_family family typeface",
    "color": "colour font_color text_color tint",
    "fill": "color colour background bg background_color fill_color gradient",
    "stroke": "border border_color stroke_color line_color outline",
    "stroke_width": "border_width line_width thickness",
    "radius": "corner_radius border_radius rounded corners",
    "rotate": "angle",
    "opacity": "alpha",
    "align": "text_align halign horizontal_align",
    "valign": "vertical_align",
    "line_height": "leading line_spacing",
    "tracking": "letter_spacing",
    "caps": "uppercase",
    "inset": "margin",
    "gap": "spacing",
    "fit": "scale object_fit mode",
    "if": "when condition visible show",
    "for": "each foreach repeat loop",
    "elements": "layers items children",
    "values": "variables vars constants colors",
    "cards": "file source csv",
    "front": "layout template",
    "title": "name",
    "rulebook": "manual",
    "middle": "center centre",
    "center": "middle",
    "across": "row horizontal right",
    "down": "column vertical",
    "hexagon": "hex",
    "rect": "square box",
}
_ADVICE = (
    ("box", "x y w h left top position pos at", "place it with box: [x, y, width, height]"),
    ("bold", "weight font_weight", "write bold: true"),
    ("elements", "background fill", "start the elements with {shape: rect, fill: …} or {image: …}"),
    ("data", "author authors designer version description age time license", "put your own values under data"),
    ("expect", "shape orientation", 'say it in the size: "round 25mm", "hex 40mm" or "poker landscape"'),
)
"""Where the first word is valid, the others get this hint."""


def meant(word: object, valid: Collection[str]) -> str:
    """A hint for a wrong key or choice. By spelling alone, `font_size` is nearest to `min_size`."""
    typed = str(word).casefold().replace("-", "_")
    hints = [(name, others, f'did you mean "{name}"?') for name, others in _CALLED.items()]
    found = (hint for name, others, hint in (*hints, *_ADVICE) if name in valid and typed in others.split())
    return next(found, None) or suggest(word, valid)
