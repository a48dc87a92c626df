"""Write N distinct cards with 25 words of text each: make_cards.py N FILE."""

import csv
import random
import sys
from pathlib import Path

ADJECTIVES = ["Amber", "Iron", "Silent", "Wild", "Ancient", "Burning", "Frozen", "Hidden", "Royal", "Swift"]
NOUNS = ["Scout", "Tower", "Forge", "Raven", "Harbor", "Oracle", "Wolf", "Market", "Blade", "Grove"]
COLORS = ["#b03a2e", "#1f618d", "#1e8449", "#b9770e", "#6c3483"]
SYLLABLES = ["ba", "co", "de", "fi", "gu", "ha", "ki", "lo", "me", "na", "po", "ra", "se", "ti", "vo", "wa"]

rng = random.Random(1)
# About 2,500 words at Zipf frequencies, so that a word cache is no warmer than on real text.
words = list(dict.fromkeys("".join(rng.choices(SYLLABLES, k=rng.choice((1, 2, 3, 3)))) for _ in range(7000)))
weights = [1 / rank for rank in range(1, len(words) + 1)]

with Path(sys.argv[2]).open("w", newline="", encoding="utf-8") as file:
    table = csv.writer(file)
    table.writerow(["name", "cost", "color", "text"])
    for number in range(1, int(sys.argv[1]) + 1):
        name = f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {number}"
        text = " ".join(rng.choices(words, weights, k=25)).capitalize() + "."
        table.writerow([name, rng.randint(0, 9), rng.choice(COLORS), text])
