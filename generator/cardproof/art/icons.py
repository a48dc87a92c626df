"""A game's own icons: single files, sets, and badges, which hold a number."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import Protocol

from cardproof.art.icon_sets import ICON_CREDIT, IconFolder, IconifyFile, icon_key, in_color
from cardproof.files import MISSING_FILE
from cardproof.markup.tags import BADGE
from cardproof.model.game import Game
from cardproof.model.located import Map, Seq
from cardproof.model.schema import BAD_VALUE
from cardproof.problems import Place, Problems, Refusal, suggest
from cardproof.scene import INK, Box, Color, Scene, Symbol
from cardproof.typeset import Typesetter
from cardproof.typeset.badges import label_items
from cardproof.typeset.legibility import UNKNOWN_ICON, icon_hint

Art = Callable[[Color], Scene]
_BADGE_SIZE, _LINE = 130.0, 100.0
"""A badge stands out above and below an ordinary icon, so that its number can be read."""


class ArtSource(Protocol):
    def scene(self, name: str, place: Place, color: Color) -> Scene: ...

    def svg(self, data: bytes, name: str, place: Place) -> Art: ...


class GameIcons(Mapping[str, Art]):
    """An icon of a set is read when it is first used."""

    def __init__(self, game: Game, source: ArtSource, problems: Problems) -> None:
        self._game, self._source, self._problems = game, source, problems
        self._badges: Map = game.entry.get("badges", Map())
        self._arts: dict[str, Art | None] = {}
        self._sets: list[tuple[IconFolder | IconifyFile, str | None]] = []
        self.typesetter: Typesetter
        for name, file in game.icons.items():
            try:
                source.scene(file, game.icons.at(name), INK)
                self._arts[name] = partial(source.scene, file, game.icons.at(name))
            except Refusal as refusal:
                problems.add(refusal.problem)
        for index, entry in enumerate(sets := _listed(game.entry)):
            try:
                self._add_set(entry if isinstance(entry, Map) else Map({"from": entry}), sets.at(index))
            except Refusal as refusal:
                problems.add(refusal.problem)

    def _add_set(self, entry: Map, place: Place) -> None:
        folder, name = self._game.folder, entry.get("from", "").rstrip("/\\")
        path = folder.locate(name, place)
        is_folder = os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises on a name that is too long)
        if not is_folder and not path.suffix and not os.path.lexists(path):
            beside = sorted(next(os.walk(path.parent), ("", [], []))[1])
            raise Refusal(MISSING_FILE(f'there is no folder "{name}"', place, hint=suggest(path.name, beside)))
        if not is_folder and not name.lower().endswith(".json") and folder.find(name, place):
            hint = f"to name a single file, write icons: {{NAME: {name}}}"
            raise Refusal(BAD_VALUE(f'"{name}" is neither a folder nor an Iconify JSON file', place, hint=hint))
        found = (IconFolder if is_folder else IconifyFile)(folder, name, place)
        self._sets.append((found, entry.get("credit")))
        if "credit" not in entry and (found.credit or not is_folder):
            message = f'the kit and the exports credit "{name}" as: {found.credit}'
            if not found.credit:
                message = f'"{name}" does not say who made it, so no credit prints'
            self._problems.add(ICON_CREDIT(message, place, hint=f"to word it, write [{{from: {name}, credit: …}}]"))

    @property
    def credits(self) -> list[str]:
        return [text for found, own in self._sets if (text := found.credit if own is None else own)]

    def __getitem__(self, name: str) -> Art:
        if name not in self._arts:
            try:
                self._arts[name] = self._badge(name) or self._from_set(icon_key(name))
            except Refusal as refusal:
                self._problems.add(refusal.problem)
                self._arts[name] = None
        if (art := self._arts[name]) is None:
            raise KeyError(name)
        return art

    def __iter__(self) -> Iterator[str]:
        in_sets = (name for found, _ in self._sets for name in found.icons)
        return iter(dict.fromkeys([*(name for name in self._game.icons if self._arts.get(name)), *in_sets]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _from_set(self, key: str) -> Art | None:
        found = next((found for found, _ in self._sets if key in found.icons), None)
        if found is None:
            return None
        if isinstance(found, IconifyFile):
            return self._source.svg(found.svg(key), found.name, found.place)
        art = partial(self._source.scene, found.file(key), found.place)
        art(INK)
        return cache(lambda color: in_color(art(color), color))

    def _badge(self, name: str) -> Art | None:
        if not (found := BADGE.fullmatch(f":{name}:")) or (badge := self._badges.get(found[1])) is None:
            return None
        icon, box = badge.get("icon", "circle"), Box(0, (_LINE - _BADGE_SIZE) / 2, _BADGE_SIZE, _BADGE_SIZE)
        if BADGE.fullmatch(f":{icon}:") or not self.typesetter.icon(icon, box, INK):
            hint = icon_hint(icon, self.typesetter)
            raise Refusal(UNKNOWN_ICON(f'there is no icon "{icon}"', badge.at("icon"), hint=hint))

        def draw(text_color: Color) -> Scene:
            color = badge.get("color", text_color)
            label = label_items(self.typesetter, found[2], box, color, badge.get("label_color"))
            return Symbol(_BADGE_SIZE, _LINE, (*(self.typesetter.icon(icon, box, color) or ()), *label))

        return cache(draw)


def _listed(entry: Map) -> Seq:
    """The sets that `icons` names. As a mapping it names single files."""
    icons = entry.get("icons")
    return icons if isinstance(icons, Seq) else Seq([icons] if isinstance(icons, str) else [], entry.at("icons"))
