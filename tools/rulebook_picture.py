"""Make the picture of docs/rulebooks.md: python tools/rulebook_picture.py."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from printing_pictures import laid_out, pages

from cardproof.tasks.build import Order, build

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "rulebook.png"

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        kit = build(["continuous-delivery"], Path(folder), order=Order(["rules"])).kits[0].folder
        spread = laid_out(pages(kit / "rules.pdf", 1, 2, dpi=72))
    spread.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)
