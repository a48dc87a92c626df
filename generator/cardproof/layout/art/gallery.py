"""The image files of one game, each read once."""

from dataclasses import replace

from cardproof.files import Folder
from cardproof.layout.art.rasters import read_raster
from cardproof.problems import Place, Problem, Problems, Refusal, Severity
from cardproof.scene import Box, Color, Picture, Scene

_LISTED = 5


class Gallery:
    def __init__(self, folder: Folder, problems: Problems) -> None:
        self._folder = folder
        self._problems = problems
        self._scenes: dict[tuple[str, Color | None], Scene | Refusal] = {}
        self._excused: dict[Problem, None] = {}

    def excuse(self, problem: Problem) -> None:
        """Note art that a placeholder stands in for."""
        self._excused[problem] = None

    def report_excused(self) -> None:
        """Warn of the first few, since a list that came without its art would otherwise warn on every row."""
        for index, problem in enumerate(list(self._excused)[:_LISTED], 1):
            more = len(self._excused) - _LISTED if index == _LISTED else 0
            also = f" for it and for {more:,} more" if more > 0 else ""
            message = f"{problem.message}, so a placeholder prints{also}"
            self._problems.add(replace(problem, message=message, severity=Severity.WARNING))
        self._excused.clear()

    def scene(self, name: str, place: Place, color: Color) -> Scene:
        """An image at its own size. `color` is an SVG file's currentColor. Raises Refusal."""
        key = (name, color if name.lower().endswith(".svg") else None)
        if key not in self._scenes:
            try:
                self._scenes[key] = self._read(*key, place)
            except Refusal as refusal:
                self._scenes[key] = refusal
        if isinstance(found := self._scenes[key], Refusal):
            raise Refusal(found.problem)
        return found

    def _read(self, name: str, color: Color | None, place: Place) -> Scene:
        if color:
            from cardproof.layout.art.svg import read_svg

            return read_svg(self._folder, name, place, color, self._problems)
        raster = read_raster(self._folder.read(name, place), str(self._folder.find(name).absolute()), name, place)
        return Scene(raster.width, raster.height, (Picture(raster, Box(0, 0, raster.width, raster.height)),))
