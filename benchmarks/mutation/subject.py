"""A game to edit, read with PyYAML alone so that the edits owe nothing to cardproof's reader."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
GAMES = (ROOT / "card_data/sprint", ROOT / "card_data/continuous-delivery", ROOT / "examples/tides")

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Mutant:
    """One stretch of one file, replaced."""

    game: Path
    kind: str
    file: str
    start: int
    end: int
    new: str
    within: tuple[int, int]
    """The stretch of the card or paragraph that holds the edit."""
    card: str = ""
    """For an edit of an effect, the card's id or name. Only such an edit can be harmless."""
    shows: str = ""
    """What that card's words must then print."""

    @property
    def text(self) -> str:
        old = source(self.game / self.file)
        return old[: self.start] + self.new + old[self.end :]

    @property
    def lines(self) -> range:
        first, last = (source(self.game / self.file).count("\n", 0, offset) + 1 for offset in self.within)
        return range(first, last + self.new.count("\n") + 1)

    def __str__(self) -> str:
        old = source(self.game / self.file)
        before = " ".join(old[max(self.within[0], self.start - 30) : self.start].split())
        was = " ".join(old[self.start : self.end].split())[:40]
        line = old.count("\n", 0, self.start) + 1
        return f"{self.game.name}/{self.file}:{line}: {before} [{was} -> {self.new.strip()}]"


@cache
def source(path: Path) -> str:
    return path.read_text("utf-8")


def copy(game: Path, scratch: Path, *, translations: bool = False) -> Path:
    """Without its translations, which would betray any change of wording by going out of date."""
    ignore = None if translations else shutil.ignore_patterns("locales")
    return shutil.copytree(game, scratch / game.name, ignore=ignore, dirs_exist_ok=True)


def child(node: yaml.Node | None, key: str) -> yaml.Node | None:
    return dict(entries(node)).get(key)


def entries(node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
    return [(key.value, value) for key, value in node.value] if isinstance(node, yaml.MappingNode) else []


def scalars(node: yaml.Node | None, path: KeyPath = ()) -> Iterator[tuple[KeyPath, yaml.ScalarNode]]:
    if isinstance(node, yaml.ScalarNode):
        yield path, node
    for key, value in enumerate(node.value) if isinstance(node, yaml.SequenceNode) else entries(node):
        yield from scalars(value, (*path, key))


def stretch(node: yaml.Node) -> tuple[int, int]:
    """Where a node's own text is. PyYAML's end of a block lies in the next one."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return node.start_mark.index, node.end_mark.index - (getattr(node, "style", None) in (">", "|"))
    last = node.value[-1]
    return node.start_mark.index, stretch(last[1] if isinstance(last, tuple) else last)[1]


@dataclass(frozen=True)
class Row:
    """A card or token as it is written."""

    deck: str
    file: str
    node: yaml.MappingNode

    def get(self, key: str) -> str:
        found = child(self.node, key)
        return found.value if isinstance(found, yaml.ScalarNode) else ""

    @property
    def key(self) -> str:
        return self.get("id") or self.get("name")


class Subject:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.top = self.document("game.yaml")
        self.rules = child(self.top, "rules")

    def document(self, file: str) -> yaml.Node:
        return yaml.compose(source(self.folder / file))

    def included(self, node: yaml.Node | None) -> tuple[str, yaml.Node | None]:
        """A value that stands in `game.yaml` or in a file that it names."""
        return (node.value, self.document(node.value)) if isinstance(node, yaml.ScalarNode) else ("game.yaml", node)

    @cached_property
    def rows(self) -> list[Row]:
        decks = [*entries(child(self.top, "decks")), *entries(child(self.top, "tokens"))]
        lists = ((name, *self.included(child(deck, "cards"))) for name, deck in decks)
        return [Row(name, file, node) for name, file, cards in lists for node in cards.value]

    @cached_property
    def families(self) -> dict[str, dict[str, str]]:
        """The printed name of each id, by what it is the id of."""

        def named(key: str) -> dict[str, str]:
            return {name: child(part, "name").value for name, part in entries(child(self.rules, key))}

        def rows(deck: str) -> dict[str, str]:
            return {row.key: row.get("name") for row in self.rows if row.deck == deck}

        zones = named("zones") and named("zones") | {"pipeline": "pipeline"}
        suits = {row.get("suit"): row.get("suit") for row in self.rows if row.get("suit")}
        parts = {"zone": zones, "square": named("squares"), "group": named("groups"), "suit": suits}
        return parts | {"colour": rows("time"), "role": rows("roles")}

    def others(self, family: str, key: str) -> list[str]:
        """What a slip could put in its place: any other of its family, or a neighbour or an end of the board."""
        ids = list(self.families[family])
        if family == "square":
            at = ids.index(key)
            ids = [*ids[max(0, at - 1) : at + 2], ids[0], ids[-1]]
        return [other for other in dict.fromkeys(ids) if other != key]


def misspelt(name: str) -> str:
    """With its middle letter doubled."""
    return name[: len(name) // 2 + 1] + name[len(name) // 2 :]
