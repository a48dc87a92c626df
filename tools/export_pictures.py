"""Make the pictures of the README, and of the pages on exports and translating.

python -m tools.export_pictures
"""

import json
import subprocess
import textwrap
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import resvg_py
from PIL import Image, ImageDraw, ImageFont, ImageOps
from tools.printing_pictures import laid_out, pages

from cardproof import api

ROOT = Path(__file__).resolve().parent.parent
PROFILE = "/usr/share/color/icc/ghostscript/default_cmyk.icc"
"""Where Debian's ghostscript package has it."""
LANGUAGES = ("en", "de", "es", "fr", "pl", "ja", "ar")


def exported(game: str, to: str, lang: str = "en") -> Path:
    (folder,) = api.export(game, to, lang=lang).folders
    return folder


def fitted(source: Path | Image.Image, height: int) -> Image.Image:
    image = Image.open(source) if isinstance(source, Path) else source
    return image.resize((round(image.width * height / image.height), height), Image.Resampling.LANCZOS)


def kits() -> Image.Image:
    sprint, delivery = exported("sprint", "png"), exported("continuous-delivery", "png")
    cards = [sprint / "main/fronts" / f"{name}.png" for name in ("story_13", "bug_reverse", "new_issue_draw")]
    cards += [delivery / name for name in ("events/fronts/critical_bug.png", "roles/fronts/operations.png")]
    cards.append(delivery / "improvements/fronts/auto_unit_test.png")
    rules = [pages(kit.folder / "rules.pdf", 1, dpi=72)[0] for kit in api.build(order=api.Order(["rules"])).kits]
    row = [fitted(source, 490) for source in (delivery / "board.png", *rules)]
    return laid_out([*(fitted(card, 309) for card in cards), *row], len(cards))


def editions() -> Image.Image:
    folders = [exported("continuous-delivery", "png", language) for language in LANGUAGES]
    return laid_out([fitted(folder / "events/fronts/new_requirements.png", 280) for folder in folders])


def faces() -> Image.Image:
    face = "events/fronts/hero.png"
    pictures = [Image.open(exported("continuous-delivery", to) / face).reduce(3) for to in ("png", "gamecrafter")]
    return laid_out([*pictures, *pages(exported("continuous-delivery", "print-shop") / "events.pdf", 1, 2, dpi=100)])


def tts_objects() -> Image.Image:
    """The top card of each deck and the contents of each bag, with the words that the saved object gives them."""
    (saved,) = exported("continuous-delivery", "tts").glob("*.tts.json")
    holders = [each for each in json.loads(saved.read_bytes())["ObjectStates"] if "ContainedObjects" in each]
    return laid_out([tts_panel(holder) for holder in holders])


def tts_panel(holder: dict[str, Any]) -> Image.Image:
    panel, held = Image.new("RGB", (230, 410), "white"), holder["ContainedObjects"]
    lines = [f"{holder['Name']}: {holder['Nickname']}"]
    if holder["Name"] == "Bag":
        lines.append(f"Holds {len(held)} tiles")
        for index, tile in enumerate(held):
            face = Image.open(tile["CustomImage"]["ImageURL"].removeprefix("file://"))
            panel.paste(fitted(face, 38), (12 + index % 5 * 42, 12 + index // 5 * 42))
    else:
        card = held[0]
        lines += (f"Name: {card['Nickname']}", *textwrap.wrap(f"Description: {card['Description']}", 32))
        (sheet,) = card["CustomDeck"].values()
        faces = Image.open(sheet["FaceURL"].removeprefix("file://"))
        width, height = faces.width // sheet["NumWidth"], faces.height // sheet["NumHeight"]
        row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
        face = faces.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        panel.paste(ImageOps.contain(face, (206, 256), Image.Resampling.LANCZOS), (12, 12))
    ImageDraw.Draw(panel).text((12, 280), "\n".join(lines), "black", ImageFont.load_default(13))
    return panel


def press_files(game: str) -> Path:
    (folder,) = api.export(game, "print-shop", "press", profile=PROFILE).folders
    return folder


def plates(pdf: Path, height: int = 300) -> Image.Image:
    """So many pixels from the top of the first front, and of its plates as Ghostscript separates them."""
    options = ("-q", "-sDEVICE=tiff32nc", "-r400", "-dFirstPage=2", "-dLastPage=2", "-o", "plates.tif")
    subprocess.run(["gs", *options, pdf], check=True)
    bands = Image.open("plates.tif").reduce(5).split()
    inks = zip(bands, ("#00AEEF", "#EC008C", "#E6D800", "#231F20"), strict=True)
    images = [*pages(pdf, 2, dpi=80), *(ImageOps.colorize(band, "white", ink) for band, ink in inks)]
    return laid_out([image.crop((0, 0, image.width, height)) for image in images])


def box(folder: Path) -> Image.Image:
    (art,) = pages(folder / "box.pdf", 1, dpi=72)
    drawing = (folder / "events.box.cut.svg").read_text("utf-8").replace('width="0.25"', 'width="1"')
    lines = resvg_py.svg_to_bytes(svg_string=drawing, background="white", dpi=72)
    return laid_out([art, Image.open(BytesIO(bytes(lines))).convert("RGB")])


def press_pieces(folder: Path) -> Image.Image:
    """Each page with its trim box drawn on it."""
    outlined = []
    for name, dpi in (("time.pdf", 150), ("board.pdf", 24), ("rules.pdf", 34)):
        (page,), bleed = pages(folder / name, 1, dpi=dpi), dpi / 8
        ImageDraw.Draw(page).rectangle((bleed, bleed, page.width - bleed, page.height - bleed), outline="#00AEEF")
        outlined.append(page)
    return laid_out(outlined)


def cmyk() -> Image.Image:
    """The manual's own example."""
    elements = (ROOT / "docs/exports.md").read_text("utf-8").split("### CMYK colours")[1].split("```")[1]
    Path("inks").mkdir()
    Path("inks/front.yaml").write_text(elements.replace("yaml", "elements:", 1), "utf-8")
    Path("inks/game.yaml").write_text("format: 1\ndecks: {main: {front: front.yaml, cards: [Harbour Pilot]}}", "utf-8")
    return plates(press_files("inks") / "main.pdf", 110)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        made = {"kits": kits(), "editions": editions(), "exports/faces": faces()}
        made["exports/tts"] = fitted(exported("sprint", "tts") / "main/fronts-1.png", 700)
        made["exports/tts-objects"] = tts_objects()
        folder = press_files("continuous-delivery")
        made |= {"exports/plates": plates(folder / "roles.pdf"), "exports/box": box(folder)}
        made |= {"exports/press": press_pieces(folder), "exports/cmyk": cmyk()}
        for name, image in made.items():
            path = ROOT / "docs/images" / f"{name}.png"
            path.parent.mkdir(exist_ok=True)
            image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(path, optimize=True)
