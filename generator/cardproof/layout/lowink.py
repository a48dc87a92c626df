"""Low ink for a layout that makes no provision for it: outlines for fills, dark letters, faint pictures."""

from cardproof import geometry
from cardproof.art.recolor import paints
from cardproof.layout.elements.silhouettes import icon_outlines
from cardproof.layout.inspection.codes import QrSymbol
from cardproof.scene import INK, MM, WHITE, Color, Gradient, Item, Nest, Paint, Picture, Scene, Shape, Stroke, Symbol

_PICTURE_STRENGTH = 0.3
_LINE = 0.3 * MM
# A dark shape smaller than this is a pip or a rule: it carries meaning, and costs little.
_SMALL = 16 * MM * MM


def lighten(scene: Scene, done: dict[Scene, Scene], scale: float = 1.0) -> Scene:
    """`done` keeps shared Scenes shared."""
    if isinstance(scene, Symbol):
        return _with_line(scene, scale) if _is_white_badge(scene) else scene
    if scene not in done:
        items = tuple(_lightened(item, done, scale) for item in scene.items if not _is_background(item, scene))
        done[scene] = Scene(scene.width, scene.height, items, scene.tag)
    return done[scene]


def _is_white_badge(symbol: Symbol) -> bool:
    """Its icon showed against a fill that is now gone."""
    icon = paints(Scene(0, 0, symbol.items[:1]))
    white = all(isinstance(paint, Color) and _lightness(paint) > 0.9 for paint in icon)
    return white and not isinstance(symbol, QrSymbol)


def _with_line(badge: Symbol, scale: float) -> Symbol:
    icon = Nest(Scene(badge.width, badge.height, badge.items[:1]))
    return Symbol(badge.width, badge.height, (*icon_outlines([icon], Stroke(INK, _LINE / 1.5 / scale)), *badge.items))


def _is_background(item: Item, scene: Scene) -> bool:
    """A fill that runs past every edge. Its outline would be a stray line in the bleed."""
    if not isinstance(item, Shape) or item.stroke or item is not scene.items[0] or len(item.outline) > 5:
        return False
    x, y, width, height = geometry.bounds(item.outline)
    return max(x, y) < 0 and x + width > scene.width and y + height > scene.height


def _lightened(item: Item, done: dict[Scene, Scene], scale: float) -> Item:
    if isinstance(item, Nest):
        a, b, c, d = item.matrix[:4]
        return item._replace(scene=lighten(item.scene, done, scale * abs(a * d - b * c) ** 0.5 or 1.0))
    if isinstance(item, Picture):
        return Nest(Scene(item.box.width, item.box.height, (item,)), opacity=_PICTURE_STRENGTH)
    if isinstance(item, Shape):
        return _outlined(item, scale)
    fill = item.fill and _dark(item.fill)
    return item._replace(fill=fill, stroke=item.stroke and item.stroke._replace(color=fill or WHITE))


def _outlined(shape: Shape, scale: float) -> Shape:
    stroke = shape.stroke and shape.stroke._replace(width=min(shape.stroke.width, 2 * _LINE / scale))
    if shape.fill is None:
        return shape._replace(stroke=stroke and stroke._replace(color=_dark(stroke.color)))
    color, box = _darkest(shape.fill), geometry.bounds(shape.outline)
    if box.width * box.height * scale**2 < _SMALL and _lightness(color) < 0.8:
        return shape
    # White and pale shapes stood out against colour that is now gone, so they need a line as well.
    line = color if _lightness(color) < 0.8 else INK.tint(0.45)
    fill = WHITE if color.alpha == 1 else None
    return shape._replace(fill=fill, stroke=stroke or Stroke(line, _LINE / scale))


def _darkest(paint: Paint) -> Color:
    return min((color for _, color in paint.stops), key=_lightness) if isinstance(paint, Gradient) else paint


def _dark(color: Color) -> Color:
    return color if _lightness(color) < 0.6 else INK


def _lightness(color: Color) -> float:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue
