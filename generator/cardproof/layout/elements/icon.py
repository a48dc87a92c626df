"""The `icon` element."""

from collections.abc import Sequence

from cardproof import geometry
from cardproof.layout.elements.content import ValueElement
from cardproof.layout.elements.keys import COLOR, COLOUR, computed_key
from cardproof.layout.elements.node import ElementCompiler
from cardproof.layout.elements.state import Placement, fault_mark
from cardproof.layout.inspection.layers import scale_of
from cardproof.model.located import Map
from cardproof.model.schema import Text, as_text, quoted
from cardproof.problems import Severity
from cardproof.scene import INK, Box, Item, Matrix, Nest, Run, Scene, Symbol
from cardproof.typeset.badges import label_items
from cardproof.typeset.legibility import MISSING_GLYPH, OVERFLOW, UNKNOWN_ICON, icon_hint

_SMALLEST_LABEL = 3.5
"""Points. Letters under 1 mm cannot be read."""
_LABEL = {
    "label": computed_key(Text(), "A number or a few letters, printed inside the icon."),
    "label_color": computed_key(COLOUR, "Their colour. The default is white or ink, whichever reads on the icon."),
}


class IconElement(ValueElement):
    about = "Draws an icon, built in or from `icons` in game.yaml."
    keys = COLOR | _LABEL

    def __init__(self, name: str, written: Map, compiler: ElementCompiler) -> None:
        super().__init__(name, written, compiler)
        self.prints = "label" in written
        # The face checks then see the icon and its label apart, as they would an icon and a text.
        self.is_leaf = not self.prints

    def need(self, placement: Placement, axis: int, squeeze: float) -> float | None:
        return placement.box[3 - axis]

    def draw(self, placement: Placement) -> Sequence[Item]:
        name, typesetter = placement.settings["icon"].strip(": "), placement.state.context.typesetter
        items: list[Item] | None = typesetter.icon(name, placement.box, placement.settings.get("color", INK))
        if items is None:
            hint = icon_hint(name, typesetter)
            placement.state.report(UNKNOWN_ICON(f'there is no icon "{name}"', self.source(placement)[1], hint=hint))
            return [fault_mark(geometry.fitted(1, 1, placement.box))]
        if "label" not in placement.settings:
            return placement.state.record("icon", self.label, self.place, placement.box, items)
        settings, (x, y, width, height) = placement.settings, placement.box
        box, color = Box(0, 0, width, height), settings.get("color", INK)
        state, typed = placement.state, as_text(self.written["label"])
        words = state.context.edition.say(typed, placement.scope, self.written.at("label"), report=state.report)
        label = label_items(typesetter, "".join(span.text for span in words), box, color, settings.get("label_color"))
        self._check_label([item for item in label if isinstance(item, Run)], placement)
        icon = state.record("icon", self.label, self.place, box, typesetter.icon(name, box, color) or ())
        state.record("text", f"the label {quoted(typed)}", self.written.at("label"), box, label)
        if settings.get("flip"):
            # The element is mirrored as a whole, which turns the label the right way round again.
            label = [Nest(Scene(width, height, tuple(label)), geometry.flip(box))]
        return [Nest(Symbol(width, height, (*icon, *label)), Matrix.at(x, y))]

    def _check_label(self, runs: list[Run], placement: Placement) -> None:
        label, place = quoted(placement.settings["label"]), self.written.at("label")
        if any(not glyph.id for run in runs for word in run.words for glyph in word.glyphs):
            placement.state.report(MISSING_GLYPH(f"no font has a character of the label {label}", place))
        if runs and (size := runs[0].size * scale_of(placement.view.matrix)) < _SMALLEST_LABEL:
            message, hint = f"the label {label} fits its icon only at {size:.1f}pt", "shorten it, or enlarge the icon"
            placement.state.report(OVERFLOW(message, place, hint=hint, severity=Severity.WARNING))
