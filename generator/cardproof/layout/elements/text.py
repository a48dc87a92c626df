"""The `text` element."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardproof.expressions import placeholders
from cardproof.expressions.templates import compile_value
from cardproof.layout.context import LayoutContext
from cardproof.layout.elements import trim
from cardproof.layout.elements.content import ValueElement
from cardproof.layout.elements.keys import COLOR, COLOUR, FIXED, FLAG, LENGTH, TypeSize, computed_key, has_expression
from cardproof.layout.elements.memo import Memo
from cardproof.layout.elements.node import DOWN, ElementCompiler
from cardproof.layout.elements.silhouettes import icon_outlines, shadows
from cardproof.layout.elements.state import Placement, View, fault_mark
from cardproof.layout.elements.values import Scope, Settings, has_words, template_names
from cardproof.model.game import Deck
from cardproof.model.located import Map
from cardproof.model.measures import Length, Several
from cardproof.model.schema import UNKNOWN_REFERENCE, Choice, Key, Number, Text, whole
from cardproof.model.text import Rich
from cardproof.problems import Refusal, suggest
from cardproof.scene import MM, Box, Item, Matrix, Run, Stroke
from cardproof.typeset import Style, TextBlock
from cardproof.typeset.legibility import OVERFLOW
from cardproof.typeset.plain import PlainSetter

SIZE, MIN_SIZE = 9.0, 7.0
_LETTERS_A_STEP = 50
_SHADOW_OFFSET = (Length(0.0, 0.06),)
_SHARES = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


_TYPE = COLOR | {
    "font": computed_key(Text(), "A family from `fonts` in game.yaml."),
    "size": Key(TypeSize(FIXED), "The type size, such as 9pt."),
    "min_size": Key(TypeSize(FIXED), "The size to which long text may shrink. The default is 7pt."),
    "bold": computed_key(FLAG, "Sets the text in bold."),
    "italic": computed_key(FLAG, "Sets the text in italics."),
    "align": computed_key(Choice("start", "end", "left", "right", "center", "justify"), "How lines are aligned."),
    "line_height": computed_key(Number(0.5, 10), "From one baseline to the next, as a multiple of the size."),
    "paragraph_gap": computed_key(Number(0, 10), "Room between paragraphs, as a multiple of the size."),
    "tracking": computed_key(Number(-0.5, 5), "Room added between letters, as a multiple of the size."),
    "stretch": computed_key(Number(0.3, 3), "Narrows (below 1) or widens the letters."),
    "caps": computed_key(FLAG, "Sets the text in capitals."),
    "outline": computed_key(COLOUR, "The colour of a line round the letters."),
    "outline_width": computed_key(FIXED, "The width of that line. The default is 0.3 mm."),
    "hyphenate": computed_key(FLAG, "Lets words break at the language's hyphenation points."),
    "balance": computed_key(FLAG, "Avoids a lone word on a paragraph's last line."),
    "max_lines": computed_key(whole(1), "Shrinks the text rather than let it take more lines."),
}
_VALIGN = {
    "valign": computed_key(
        Choice(*_SHARES, "baseline"), "Where the text sits. baseline: its last line stands on the box's foot."
    )
}
_SHADOW = {
    "shadow": computed_key(COLOUR, "The colour of a shadow behind the letters."),
    "shadow_offset": computed_key(
        Several(LENGTH, "one length, or [across, down]", (1, 2)),
        "How far the shadow lies to the right and down. A % is of the type size.",
    ),
}


class TextElement(ValueElement):
    about = "Prints words."
    keys = _TYPE | _SHADOW | _VALIGN
    prints = True

    def __init__(self, name: str, written: Map, compiler: ElementCompiler) -> None:
        super().__init__(name, written, compiler)
        self.edition = compiler.edition
        self.names = template_names(self.template)
        # A sentence is translated whole. A text without words of its own prints values that translate themselves.
        worded = has_words(self.template) or not placeholders.braces(self.template) or _has_markup(self.template)
        self.expression = None if worded else compile_value(self.template, self.place)
        self.style_keys = [key for key in _TYPE if key in written]
        self.font_place = written.at("font")
        self._rendered: Memo[Rich] = Memo(self.names)
        self._last_style: tuple[Settings | None, float, Style] = (None, 0.0, Style())
        self._plain: tuple[Settings, Box, PlainSetter] | None = None
        """The setter for the last settings and box."""
        self._last_clear: tuple[Box, View, float] | None = None
        self._measured: set[int] = set()
        """The axes along which its box follows the text."""

    def is_empty(self, settings: Settings, scope: Scope) -> bool:
        value = self.expression(scope) if self.expression else self.template
        return value is None or (isinstance(value, str) and not value.strip())

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        self._measured.add(axis)
        style = self._style(placement, squeeze)
        rich, typesetter = self._rich(placement), placement.state.context.typesetter
        if axis == DOWN:
            return float(placement.state.measured(rich, style, placement.box.width).height) + 0.01
        return float(typesetter.set(rich, style, placement.box.width).width) + 0.05

    def draw(self, placement: Placement) -> Sequence[Item]:
        settings, _, box, view, state = placement
        rich = self._rich(placement, self._room(placement) if state.translating else "")
        style, valign = self._style(placement), settings.get("valign", "top")
        size, items = style.size, None
        if valign in _SHARES and not self._measured:
            if not self._plain or self._plain[:2] != (settings, box):
                self._plain = settings, box, state.context.typesetter.plain_setter(style, box, _SHARES[valign])
            items = self._plain[2].runs(rich)
        if items is None:
            block = state.fitted(rich, style, box)
            size, items = block.size, block.items(box.x, box.y + _drop(block, box, valign))
            if block.overflow or block.missing or block.unknown_icons:
                self._report(block, placement)
            if block.overflow or block.missing:
                return [*items, fault_mark(box)]
        if view.bleeds and (box, view, state.safe) != self._last_clear:
            self._check_margin(items, placement)
        if style.outline and state.context.ink != "low":
            items = [*icon_outlines(items, style.outline), *items]
        if (shadow := settings.get("shadow")) and shadow.alpha and state.context.ink != "low":
            offset = settings.get("shadow_offset", _SHADOW_OFFSET)
            return [*shadows(items, shadow, Matrix.at(offset[0].of(size), offset[-1].of(size))), *items]
        return items

    def prepare(self, deck: Deck, context: LayoutContext) -> None:
        """Sets the texts of its column, if it prints one and its other keys are the same on every card."""
        name = self.template.strip("{ }")
        if not self._plain or any(has_expression(value) for key, value in self.written.items() if key != self.name):
            return
        if self.expression and name.isidentifier() and (key := deck.find_field(name)):
            cells = (card.fields.get(key) for card in deck.cards[1:])
            self._plain[2].set_ahead(cell for cell in cells if isinstance(cell, str))

    def _report(self, block: TextBlock, placement: Placement) -> None:
        box, state = placement.box, placement.state
        what, place = self.source(placement)
        state.overflows += block.overflow
        subject = state.card.id if state.card else ""
        for fault in state.context.text_faults(block, box.width, box.height, place, subject, what):
            # Each translation that is too long is a cause of its own, at its entry.
            own = fault.place if fault.place != place else ""
            detail = own if fault.code == OVERFLOW.name else fault.message.replace(what, "")
            state.report(fault, (fault.code, self.place, detail))

    def _room(self, placement: Placement) -> str:
        """For the translator. A box that follows its text says nothing of how much more would fit."""
        box = placement.box
        if not self._measured or placement.settings.get("grow"):
            return f"about {box.width / MM:.0f} x {box.height / MM:.0f} mm"
        return f"about {box.width / MM:.0f} mm wide" if self._measured == {DOWN} else ""

    def _rich(self, placement: Placement, room: str = "") -> Rich:
        if self.expression:
            value = self.expression(placement.scope)
            # The room of an initial is not that of the name that it is taken from.
            is_letter = room and isinstance(value, str) and len(value) == 1
            rich = self.edition.show(value, self.place, room="" if is_letter else room)
        elif placement.state.translating or not self._rendered.active:
            rich = self._render(placement, room)
        else:
            key = self._rendered.key(placement.scope)
            faults = placement.state.faults
            if not (rich := self._rendered.get(key) or ()):
                rich = self._render(placement, room)
                if placement.state.faults == faults:
                    self._rendered.put(key, rich, placement.scope)
        placement.state.spend(2 + sum([len(span.text) for span in rich]) // _LETTERS_A_STEP)
        return rich

    def _render(self, placement: Placement, room: str) -> Rich:
        subject = placement.state.card.id if placement.state.card and self.names else ""
        return self.edition.say(
            self.template, placement.scope, self.place, room=room, subject=subject, report=placement.state.report
        )

    def _style(self, placement: Placement, squeeze: float = 0.0) -> Style:
        if placement.settings is not self._last_style[0] or squeeze != self._last_style[1]:
            self._last_style = placement.settings, squeeze, self._new_style(placement.settings, squeeze)
        return self._last_style[2]

    def _new_style(self, settings: Settings, squeeze: float) -> Style:
        fonts = self.edition.game.fonts
        if "font" in settings and settings["font"] not in fonts:
            hint = suggest(settings["font"], fonts) or "list its files under fonts in game.yaml"
            raise Refusal(UNKNOWN_REFERENCE(f'the game has no font "{settings["font"]}"', self.font_place, hint=hint))
        return _style(tuple((key, settings[key]) for key in self.style_keys if key in settings), squeeze)

    def _check_margin(self, items: Sequence[Item], placement: Placement) -> None:
        if trim.is_clear(placement.box, placement.view, placement.state.safe):
            self._last_clear = placement.box, placement.view, placement.state.safe
            return
        runs = [item for item in items if isinstance(item, Run)]
        if not all(trim.is_clear(trim.ink_box(run), placement.view, placement.state.safe) for run in runs):
            message = f"this text is nearer than {placement.state.safe / MM:.2g} mm to the trim"
            if not all(trim.is_clear(trim.ink_box(run), placement.view, 0) for run in runs):
                message = f"{self.label} lies outside the trim, in whole or in part"
            placement.state.overflows += 1
            placement.state.report(
                trim.UNSAFE(message, self.place, hint="move its box inwards, or set safe in the layout")
            )


def _drop(block: TextBlock, box: Box, valign: str) -> float:
    spare = max(0.0, box.height - block.height)
    if valign == "baseline":
        return spare + block.style.line_height * block.size - block.baseline
    return spare * _SHARES[valign]


def _has_markup(template: str) -> bool:
    return not {"*", ":"}.isdisjoint(placeholders.literal(template))


@lru_cache(maxsize=1024)
def _style(given: tuple[tuple[str, Any], ...], squeeze: float) -> Style:
    keys = dict(given)
    size = max(0.1, keys.pop("size", SIZE))
    least = max(0.1, min(size, keys.pop("min_size", MIN_SIZE)))
    color, width = keys.pop("outline", None), keys.pop("outline_width", 0.3 * MM)
    outline = Stroke(color, width, join="round") if color and color.alpha and width else None
    return Style(size=size - (size - least) * squeeze, min_size=least, outline=outline, **keys)
