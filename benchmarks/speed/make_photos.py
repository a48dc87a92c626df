"""Write a game of N cards, each with its own 750 x 1050 JPEG: make_photos.py N FOLDER."""

import random
import sys
from pathlib import Path

from PIL import Image

GAME = """format: 1
title: Photographs
decks:
  main: {cards: cards.csv, front: front.yaml}
"""
FRONT = """elements:
  - {image: "{{ art }}", box: [0, 0, 63.5, 88.9]}
  - {text: "{{ name }}", box: [6, 7, 50, 8], size: 12pt}
"""

folder, rng, rows = Path(sys.argv[2]), random.Random(1), ["name,art"]
for number in range(1, int(sys.argv[1]) + 1):
    # Enlarged noise compresses about as well as a painting does.
    noise = Image.frombytes("RGB", (50, 70), rng.randbytes(50 * 70 * 3))
    noise.resize((750, 1050), Image.Resampling.BILINEAR).save(folder / f"{number}.jpg", quality=85)
    rows.append(f"Card {number},{number}.jpg")
for name, text in {"game.yaml": GAME, "front.yaml": FRONT, "cards.csv": "\n".join(rows)}.items():
    (folder / name).write_text(text, "utf-8")
