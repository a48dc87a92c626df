"""Inspects every face of an edition, at little cost for those that are arranged alike.

Most cards of a deck differ only in the words inside the same boxes. Once an arrangement has been seen a few times,
its boxes are searched for spots where a letter could go wrong. From then on only lines at those spots are looked at.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cardproof.layout.context import DrawnBy, LayoutContext
from cardproof.layout.inspection import faults
from cardproof.layout.inspection.areas import Bounds
from cardproof.layout.inspection.codes import covered_codes, texts_on_codes
from cardproof.layout.inspection.faults import LEAST_CONTRAST, Seen, Surroundings
from cardproof.layout.inspection.flat import Drawing, FlatFace, by_source
from cardproof.layout.inspection.layers import Layer
from cardproof.problems import Place, Problem
from cardproof.scene import MM, Box, Item, Nest, Run, Scene, Shape

_CELL = 1.0 * MM
"""The spacing of the points at which a box is searched. A letter is wider."""
_MOST_CELLS = 8000
_RARE = 2
"""An arrangement that has been seen no more often is not worth searching."""
_TOUCH = 0.05
"""Points by which two boxes may overlap through rounding."""


class Survey(NamedTuple):
    """What holds for every face of one arrangement."""

    problems: list[Problem]
    layers: list[Layer]
    risks: dict[int, list[Bounds]]
    """For a text, by its order: where its letters might be hard to read."""
    crowded: bool
    """Whether the boxes of any two texts overlap."""
    watched: set[Place]
    """The texts whose words decide whether a face has a fault."""
    verdicts: dict[tuple[int, ...], list[Problem]]


class Inspector:
    def __init__(self, context: LayoutContext) -> None:
        self._sources = context.sources
        self._numbers: dict[Hashable, int] = {}
        self._scenes: dict[Scene, tuple[int, list[DrawnBy]]] = {}
        self._sightings: Counter[tuple[int, Box]] = Counter()
        self._surveys: dict[tuple[int, Box], Survey] = {}

    def problems(self, items: Sequence[Item], trim: Box) -> Sequence[Problem]:
        number, texts = self._arrangement(items)
        key = number, trim
        if (survey := self._surveys.get(key)) is None:
            self._sightings[key] += 1
            face, common = FlatFace(items, self._sources), self._sightings[key] > _RARE
            survey = _survey(face, trim, search=common)
            if common or not survey.risks:
                self._surveys[key] = survey
            return [*survey.problems, *_text_problems(face, survey)]
        # A text that is the same on many cards is drawn once, and so judged once.
        words = tuple([id(text) for text in texts if text.place in survey.watched]) if survey.watched else ()
        if words not in survey.verdicts:
            survey.verdicts[words] = [*survey.problems, *_text_problems(FlatFace(items, self._sources), survey)]
        return survey.verdicts[words]

    def _arrangement(self, items: Sequence[Item]) -> tuple[int, list[DrawnBy]]:
        """A number that faces share if they differ only in the words of their texts, and those texts."""
        parts: list[Hashable] = []
        texts: list[DrawnBy] = []
        for source, own in by_source(items, self._sources):
            if source and source.kind == "text":
                parts.append((source.place, source.box, *_colors(own)))
                texts.append(source)
                continue
            for item in own:
                if isinstance(item, Nest):
                    if (inner := self._scenes.get(item.scene)) is None:
                        inner = self._scenes[item.scene] = self._arrangement(item.scene.items)
                    parts.append((source and source.place, inner[0], item[1:]))
                    texts += () if source else inner[1]
                else:
                    parts.append((source and source.place, item))
        return self._numbers.setdefault(tuple(parts), len(self._numbers)), texts


def _colors(text: Sequence[Item]) -> list[object]:
    """One for each stretch of a text, and None for an icon that is a picture."""
    colors: list[object] = []
    for item in text:
        color = item.fill or (item.stroke and item.stroke.color) if type(item) is Run or type(item) is Shape else None
        if not colors or (color is not colors[-1] and color != colors[-1]):
            colors.append(color)
    return colors


def _survey(face: FlatFace, trim: Box, *, search: bool) -> Survey:
    texts = {each: Bounds.of(each.source.box.grown(-_TOUCH), each.matrix) for each in face.drawings if each.lines}
    codes = face.codes
    layers = face.layers([*texts.values(), *(code.bounds for code in codes)])
    risks = {text.order: spots for text, box in texts.items() if (spots := _risks(text, box, layers, search))}
    crowded = {text for pair in combinations(texts, 2) if texts[pair[0]].meets(texts[pair[1]]) for text in pair}
    on_codes = {text for text, code in product(texts, codes) if texts[text].meets(code.bounds)}
    watched = {text.source.place for text in texts if text in crowded or text in on_codes or text.order in risks}
    return Survey(
        [*faults.off_card(face, trim), *covered_codes(codes, layers)], layers, risks, bool(crowded), watched, {}
    )


def _risks(text: Drawing, box: Bounds, layers: Sequence[Layer], search: bool) -> list[Bounds]:
    near, colors = Surroundings(text, layers, box), {line.color for line in text.lines}

    def reads(x: float, y: float) -> bool:
        return all(near.seen(color, LEAST_CONTRAST, x, y) is Seen.WELL for color in colors)

    if near.is_flat:
        return [] if reads(*box.middle) else [box]
    columns, rows = math.ceil((box.right - box.left) / _CELL), math.ceil((box.bottom - box.top) / _CELL)
    if not search or columns * rows > _MOST_CELLS:
        return [box]
    spots = []
    for row in range(rows):
        y = min(box.bottom, box.top + (row + 0.5) * _CELL)
        xs = (min(box.right, box.left + (column + 0.5) * _CELL) for column in range(columns))
        if bad := [(x, y) for x in xs if not reads(x, y)]:
            spots.append(Bounds.around(bad, _CELL / 2))
    return spots


def _text_problems(face: FlatFace, survey: Survey) -> Iterator[Problem]:
    texts = faults.texts_of(face)
    for text in texts:
        if any(line.bounds.meets(spot) for spot, line in product(survey.risks.get(text.order, ()), text.lines)):
            yield from faults.reading_faults(face, text, survey.layers)
    yield from texts_on_codes(face.codes, texts, survey.layers)
    if survey.crowded:
        yield from faults.overlaps(texts, survey.layers)
