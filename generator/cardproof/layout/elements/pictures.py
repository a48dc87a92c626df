"""The `image`, `face` and `board` elements."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardproof import geometry
from cardproof.art.rasters import BAD_IMAGE, MIN_DPI, largest_pixel
from cardproof.expressions import placeholders
from cardproof.expressions.templates import compile_value
from cardproof.files import MISSING_FILE, OUTSIDE_FOLDER
from cardproof.layout.context import LayoutContext
from cardproof.layout.elements import paint, trim
from cardproof.layout.elements.content import ValueElement
from cardproof.layout.elements.keys import BOX, COLOR, COLOUR, FIXED, FLAG, POINT, Computed, computed_key
from cardproof.layout.elements.node import own_box
from cardproof.layout.elements.state import Placement, fault_mark
from cardproof.model.game import Deck
from cardproof.model.measures import Several
from cardproof.model.schema import UNKNOWN_REFERENCE, Choice, Text, as_text
from cardproof.problems import Code, Problem, Refusal, Severity
from cardproof.scene import INK, MM, MUTED, WHITE, Box, Item, Matrix, Nest, Outline, Scene, Shape, ellipse, rectangle

# Print shops ask for an eighth of an inch, or for 3 mm.
_USUAL_BLEEDS = (0.0, trim.BLEED, 3 * MM)
_SIDE = {"side": computed_key(Choice("front", "back"), "Which face.")}
_CROP = {"crop": computed_key(BOX, "The part of the board to show.")}

LOW_RESOLUTION = Code(
    "low-resolution",
    Severity.WARNING,
    """A picture has fewer than 200 pixels to the inch at the size at which it prints, and will look soft.

    300 is usual for cards: 750 x 1050 pixels for the whole of a poker card.""",
)


class ImageElement(ValueElement):
    about = "Draws a PNG, JPEG, WebP or SVG file."
    keys = COLOR | {
        "fit": computed_key(
            Choice("cover", "contain", "stretch"), "How the image fills the box. The default is cover."
        ),
        "focus": computed_key(POINT, "The part that stays in view, such as [50%, 0%] for the top."),
        "tint": computed_key(Several(COLOUR, "a colour, or [dark, light]", (1, 2)), "Colours the picture."),
        "bleed": computed_key(FIXED, "How much bleed the art has of its own, on each side."),
    }

    def prepare(self, deck: Deck, context: LayoutContext) -> None:
        """Reads the deck's pictures, if fields alone name them, as in `art/{{ id }}.png`."""
        if (found := placeholders.braces(self.template)) and all(each.name.isidentifier() for each in found):
            file_of, scopes = compile_value(self.template, self.place), map(context.edition.card_scope, deck.cards)
            with suppress(Refusal):
                context.assets.read_rasters([as_text(file_of(scope)).strip() for scope in scopes])

    def draw(self, placement: Placement) -> Sequence[Item]:
        name, place = placement.settings["image"].strip(), self.source(placement)[1]
        try:
            art = placement.state.context.assets.scene(name, place, placement.settings.get("color", INK))
            if "tint" in placement.settings:
                art = placement.state.context.tinted(art, placement.settings["tint"])
        except Refusal as refusal:
            return self._missing(refusal.problem, placement)
        if not (placement.box.width and placement.box.height):
            return ()
        window, whole = _place(art, placement)
        items: list[Item] = [Nest(art, geometry.onto(art.width, art.height, whole), _crop(art, window, whole))]
        scale = math.hypot(*placement.view.matrix[:2]) * max(whole.width / art.width, whole.height / art.height)
        if (pixel := largest_pixel(art) * scale) and (dpi := round(72 / pixel)) < MIN_DPI:
            hint = f"it needs {math.ceil(100 * (MIN_DPI * pixel / 72 - 1))}% more pixels each way, or a smaller box"
            placement.state.report(LOW_RESOLUTION(f'"{name}" prints at {dpi} dpi', place, hint=hint))
        if paint.radii_of(placement.settings, window):
            items = [
                Nest(Scene(*placement.view.trim[2:], tuple(items)), clip=paint.panel(placement._replace(box=window)))
            ]
        return trim.reflected(items, window, placement.view)

    def _missing(self, problem: Problem, placement: Placement) -> list[Item]:
        """Card lists are often shared without their art, and must print all the same."""
        lacking = problem.code in (MISSING_FILE.name, OUTSIDE_FOLDER.name, BAD_IMAGE.name)
        game = placement.state.context.edition.game
        if lacking and (game.bare or game.entry.get("missing_art") == "placeholder"):
            placement.state.faults += 1
            placement.state.context.assets.note_missing(problem, card.id if (card := placement.state.card) else "")
            return placeholder(placement)
        placement.state.report(problem)
        return [*placeholder(placement), fault_mark(placement.box)]


