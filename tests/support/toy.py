"""A small game with every part of a kit. Each card has its own colour, and its back is its front in a mirror."""

import json

COLOURS = ["#e00000", "#00a000", "#0000e0", "#e0a000", "#00a0e0", "#e000e0", "#804000", "#408080", "#80e000", "#e08080"]
CARDS = [{"name": f"Card {n}", "colour": colour, "text": f"Take {n}."} for n, colour in enumerate(COLOURS)]
FILL = {"shape": "rect", "fill": "{{ colour }}"}
WORDS = {"text": "{{ text }}", "box": [4, 20, 36, 10], "size": "9pt", "color": "black"}


def toy(folder, cards=CARDS, size="poker", words=True, **keys):
    """Write the game to `folder/toy`. A key of None is left out."""
    game = {
        "format": 1,
        "title": "Toy",
        "decks": {"main": {"cards": cards, "size": size, "front": "front.yaml", "back": "back.yaml"}},
        "tokens": {
            "coins": {"size": "15x15mm", "front": "fill.yaml", "cards": [CARDS[0] | {"name": "Coin", "count": 4}]}
        },
        "board": {"layout": "board.yaml", "size": "300x190mm"},
        "rulebook": "rules.md",
    } | keys
    files = {
        "game.yaml": {key: value for key, value in game.items() if value is not None},
        "front.yaml": {"elements": [FILL, _corner("0%"), *[WORDS] * words]},
        "back.yaml": {"elements": [FILL, _corner("80%")]},
        "fill.yaml": {"elements": [FILL]},
        "board.yaml": {"elements": [{"shape": "rect", "fill": "#c0d0e0"}, WORDS | {"text": "Start"}]},
    }
    (folder / "toy").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / "toy" / name).write_text(json.dumps(content, indent=1), "utf-8")
    (folder / "toy" / "rules.md").write_text("# Toy\n\n## Playing\n\nTake turns.\n", "utf-8")
    return folder / "toy"


def changed(index, **fields):
    """CARDS, with other fields for one of them."""
    return [card | fields if number == index else card for number, card in enumerate(CARDS)]


def _corner(x):
    return {"shape": "rect", "box": [x, 0, "20%", "10%"], "fill": "black"}
