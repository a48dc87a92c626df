"""The `text` and `icon` elements."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardproof.edition import Edition
from cardproof.layout import geometry
from cardproof.layout.language import trim
from cardproof.layout.language.content import Content
from cardproof.layout.language.memo import Memo
from cardproof.layout.language.node import DOWN
from cardproof.layout.language.pen import Job, View, fault_mark
from cardproof.layout.language.values import Scope, Settings, has_words, template_names
from cardproof.layout.legibility import UNKNOWN_ICON, icon_hint
from cardproof.model.layouts import TYPE
from cardproof.model.located import Map
from cardproof.model.schema import UNKNOWN_REFERENCE
from cardproof.model.text import Rich
from cardproof.problems import Refusal, suggest
from cardproof.scene import INK, MM, Box, Item, Run, Stroke
from cardproof.typeset import Style
from cardproof.words import phrases
from cardproof.words.expressions import compile_value

SIZE, MIN_SIZE = 9.0, 7.0
_LETTERS_A_STEP = 50
_SHARES = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class Lettering(Content):
    key = "text"
    prints = True

    def __init__(self, written: Map, edition: Edition) -> None:
        super().__init__(written)
        self.edition = edition
        self.names = template_names(self.template)
        # A sentence is translated whole. A text without words of its own prints values that translate themselves.
        worded = has_words(self.template) or not phrases.braces(self.template) or _has_markup(self.template)
        self.value = None if worded else compile_value(self.template, self.place)
        self.style_keys = [key for key in TYPE if key in written]
        self.font_place = written.at("font")
        self._said: Memo[Rich] = Memo(self.names)
        self._last_style: tuple[Settings | None, float, Style] = (None, 0.0, Style())
        self._last_clear: tuple[Box, View, float] | None = None
        self._measured: set[int] = set()
        """The axes along which its box follows the text."""

    def is_empty(self, settings: Settings, scope: Scope) -> bool:
        value = self.value(scope) if self.value else self.template
        return value is None or (isinstance(value, str) and not value.strip())

    def need(self, job: Job, axis: int, squeeze: float) -> float | None:
        self._measured.add(axis)
        style = self._style(job, squeeze)
        rich, typesetter = self._rich(job), job.pen.studio.typesetter
        if axis == DOWN:
            return float(job.pen.measured(rich, style, job.box.width).height) + 0.01
        return float(typesetter.set(rich, style, job.box.width).width) + 0.05

    def draw(self, job: Job) -> Sequence[Item]:
        box, pen = job.box, job.pen
        room = self._room(box) if pen.translating else ""
        block = pen.fitted(self._rich(job, room), self._style(job), box)
        spare = max(0.0, box.height - block.height)
        items: list[Item] = block.items(box.x, box.y + spare * _SHARES[job.settings.get("valign", "top")])
        if block.overflow or block.missing or block.unknown_icons:
            what, place = self.source(job)
            pen.faults += 1
            pen.overflows += block.overflow
            if not pen.trial:
                pen.studio.report_text(block, box.width, box.height, place, pen.card.id if pen.card else "", what)
        if block.overflow or block.missing:
            return [*items, fault_mark(box)]
        if job.view.bleeds and (box, job.view, pen.safe) != self._last_clear:
            self._check_margin(items, job)
        return items

    def _room(self, box: Box) -> str:
        """For the translator. A box that follows its text says nothing of how much more would fit."""
        if not self._measured:
            return f"about {box.width / MM:.0f} x {box.height / MM:.0f} mm"
        return f"about {box.width / MM:.0f} mm wide" if self._measured == {DOWN} else ""

    def _rich(self, job: Job, room: str = "") -> Rich:
        if self.value:
            rich = self.edition.show(self.value(job.scope), self.place, room=room)
        elif job.pen.translating or not self._said.active:
            rich = self._say(job, room)
        else:
            key = self._said.key(job.scope)
            rich = self._said.get(key) or self._said.put(key, self._say(job, room), job.scope)
        job.pen.spend(2 + sum([len(span.text) for span in rich]) // _LETTERS_A_STEP)
        return rich

    def _say(self, job: Job, room: str) -> Rich:
        subject = job.pen.card.id if job.pen.card and self.names else ""
        return self.edition.say(self.template, job.scope, self.place, room=room, subject=subject)

    def _style(self, job: Job, squeeze: float = 0.0) -> Style:
        if job.settings is not self._last_style[0] or squeeze != self._last_style[1]:
            self._last_style = job.settings, squeeze, self._new_style(job.settings, squeeze)
        return self._last_style[2]

    def _new_style(self, settings: Settings, squeeze: float) -> Style:
        fonts = self.edition.game.fonts
        if "font" in settings and settings["font"] not in fonts:
            hint = suggest(settings["font"], fonts) or "list its files under fonts in game.yaml"
            raise Refusal(UNKNOWN_REFERENCE(f'the game has no font "{settings["font"]}"', self.font_place, hint=hint))
        return _style(tuple((key, settings[key]) for key in self.style_keys if key in settings), squeeze)

    def _check_margin(self, items: Sequence[Item], job: Job) -> None:
        if trim.is_clear(job.box, job.view, job.pen.safe):
            self._last_clear = job.box, job.view, job.pen.safe
            return
        runs = (item for item in items if isinstance(item, Run))
        if not all(trim.is_clear(trim.ink_box(run), job.view, job.pen.safe) for run in runs):
            message = f"this text is nearer than {job.pen.safe / MM:.2g} mm to the trim"
            job.pen.overflows += 1
            job.pen.report(trim.UNSAFE(message, self.place, hint="move its box inwards, or set safe in the layout"))


def _has_markup(template: str) -> bool:
    return not {"*", ":"}.isdisjoint(phrases.literal(template))


@lru_cache(maxsize=1024)
def _style(given: tuple[tuple[str, Any], ...], squeeze: float) -> Style:
    keys = dict(given)
    size = max(0.1, keys.pop("size", SIZE))
    least = max(0.1, min(size, keys.pop("min_size", MIN_SIZE)))
    color, width = keys.pop("outline", None), keys.pop("outline_width", 0.3 * MM)
    outline = Stroke(color, width, join="round") if color and color.alpha and width else None
    return Style(size=size - (size - least) * squeeze, min_size=least, outline=outline, **keys)


class Icon(Content):
    key = "icon"

    def need(self, job: Job, axis: int, squeeze: float) -> float | None:
        return job.box[3 - axis]

    def draw(self, job: Job) -> Sequence[Item]:
        name, typesetter = job.settings["icon"].strip(": "), job.pen.studio.typesetter
        items: list[Item] | None = typesetter.icon(name, job.box, job.settings.get("color", INK))
        if items is None:
            hint = icon_hint(name, typesetter)
            job.pen.report(UNKNOWN_ICON(f'there is no icon "{name}"', self.source(job)[1], hint=hint))
            return [fault_mark(geometry.fitted(1, 1, job.box))]
        return items