def _place(art: Scene, placement: Placement) -> tuple[Box, Box]:
    """The box through which art is seen, and the box of all of it."""
    box, fit = placement.box, placement.settings.get("fit", "cover")
    bleed = placement.settings.get("bleed")
    if fit != "contain" and placement.view.bleeds and trim.covers(box, placement.view):
        bleed = _own_bleed(art, placement.view.trim) if bleed is None else bleed
        box = box if bleed is None else placement.view.trim
    box = box.grown(bleed or 0.0)
    if fit == "stretch":
        return box, box
    across, down = (
        (side.of(1.0) for side in placement.settings["focus"]) if "focus" in placement.settings else (0.5, 0.5)
    )
    focus = min(1.0, max(0.0, across)), min(1.0, max(0.0, down))
    whole = geometry.fitted(art.width, art.height, box, cover=fit == "cover", focus=focus)
    return box if fit == "cover" else whole, whole


def _own_bleed(art: Scene, card: Box) -> float | None:
    """The bleed that art for a whole card was made with, found from its proportions. None for other art."""

    def mismatch(bleed: float) -> float:
        return abs(art.width / art.height * (card.height + 2 * bleed) / (card.width + 2 * bleed) - 1)

    best = min(_USUAL_BLEEDS, key=lambda bleed: round(mismatch(bleed), 4))
    return best if mismatch(best) < 0.012 else None


def _crop(art: Scene, window: Box, whole: Box) -> Outline:
    x, y = art.width / whole.width, art.height / whole.height
    return rectangle(Box((window.x - whole.x) * x, (window.y - whole.y) * y, window.width * x, window.height * y))


def placeholder(placement: Placement) -> list[Item]:
    """Two hills and a sun, in the element's colour."""
    color, (x, y, width, height) = placement.settings.get("color", MUTED), placement.box
    sun = 0.24 * min(width, height)

    def hill(left: float, peak: float, top: float, right: float, share: float) -> Shape:
        points = [(x + left * width, y + height), (x + peak * width, y + top * height), (x + right * width, y + height)]
        return Shape(geometry.rounded(points, (0, sun / 4, 0), close=True), color.tint(share))

    return [
        Shape(rectangle(placement.box), color.tint(0.1)),
        Shape(ellipse(Box(x + 0.78 * width - sun / 2, y + 0.14 * height, sun, sun)), WHITE),
        hill(0.0, 0.32, 0.28, 0.7, 0.25),
        hill(0.38, 0.69, 0.52, 1.0, 0.42),
    ]


def _steps(scene: Scene) -> int:
    """The steps that picturing a Scene counts as: a tenth of its items, nested ones included."""
    sizes: dict[Scene, int] = {}

    def size(inner: Scene) -> int:
        if inner not in sizes:
            sizes[inner] = sum(1 + size(item.scene) if isinstance(item, Nest) else 1 for item in inner.items)
        return sizes[inner]

    return size(scene) // 10


class CardName(Text):
    """An id or a name. An expression may also give the card itself."""

    wants = "a card, or its id or name"

    def convert(self, value: Any) -> Any:
        return value if isinstance(value, Mapping) and not isinstance(value, dict) else super().convert(value)


class FaceElement(ValueElement):
    about = "Draws a real card or token, by its id or name."
    value = Computed(CardName())
    keys = _SIDE

    def draw(self, placement: Placement) -> Sequence[Item]:
        context = placement.state.context
        piece = placement.state.faces.piece(context.edition.card(placement.settings["face"], self.place))
        face = piece.back if placement.settings.get("side") == "back" else piece.front
        if face is None:
            raise Refusal(UNKNOWN_REFERENCE(f'"{piece.name}" has no back', self.place))
        placement.state.spend(_steps(face))
        return context.miniature(face, placement.box, piece.cut, *paint.radii_of(placement.settings, placement.box)[:1])


class BoardElement(ValueElement):
    about = "Draws the real board."
    value = Computed(FLAG)
    keys = _CROP

    def draw(self, placement: Placement) -> Sequence[Item]:
        context = placement.state.context
        if (board := placement.state.faces.board()) is None:
            raise Refusal(UNKNOWN_REFERENCE("the game has no board", self.place))
        placement.state.spend(_steps(board))
        if "crop" in placement.settings:
            x, y, width, height = own_box({"box": placement.settings["crop"]}, Box(0, 0, board.width, board.height))
            board = Scene(max(width, 1), max(height, 1), (Nest(board, Matrix.at(-x, -y)),))
        return context.miniature(board, placement.box, None, *paint.radii_of(placement.settings, placement.box)[:1])
