"""`--to tts`: a game as a saved object of Tabletop Simulator, with the pictures that it names."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias
from urllib.parse import quote

from PIL import Image

from cardproof.export.png import to_image
from cardproof.model.progress import track
from cardproof.scene import MM, Piece, Scene
from cardproof.targets.files import DPI, File, face_files, on_paper, pixels, png
from cardproof.targets.job import ExportJob, PieceSet
from cardproof.targets.names import file_names
from cardproof.threads import in_threads

Json: TypeAlias = dict[str, Any]

_TEXTURE = 4096
_COLUMNS, _ROWS = 10, 7
# The last slot of a sheet is what others see of a card in a hand, so it holds the back.
_PER_SHEET = _COLUMNS * _ROWS - 1
_CARD_TYPES = {"rect": 0, "hex": 3, "round": 4}
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
# At scale 1 a card is about three of the table's units high, and a tile two. A poker card keeps that scale.
# The width of a tile follows its picture.
_POKER_HEIGHT = 88.9 * MM
_UNIT = _POKER_HEIGHT / 3
_GAP = 0.5
_BAG = 3 * _UNIT
_ROW = 1000 * MM / _UNIT
_BB_CODE = re.compile(r"\[(?=/?(?:[bius]|su[bp]|url[^\]]*|c|-|[0-9a-f]{2,8})\])", re.IGNORECASE)


def files(job: ExportJob) -> Iterator[File]:
    decks, tokens, board = job.decks(need_backs=True), job.tokens(), job.faces.board()
    texts = {
        piece.front: job.text(card)
        for stack in decks + tokens
        for piece, card in zip(stack.pieces, stack.cards, strict=True)
    }
    saved = SavedObject(job.options.url or f"file:///{job.folder.resolve().as_posix().lstrip('/')}", texts)

    def draw() -> Iterator[File]:
        if board:
            yield from saved.board(board, job.edition.title)
        for stack in decks:
            yield from saved.deck(stack)
        for stack in tokens:
            yield from saved.tokens(stack)
        # A game may be called "manifest", so the saved object's name has a dot that no other name has.
        yield saved.saved(f"{file_names([job.game.name])[0]}.tts", job.edition.title)

    return draw()


class SavedObject:
    """`address` is where the simulator will find the exported folder. `texts` are by front."""

    def __init__(self, address: str, texts: Mapping[Scene, str]) -> None:
        self._texts = texts
        self._address = address.rstrip("/")
        self._keys = count(1)
        self._objects: list[Json] = []
        self._left = self._front = self._row_width = self._row_depth = 0.0

    def board(self, board: Scene, title: str) -> Iterator[File]:
        yield File("board.png", png(_picture(board, _TEXTURE, _TEXTURE)))
        tile = self._tile(title, board, "rect", "board.png", "board.png") | {"Locked": True}
        self._objects.append(tile)
        self._left, self._front = -board.width / _UNIT / 2, -board.height / _UNIT / 2 - _GAP

    def tokens(self, stack: PieceSet) -> Iterator[File]:
        """One bag that holds every copy. Boards and player mats lie on the table instead."""
        side = _TEXTURE if stack.deck.tiled else 1024
        drawn: set[str] = set()
        tiles = []
        for piece, front, back in face_files(stack, "png"):
            for name, face in ((front, piece.front), (back, piece.back)):
                if face and name not in drawn:
                    drawn.add(name)
                    yield File(name, png(_picture(face, side, side)))
            tile = self._tile(piece.name, piece.front, stack.deck.size.shape, front, back or front)
            tiles += [tile | {"Description": _as_text(self._texts[piece.front])}] * piece.count
        if stack.deck.tiled:
            for tile in tiles:
                self._place(dict(tile), stack.pieces[0].front.width, stack.pieces[0].front.height)
            return
        brown = {"r": 0.7, "g": 0.45, "b": 0.2}
        self._place(_object("Bag", stack.title, 1) | {"ColorDiffuse": brown, "ContainedObjects": tiles}, _BAG, _BAG)

    def deck(self, stack: PieceSet) -> Iterator[File]:
        cards: list[Json] = []
        starts = range(0, len(stack.pieces), _PER_SHEET)
        for number, start in enumerate(track(starts, "Drawing sheets", len(starts)), 1):
            pieces, key = stack.pieces[start : start + _PER_SHEET], next(self._keys)
            backs = [piece.back for piece in pieces if piece.back]
            unique = len({*backs}) > 1
            faces_file, backs_file = f"{stack.folder}/fronts-{number}.png", f"{stack.folder}/backs-{number}.png"
            grid = _grid(len(pieces), pieces[0].front)
            yield File(faces_file, png(_sheet([piece.front for piece in pieces], backs[0], *grid)))
            yield File(backs_file, png(_sheet(backs, backs[0], *grid) if unique else _picture(backs[0], 2048, 2048)))
            sheet = {
                "FaceURL": self._url(faces_file),
                "BackURL": self._url(backs_file),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": unique,
                "Type": _CARD_TYPES[stack.deck.size.shape],
            }
            for slot, piece in enumerate(pieces):
                card = _card(piece, key, slot, sheet) | {"Description": _as_text(self._texts[piece.front])}
                cards += [card] * piece.count
        face = stack.pieces[0].front
        self._place(_deck(stack.title, cards) if len(cards) > 1 else cards[0], face.width, face.height)

    def saved(self, name: str, title: str) -> File:
        record = {"SaveName": _as_text(title), "GameMode": "", "ObjectStates": self._objects}
        return File(f"{name}.json", json.dumps(record, indent=1).encode())

    def _url(self, name: str) -> str:
        # The simulator opens a local path as it is spelt, and does not decode it.
        return f"{self._address}/{name if self._address.startswith('file:') else quote(name)}"

    def _tile(self, name: str, face: Scene, shape: str, front: str, back: str) -> Json:
        tile = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": self._url(front), "ImageSecondaryURL": self._url(back), "CustomTile": tile}
        return _object("Custom_Tile", name, face.height / _UNIT / 2) | {"CustomImage": image}

    def _place(self, entry: Json, width: float, height: float) -> None:
        """Put an object at the next free place in front of the board, in rows."""
        if self._row_width + width / _UNIT > _ROW:
            self._front -= self._row_depth
            self._row_width = self._row_depth = 0.0
        spot = {"posX": self._left + self._row_width + width / _UNIT / 2, "posZ": self._front - height / _UNIT / 2}
        entry["Transform"] = entry["Transform"] | {axis: round(value, 3) for axis, value in spot.items()}
        self._row_width += width / _UNIT + _GAP
        self._row_depth = max(self._row_depth, height / _UNIT + _GAP)
        self._objects.append(entry)


def _object(kind: str, name: str, scale: float, *, face_down: bool = False) -> Json:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    size = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Nickname": _as_text(name), "Transform": place | size, "ColorDiffuse": white}


def _card(piece: Piece, key: int, slot: int, sheet: Json) -> Json:
    card = _object("Card", piece.name, piece.front.height / _POKER_HEIGHT, face_down=True)
    return card | {"Hands": True, "HideWhenFaceDown": True, "CardID": 100 * key + slot, "CustomDeck": {str(key): sheet}}


def _deck(title: str, cards: list[Json]) -> Json:
    return _object("Deck", title, cards[0]["Transform"]["scaleX"], face_down=True) | {
        "HideWhenFaceDown": True,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _as_text(name: str) -> str:
    """The simulator reads `[b]` in a name as markup, unless something stands after the bracket."""
    return _BB_CODE.sub("[\u200b", name)


def _grid(designs: int, face: Scene) -> tuple[int, int]:
    """The columns and rows that leave each card the most pixels. The simulator wants two or more of each."""
    grids = ((columns, max(2, math.ceil((designs + 1) / columns))) for columns in range(2, _COLUMNS + 1))
    fitting = (grid for grid in grids if grid[1] <= _ROWS)
    return min(fitting, key=lambda grid: max(grid[0] * face.width, grid[1] * face.height))


def _sheet(faces: Sequence[Scene], hidden: Scene, columns: int, rows: int) -> Image.Image:
    last = _picture(hidden, _TEXTURE // columns, _TEXTURE // rows)
    sheet = Image.new("RGB", (columns * last.width, rows * last.height), "white")
    for slot, image in enumerate(in_threads(lambda face: to_image(on_paper(face), *last.size), faces)):
        sheet.paste(image, (slot % columns * last.width, slot // columns * last.height))
    sheet.paste(last, (sheet.width - last.width, sheet.height - last.height))
    return sheet


def _picture(face: Scene, widest: int, highest: int) -> Image.Image:
    dpi = min(DPI, 72 * widest / face.width, 72 * highest / face.height)
    return to_image(on_paper(face), pixels(face.width, dpi), pixels(face.height, dpi))
